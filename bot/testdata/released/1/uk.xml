<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="uk">
  <siteinfo>
    <sitename>Вікіпедія</sitename>
    <dbname>ukwiki</dbname>
    <base>http://127.0.0.1:40247/index.php/%D0%93%D0%BE%D0%BB%D0%BE%D0%B2%D0%BD%D0%B0_%D1%81%D1%82%D0%BE%D1%80%D1%96%D0%BD%D0%BA%D0%B0</base>
    <generator>MediaWiki 1.39.17</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Медіа</namespace>
      <namespace key="-1" case="first-letter">Спеціальна</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Обговорення</namespace>
      <namespace key="2" case="first-letter">Користувач</namespace>
      <namespace key="3" case="first-letter">Обговорення користувача</namespace>
      <namespace key="4" case="first-letter">Вікіпедія</namespace>
      <namespace key="5" case="first-letter">Обговорення Вікіпедії</namespace>
      <namespace key="6" case="first-letter">Файл</namespace>
      <namespace key="7" case="first-letter">Обговорення файлу</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">Обговорення MediaWiki</namespace>
      <namespace key="10" case="first-letter">Шаблон</namespace>
      <namespace key="11" case="first-letter">Обговорення шаблону</namespace>
      <namespace key="12" case="first-letter">Довідка</namespace>
      <namespace key="13" case="first-letter">Обговорення довідки</namespace>
      <namespace key="14" case="first-letter">Категорія</namespace>
      <namespace key="15" case="first-letter">Обговорення категорії</namespace>
      <namespace key="828" case="first-letter">Модуль</namespace>
      <namespace key="829" case="first-letter">Обговорення модуля</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Головна сторінка</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1</id>
      <timestamp>2027-01-02T15:57:00Z</timestamp>
      <contributor>
        <username>MediaWiki default</username>
        <id>2</id>
      </contributor>
      <origin>1</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="1075" sha1="sjbuw61p7ky94pefwiaxkv3squa84mj" xml:space="preserve">&lt;strong&gt;Програмне забезпечення «MediaWiki» встановлено.&lt;/strong&gt;

Інформацію про роботу з цією вікі можна знайти на сторінці [https://www.mediawiki.org/wiki/Special:MyLanguage/Help:Contents Довідка:Вміст].

== Деякі корисні ресурси ==
* [https://www.mediawiki.org/wiki/Special:MyLanguage/Manual:Configuration_settings Список налаштувань];
* [https://www.mediawiki.org/wiki/Special:MyLanguage/Manual:FAQ Часті питання з приводу MediaWiki];
* [https://lists.wikimedia.org/postorius/lists/mediawiki-announce.lists.wikimedia.org/ Розсилка повідомлень про появу нових версій MediaWiki];
* [https://www.mediawiki.org/wiki/Special:MyLanguage/Localisation#Translation_resources Локалізувати MediaWiki своєю мовою]
* [https://www.mediawiki.org/wiki/Special:MyLanguage/Manual:Combating_spam Дізнатися, як боротися зі спамом у своїй вікі]</text>
      <sha1>sjbuw61p7ky94pefwiaxkv3squa84mj</sha1>
    </revision>
  </page>
  <page>
    <title>Велмар</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>2</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>2</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" sha1="i3jpzwbprns30sbi68dxzirjj8ymz6e" xml:space="preserve">Річка. [[en:Translated]]</text>
      <sha1>i3jpzwbprns30sbi68dxzirjj8ymz6e</sha1>
    </revision>
  </page>
  <page>
    <title>Миша</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>3</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>3</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="32" sha1="sdsnqrm1vfu90x28s76cp90rtttpo5h" xml:space="preserve">'''Миша''' — гризун.</text>
      <sha1>sdsnqrm1vfu90x28s76cp90rtttpo5h</sha1>
    </revision>
  </page>
  <page>
    <title>Про Ар</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>4</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>4</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="62" sha1="9fifnkzk1n5b3omsqtong4mt7g06j98" xml:space="preserve">Місто стоїть над [[Ар]]ом уже давно.</text>
      <sha1>9fifnkzk1n5b3omsqtong4mt7g06j98</sha1>
    </revision>
    <revision>
      <id>25</id>
      <parentid>4</parentid>
      <timestamp>2027-01-02T15:57:07Z</timestamp>
      <contributor>
        <username>Patroller</username>
        <id>5</id>
      </contributor>
      <origin>25</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="78" sha1="gx03nt7gmm1legptr2zxnwjc2whgsfy" xml:space="preserve">Місто стоїть над {{нп|Ар|Аром|en|Ar}} уже давно.</text>
      <sha1>gx03nt7gmm1legptr2zxnwjc2whgsfy</sha1>
    </revision>
  </page>
  <page>
    <title>Про Бар</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>5</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>5</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="bz05ovr3y3xydeu81oivvcdc53hea6z" xml:space="preserve">Місто стоїть над [[Бар]]ом уже давно.</text>
      <sha1>bz05ovr3y3xydeu81oivvcdc53hea6z</sha1>
    </revision>
  </page>
  <page>
    <title>Про Вар</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>6</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>6</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="coj8icdoqaj1x7fizuu19a122fetvf3" xml:space="preserve">Місто стоїть над [[Вар]]ом уже давно.</text>
      <sha1>coj8icdoqaj1x7fizuu19a122fetvf3</sha1>
    </revision>
  </page>
  <page>
    <title>Про Гар</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>7</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>7</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="2q4hqo404b1l28253pxksvvvw9x38ug" xml:space="preserve">Місто стоїть над [[Гар]]ом уже давно.</text>
      <sha1>2q4hqo404b1l28253pxksvvvw9x38ug</sha1>
    </revision>
  </page>
  <page>
    <title>Про Дар</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>8</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>8</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="4i2pakax2vev92ow6669tlx8pyrwv5y" xml:space="preserve">Місто стоїть над [[Дар]]ом уже давно.</text>
      <sha1>4i2pakax2vev92ow6669tlx8pyrwv5y</sha1>
    </revision>
    <revision>
      <id>26</id>
      <parentid>8</parentid>
      <timestamp>2027-01-02T15:57:07Z</timestamp>
      <contributor>
        <username>Newbie</username>
        <id>7</id>
      </contributor>
      <origin>26</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="83" sha1="l1fpn5illlu02vmkvu9e2eg7zb0lnpz" xml:space="preserve">Місто стоїть над {{нп|Дар|Даром|en|Dar}} уже давно.</text>
      <sha1>l1fpn5illlu02vmkvu9e2eg7zb0lnpz</sha1>
    </revision>
  </page>
  <page>
    <title>Про Жар</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>9</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>9</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="5boaiuebhcw7mqqlfssu3f3tgmm2xyx" xml:space="preserve">Місто стоїть над [[Жар]]ом уже давно.</text>
      <sha1>5boaiuebhcw7mqqlfssu3f3tgmm2xyx</sha1>
    </revision>
  </page>
  <page>
    <title>Про Зар</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>10</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="deq6rvhf98398hrpjwt1aymrdy5h99a" xml:space="preserve">Місто стоїть над [[Зар]]ом уже давно.</text>
      <sha1>deq6rvhf98398hrpjwt1aymrdy5h99a</sha1>
    </revision>
  </page>
  <page>
    <title>Про Кар</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>11</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>11</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="8v5gmic0oob9znmmsu4slbcnxxf9gdh" xml:space="preserve">Місто стоїть над [[Кар]]ом уже давно.</text>
      <sha1>8v5gmic0oob9znmmsu4slbcnxxf9gdh</sha1>
    </revision>
    <revision>
      <id>27</id>
      <parentid>11</parentid>
      <timestamp>2027-01-02T15:57:07Z</timestamp>
      <contributor>
        <username>Patroller</username>
        <id>5</id>
      </contributor>
      <origin>27</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="83" sha1="khqsxi8peq79u2yl2orpme5ph2gxzqo" xml:space="preserve">Місто стоїть над {{нп|Кар|Каром|en|Kar}} уже давно.</text>
      <sha1>khqsxi8peq79u2yl2orpme5ph2gxzqo</sha1>
    </revision>
    <revision>
      <id>28</id>
      <parentid>27</parentid>
      <timestamp>2027-01-02T15:57:07Z</timestamp>
      <contributor>
        <username>Trusted</username>
        <id>6</id>
      </contributor>
      <origin>28</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="8v5gmic0oob9znmmsu4slbcnxxf9gdh" xml:space="preserve">Місто стоїть над [[Кар]]ом уже давно.</text>
      <sha1>8v5gmic0oob9znmmsu4slbcnxxf9gdh</sha1>
    </revision>
  </page>
  <page>
    <title>Про Лар</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>12</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>12</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="q28slzw2ct2l63z1qtpiqkta5uo74dv" xml:space="preserve">Місто стоїть над [[Лар]]ом уже давно.</text>
      <sha1>q28slzw2ct2l63z1qtpiqkta5uo74dv</sha1>
    </revision>
  </page>
  <page>
    <title>Про Мар</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>13</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>13</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="1lp9xugjg09pe5nmtu70vz7cqboua03" xml:space="preserve">Місто стоїть над [[Мар]]ом уже давно.</text>
      <sha1>1lp9xugjg09pe5nmtu70vz7cqboua03</sha1>
    </revision>
  </page>
  <page>
    <title>Про Нар</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>14</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>14</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="5ss8k0v34kwlxop3dam4onz3u80cxkf" xml:space="preserve">Місто стоїть над [[Нар]]ом уже давно.</text>
      <sha1>5ss8k0v34kwlxop3dam4onz3u80cxkf</sha1>
    </revision>
  </page>
  <page>
    <title>Про Пар</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>15</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>15</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="khrluyrb388c2gxtdnvqcv8bsyy0w7j" xml:space="preserve">Місто стоїть над [[Пар]]ом уже давно.</text>
      <sha1>khrluyrb388c2gxtdnvqcv8bsyy0w7j</sha1>
    </revision>
  </page>
  <page>
    <title>Про Перекл</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>16</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>16</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="70" sha1="3abrqgh8nxwjk1dm80emilh0ns4gri1" xml:space="preserve">Місто стоїть над [[Перекл]]ом уже давно.</text>
      <sha1>3abrqgh8nxwjk1dm80emilh0ns4gri1</sha1>
    </revision>
  </page>
  <page>
    <title>Про Рар</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>17</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>17</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="64" sha1="2bk47uqgsirc2sgwh53xg3qjx6mm6hk" xml:space="preserve">Місто стоїть над [[Рар]]ом уже давно.</text>
      <sha1>2bk47uqgsirc2sgwh53xg3qjx6mm6hk</sha1>
    </revision>
  </page>
  <page>
    <title>Рись</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>18</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>18</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" sha1="44k8c8k1633ao7v1za3xq4ytmt9ykpu" xml:space="preserve">'''Рись''' — кіт.</text>
      <sha1>44k8c8k1633ao7v1za3xq4ytmt9ykpu</sha1>
    </revision>
  </page>
  <page>
    <title>Шаблон:Нп</title>
    <ns>10</ns>
    <id>19</id>
    <revision>
      <id>19</id>
      <timestamp>2020-01-01T00:00:00Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>19</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="151" sha1="28jcekjywz4nmpbfala154kbl6chsno" xml:space="preserve">{{#ifexist:{{{1}}}|[[{{{1}}}|{{#if:{{{2|}}}|{{{2}}}|{{{1}}}}}]]|[[{{{1}}}|{{#if:{{{2|}}}|{{{2}}}|{{{1}}}}}]]&lt;sup&gt;[[:{{{3}}}:{{{4}}}|({{{3}}})]]&lt;/sup&gt;}}</text>
      <sha1>28jcekjywz4nmpbfala154kbl6chsno</sha1>
    </revision>
  </page>
  <page>
    <title>Користувач:LinkBot/Redlinkbot/1</title>
    <ns>2</ns>
    <id>20</id>
    <revision>
      <id>20</id>
      <timestamp>2027-01-02T15:57:06Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Пропозиції: на рішення чекає 14, на редагування — 0</comment>
      <origin>20</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="11402" sha1="nnd1ja7eg6pl86cof8da950n4xdq3ei" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті, які можна перекласти ==
&lt;p&gt;Схоже, для кожного з цих червоних посилань є стаття в англійському розділі. Бот пропонує замінити посилання наведеним шаблоном. Читач побачить ті самі слова, а поруч — посилання на цю статтю.&lt;/p&gt;

=== [[:Ар]] → [[:en:Ar]] ===
&lt;table class="wikitable rlb-row" id="rlb-1" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Аром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Ар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Ar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Ар ≈ Ar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Ар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Ар||en|Ar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--1--&gt;'''Рішення:'''

=== [[:Бар]] → [[:en:Bar]] ===
&lt;table class="wikitable rlb-row" id="rlb-2" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Баром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Бар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Bar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Бар ≈ Bar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Бар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Бар||en|Bar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--2--&gt;'''Рішення:'''

=== [[:Вар]] → [[:en:Var]] ===
&lt;table class="wikitable rlb-row" id="rlb-3" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Варом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Вар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Var is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Вар ≈ Var&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Вар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Вар||en|Var}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--3--&gt;'''Рішення:'''

=== [[:Гар]] → [[:en:Gar]] ===
&lt;table class="wikitable rlb-row" id="rlb-4" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Гаром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Гар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Gar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Гар ≈ Gar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Гар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Гар||en|Gar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--4--&gt;'''Рішення:'''

=== [[:Дар]] → [[:en:Dar]] ===
&lt;table class="wikitable rlb-row" id="rlb-5" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Даром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Дар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Dar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Дар ≈ Dar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Дар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Дар||en|Dar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--5--&gt;'''Рішення:'''

=== [[:Жар]] → [[:en:Zhar]] ===
&lt;table class="wikitable rlb-row" id="rlb-6" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Жаром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Жар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zhar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Жар ≈ Zhar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Жар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Жар||en|Zhar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--6--&gt;'''Рішення:'''

=== [[:Зар]] → [[:en:Zar]] ===
&lt;table class="wikitable rlb-row" id="rlb-7" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Заром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Зар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Зар ≈ Zar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Зар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Зар||en|Zar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--7--&gt;'''Рішення:'''

=== [[:Кар]] → [[:en:Kar]] ===
&lt;table class="wikitable rlb-row" id="rlb-8" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Каром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Кар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Kar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Кар ≈ Kar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Кар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Кар||en|Kar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--8--&gt;'''Рішення:'''

=== [[:Лар]] → [[:en:Lar]] ===
&lt;table class="wikitable rlb-row" id="rlb-9" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Ларом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Лар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Lar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Лар ≈ Lar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Лар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Лар||en|Lar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--9--&gt;'''Рішення:'''

=== [[:Мар]] → [[:en:Mar]] ===
&lt;table class="wikitable rlb-row" id="rlb-10" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Маром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Мар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Mar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Мар ≈ Mar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Мар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Мар||en|Mar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--10--&gt;'''Рішення:'''

=== [[:Нар]] → [[:en:Nar]] ===
&lt;table class="wikitable rlb-row" id="rlb-11" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Наром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Нар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Nar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Нар ≈ Nar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Нар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Нар||en|Nar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--11--&gt;'''Рішення:'''

=== [[:Пар]] → [[:en:Par]] ===
&lt;table class="wikitable rlb-row" id="rlb-12" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Паром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Пар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Par is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Пар ≈ Par&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Пар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Пар||en|Par}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--12--&gt;'''Рішення:'''

=== [[:Рар]] → [[:en:Rar]] ===
&lt;table class="wikitable rlb-row" id="rlb-13" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Раром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Рар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Rar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Рар ≈ Rar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Рар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Рар||en|Rar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--13--&gt;'''Рішення:'''

== Статті, які в нас уже є ==
&lt;p&gt;Схоже, кожне з цих червоних посилань означає статтю, яка вже існує під іншою назвою. Виправте посилання або створіть перенаправлення.&lt;/p&gt;

=== [[:Перекл]] → [[:Велмар]] ===
&lt;table class="wikitable rlb-row" id="rlb-14" data-kind="local" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Переклом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Перекл]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;Річка.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Перекл ≈ Translated; її вже пов'язано зі статтею «Велмар»&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Перекл]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;[[Велмар|Перекл]]&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--14--&gt;'''Рішення:'''</text>
      <sha1>nnd1ja7eg6pl86cof8da950n4xdq3ei</sha1>
    </revision>
    <revision>
      <id>24</id>
      <parentid>20</parentid>
      <timestamp>2027-01-02T15:57:07Z</timestamp>
      <contributor>
        <username>Patroller</username>
        <id>5</id>
      </contributor>
      <origin>24</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="11447" sha1="mimip3rv02yaj43pisgg7fel9cr827d" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті, які можна перекласти ==
&lt;p&gt;Схоже, для кожного з цих червоних посилань є стаття в англійському розділі. Бот пропонує замінити посилання наведеним шаблоном. Читач побачить ті самі слова, а поруч — посилання на цю статтю.&lt;/p&gt;

=== [[:Ар]] → [[:en:Ar]] ===
&lt;table class="wikitable rlb-row" id="rlb-1" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Аром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Ар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Ar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Ар ≈ Ar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Ар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Ар||en|Ar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--1--&gt;'''Рішення:''' так

=== [[:Бар]] → [[:en:Bar]] ===
&lt;table class="wikitable rlb-row" id="rlb-2" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Баром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Бар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Bar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Бар ≈ Bar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Бар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Бар||en|Bar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--2--&gt;'''Рішення:''' ні, це інша річка

=== [[:Вар]] → [[:en:Var]] ===
&lt;table class="wikitable rlb-row" id="rlb-3" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Варом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Вар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Var is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Вар ≈ Var&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Вар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Вар||en|Var}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--3--&gt;'''Рішення:'''

=== [[:Гар]] → [[:en:Gar]] ===
&lt;table class="wikitable rlb-row" id="rlb-4" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Гаром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Гар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Gar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Гар ≈ Gar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Гар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Гар||en|Gar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--4--&gt;'''Рішення:'''

=== [[:Дар]] → [[:en:Dar]] ===
&lt;table class="wikitable rlb-row" id="rlb-5" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Даром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Дар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Dar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Дар ≈ Dar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Дар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Дар||en|Dar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--5--&gt;'''Рішення:'''

=== [[:Жар]] → [[:en:Zhar]] ===
&lt;table class="wikitable rlb-row" id="rlb-6" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Жаром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Жар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zhar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Жар ≈ Zhar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Жар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Жар||en|Zhar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--6--&gt;'''Рішення:'''

=== [[:Зар]] → [[:en:Zar]] ===
&lt;table class="wikitable rlb-row" id="rlb-7" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Заром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Зар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Зар ≈ Zar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Зар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Зар||en|Zar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--7--&gt;'''Рішення:'''

=== [[:Кар]] → [[:en:Kar]] ===
&lt;table class="wikitable rlb-row" id="rlb-8" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Каром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Кар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Kar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Кар ≈ Kar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Кар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Кар||en|Kar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--8--&gt;'''Рішення:''' так

=== [[:Лар]] → [[:en:Lar]] ===
&lt;table class="wikitable rlb-row" id="rlb-9" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Ларом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Лар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Lar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Лар ≈ Lar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Лар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Лар||en|Lar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--9--&gt;'''Рішення:'''

=== [[:Мар]] → [[:en:Mar]] ===
&lt;table class="wikitable rlb-row" id="rlb-10" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Маром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Мар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Mar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Мар ≈ Mar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Мар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Мар||en|Mar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--10--&gt;'''Рішення:'''

=== [[:Нар]] → [[:en:Nar]] ===
&lt;table class="wikitable rlb-row" id="rlb-11" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Наром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Нар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Nar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Нар ≈ Nar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Нар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Нар||en|Nar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--11--&gt;'''Рішення:'''

=== [[:Пар]] → [[:en:Par]] ===
&lt;table class="wikitable rlb-row" id="rlb-12" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Паром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Пар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Par is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Пар ≈ Par&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Пар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Пар||en|Par}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--12--&gt;'''Рішення:'''

=== [[:Рар]] → [[:en:Rar]] ===
&lt;table class="wikitable rlb-row" id="rlb-13" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Раром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Рар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Rar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Рар ≈ Rar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Рар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Рар||en|Rar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--13--&gt;'''Рішення:'''

== Статті, які в нас уже є ==
&lt;p&gt;Схоже, кожне з цих червоних посилань означає статтю, яка вже існує під іншою назвою. Виправте посилання або створіть перенаправлення.&lt;/p&gt;

=== [[:Перекл]] → [[:Велмар]] ===
&lt;table class="wikitable rlb-row" id="rlb-14" data-kind="local" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Переклом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Перекл]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;Річка.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Перекл ≈ Translated; її вже пов'язано зі статтею «Велмар»&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Перекл]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;[[Велмар|Перекл]]&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--14--&gt;'''Рішення:'''</text>
      <sha1>mimip3rv02yaj43pisgg7fel9cr827d</sha1>
    </revision>
    <revision>
      <id>29</id>
      <parentid>24</parentid>
      <timestamp>2027-01-02T15:57:07Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Пропозиції: на рішення чекає 10, на редагування — 0</comment>
      <origin>29</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="9356" sha1="4ie17svrqkxk78buyi2h2vnv3h36k83" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті, які можна перекласти ==
&lt;p&gt;Схоже, для кожного з цих червоних посилань є стаття в англійському розділі. Бот пропонує замінити посилання наведеним шаблоном. Читач побачить ті самі слова, а поруч — посилання на цю статтю.&lt;/p&gt;

=== [[:Вар]] → [[:en:Var]] ===
&lt;table class="wikitable rlb-row" id="rlb-3" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Варом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Вар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Var is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Вар ≈ Var&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Вар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Вар||en|Var}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--3--&gt;'''Рішення:'''

=== [[:Гар]] → [[:en:Gar]] ===
&lt;table class="wikitable rlb-row" id="rlb-4" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Гаром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Гар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Gar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Гар ≈ Gar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Гар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Гар||en|Gar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--4--&gt;'''Рішення:'''

=== [[:Жар]] → [[:en:Zhar]] ===
&lt;table class="wikitable rlb-row" id="rlb-6" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Жаром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Жар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zhar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Жар ≈ Zhar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Жар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Жар||en|Zhar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--6--&gt;'''Рішення:'''

=== [[:Зар]] → [[:en:Zar]] ===
&lt;table class="wikitable rlb-row" id="rlb-7" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Заром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Зар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Зар ≈ Zar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Зар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Зар||en|Zar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--7--&gt;'''Рішення:'''

=== [[:Лар]] → [[:en:Lar]] ===
&lt;table class="wikitable rlb-row" id="rlb-9" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Ларом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Лар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Lar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Лар ≈ Lar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Лар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Лар||en|Lar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--9--&gt;'''Рішення:'''

=== [[:Мар]] → [[:en:Mar]] ===
&lt;table class="wikitable rlb-row" id="rlb-10" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Маром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Мар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Mar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Мар ≈ Mar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Мар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Мар||en|Mar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--10--&gt;'''Рішення:'''

=== [[:Нар]] → [[:en:Nar]] ===
&lt;table class="wikitable rlb-row" id="rlb-11" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Наром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Нар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Nar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Нар ≈ Nar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Нар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Нар||en|Nar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--11--&gt;'''Рішення:'''

=== [[:Пар]] → [[:en:Par]] ===
&lt;table class="wikitable rlb-row" id="rlb-12" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Паром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Пар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Par is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Пар ≈ Par&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Пар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Пар||en|Par}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--12--&gt;'''Рішення:'''

=== [[:Рар]] → [[:en:Rar]] ===
&lt;table class="wikitable rlb-row" id="rlb-13" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Раром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Рар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Rar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Рар ≈ Rar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Рар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Рар||en|Rar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--13--&gt;'''Рішення:'''

== Статті, які в нас уже є ==
&lt;p&gt;Схоже, кожне з цих червоних посилань означає статтю, яка вже існує під іншою назвою. Виправте посилання або створіть перенаправлення.&lt;/p&gt;

=== [[:Перекл]] → [[:Велмар]] ===
&lt;table class="wikitable rlb-row" id="rlb-14" data-kind="local" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Переклом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Перекл]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;Річка.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Перекл ≈ Translated; її вже пов'язано зі статтею «Велмар»&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Перекл]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;[[Велмар|Перекл]]&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--14--&gt;'''Рішення:'''

== Відхилено ==
&lt;p&gt;Цього бот більше ніколи не запропонує. Пропозиції лишаються тут кілька днів, щоб рішення можна було скасувати.&lt;/p&gt;

=== [[:Бар]] → [[:en:Bar]] ===
&lt;table class="wikitable rlb-row" id="rlb-2" data-kind="template" data-status="rejected" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Відхилено:&lt;/b&gt; Patroller ([[:Special:Diff/24|різн.]]): &lt;i&gt;це інша річка&lt;/i&gt;&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Бар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Бар||en|Bar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--2--&gt;'''Рішення:''' ні</text>
      <sha1>4ie17svrqkxk78buyi2h2vnv3h36k83</sha1>
    </revision>
    <revision>
      <id>33</id>
      <parentid>29</parentid>
      <timestamp>2027-01-02T15:57:08Z</timestamp>
      <contributor>
        <username>Patroller</username>
        <id>5</id>
      </contributor>
      <origin>33</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="9561" sha1="k5t9xtnn3a77dyx70yhz8zh4gfpa1fv" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті, які можна перекласти ==
&lt;p&gt;Схоже, для кожного з цих червоних посилань є стаття в англійському розділі. Бот пропонує замінити посилання наведеним шаблоном. Читач побачить ті самі слова, а поруч — посилання на цю статтю.&lt;/p&gt;

=== [[:Вар]] → [[:en:Var]] ===
&lt;table class="wikitable rlb-row" id="rlb-3" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Варом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Вар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Var is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Вар ≈ Var&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Вар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Вар||en|Var}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--3--&gt;'''Рішення:''' так [[Користувач:Patroller|Patroller]] ([[Обговорення користувача:Patroller|обговорення]]) 15:57, 2 січня 2027 (UTC)

=== [[:Гар]] → [[:en:Gar]] ===
&lt;table class="wikitable rlb-row" id="rlb-4" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Гаром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Гар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Gar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Гар ≈ Gar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Гар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Гар||en|Gar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--4--&gt;'''Рішення:''' [[:en:Better]]

=== [[:Жар]] → [[:en:Zhar]] ===
&lt;table class="wikitable rlb-row" id="rlb-6" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Жаром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Жар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zhar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Жар ≈ Zhar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Жар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Жар||en|Zhar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--6--&gt;'''Рішення:''' ні, це місто

=== [[:Зар]] → [[:en:Zar]] ===
&lt;table class="wikitable rlb-row" id="rlb-7" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Заром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Зар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Зар ≈ Zar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Зар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Зар||en|Zar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--7--&gt;'''Рішення:'''

=== [[:Лар]] → [[:en:Lar]] ===
&lt;table class="wikitable rlb-row" id="rlb-9" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Ларом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Лар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Lar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Лар ≈ Lar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Лар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Лар||en|Lar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--9--&gt;'''Рішення:'''

=== [[:Мар]] → [[:en:Mar]] ===
&lt;table class="wikitable rlb-row" id="rlb-10" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Маром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Мар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Mar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Мар ≈ Mar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Мар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Мар||en|Mar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--10--&gt;'''Рішення:'''

=== [[:Нар]] → [[:en:Nar]] ===
&lt;table class="wikitable rlb-row" id="rlb-11" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Наром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Нар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Nar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Нар ≈ Nar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Нар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Нар||en|Nar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--11--&gt;'''Рішення:'''

=== [[:Пар]] → [[:en:Par]] ===
&lt;table class="wikitable rlb-row" id="rlb-12" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Паром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Пар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Par is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Пар ≈ Par&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Пар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Пар||en|Par}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--12--&gt;'''Рішення:'''

=== [[:Рар]] → [[:en:Rar]] ===
&lt;table class="wikitable rlb-row" id="rlb-13" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Раром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Рар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Rar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Рар ≈ Rar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Рар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Рар||en|Rar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--13--&gt;'''Рішення:'''

== Статті, які в нас уже є ==
&lt;p&gt;Схоже, кожне з цих червоних посилань означає статтю, яка вже існує під іншою назвою. Виправте посилання або створіть перенаправлення.&lt;/p&gt;

=== [[:Перекл]] → [[:Велмар]] ===
&lt;table class="wikitable rlb-row" id="rlb-14" data-kind="local" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Переклом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Перекл]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;Річка.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Перекл ≈ Translated; її вже пов'язано зі статтею «Велмар»&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Перекл]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;[[Велмар|Перекл]]&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--14--&gt;'''Рішення:'''

== Відхилено ==
&lt;p&gt;Цього бот більше ніколи не запропонує. Пропозиції лишаються тут кілька днів, щоб рішення можна було скасувати.&lt;/p&gt;

=== [[:Бар]] → [[:en:Bar]] ===
&lt;table class="wikitable rlb-row" id="rlb-2" data-kind="template" data-status="rejected" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Відхилено:&lt;/b&gt; Patroller ([[:Special:Diff/24|різн.]]): &lt;i&gt;це інша річка&lt;/i&gt;&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Бар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Бар||en|Bar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--2--&gt;'''Рішення:''' ні</text>
      <sha1>k5t9xtnn3a77dyx70yhz8zh4gfpa1fv</sha1>
    </revision>
    <revision>
      <id>34</id>
      <parentid>33</parentid>
      <timestamp>2027-01-02T15:57:08Z</timestamp>
      <contributor>
        <username>Newbie</username>
        <id>7</id>
      </contributor>
      <origin>34</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="9568" sha1="7iwnhv0jn9y785fun74qo1e87xrv5mx" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті, які можна перекласти ==
&lt;p&gt;Схоже, для кожного з цих червоних посилань є стаття в англійському розділі. Бот пропонує замінити посилання наведеним шаблоном. Читач побачить ті самі слова, а поруч — посилання на цю статтю.&lt;/p&gt;

=== [[:Вар]] → [[:en:Var]] ===
&lt;table class="wikitable rlb-row" id="rlb-3" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Варом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Вар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Var is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Вар ≈ Var&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Вар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Вар||en|Var}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--3--&gt;'''Рішення:''' так [[Користувач:Patroller|Patroller]] ([[Обговорення користувача:Patroller|обговорення]]) 15:57, 2 січня 2027 (UTC)

=== [[:Гар]] → [[:en:Gar]] ===
&lt;table class="wikitable rlb-row" id="rlb-4" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Гаром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Гар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Gar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Гар ≈ Gar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Гар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Гар||en|Gar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--4--&gt;'''Рішення:''' [[:en:Better]]

=== [[:Жар]] → [[:en:Zhar]] ===
&lt;table class="wikitable rlb-row" id="rlb-6" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Жаром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Жар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zhar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;: Жар ≈ Zhar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Жар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Жар||en|Zhar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--6--&gt;'''Рішення:''' ні, це місто

=== [[:Зар]] → [[:en:Zar]] ===
&lt;table class="wikitable rlb-row" id="rlb-7" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Заром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Зар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Зар ≈ Zar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Зар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Зар||en|Zar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--7--&gt;'''Рішення:'''

=== [[:Лар]] → [[:en:Lar]] ===
&lt;table class="wikitable rlb-row" id="rlb-9" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Ларом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Лар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Lar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Лар ≈ Lar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Лар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Лар||en|Lar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--9--&gt;'''Рішення:'''

=== [[:Мар]] → [[:en:Mar]] ===
&lt;table class="wikitable rlb-row" id="rlb-10" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Маром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Мар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Mar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Мар ≈ Mar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Мар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Мар||en|Mar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--10--&gt;'''Рішення:'''

=== [[:Нар]] → [[:en:Nar]] ===
&lt;table class="wikitable rlb-row" id="rlb-11" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Наром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Нар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Nar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Нар ≈ Nar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Нар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Нар||en|Nar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--11--&gt;'''Рішення:'''

=== [[:Пар]] → [[:en:Par]] ===
&lt;table class="wikitable rlb-row" id="rlb-12" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Паром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Пар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Par is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Пар ≈ Par&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Пар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Пар||en|Par}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--12--&gt;'''Рішення:'''

=== [[:Рар]] → [[:en:Rar]] ===
&lt;table class="wikitable rlb-row" id="rlb-13" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Раром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Рар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Rar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Рар ≈ Rar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Рар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Рар||en|Rar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--13--&gt;'''Рішення:''' так

== Статті, які в нас уже є ==
&lt;p&gt;Схоже, кожне з цих червоних посилань означає статтю, яка вже існує під іншою назвою. Виправте посилання або створіть перенаправлення.&lt;/p&gt;

=== [[:Перекл]] → [[:Велмар]] ===
&lt;table class="wikitable rlb-row" id="rlb-14" data-kind="local" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Переклом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Перекл]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;Річка.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Перекл ≈ Translated; її вже пов'язано зі статтею «Велмар»&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Перекл]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;[[Велмар|Перекл]]&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--14--&gt;'''Рішення:'''

== Відхилено ==
&lt;p&gt;Цього бот більше ніколи не запропонує. Пропозиції лишаються тут кілька днів, щоб рішення можна було скасувати.&lt;/p&gt;

=== [[:Бар]] → [[:en:Bar]] ===
&lt;table class="wikitable rlb-row" id="rlb-2" data-kind="template" data-status="rejected" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Відхилено:&lt;/b&gt; Patroller ([[:Special:Diff/24|різн.]]): &lt;i&gt;це інша річка&lt;/i&gt;&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Бар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Бар||en|Bar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--2--&gt;'''Рішення:''' ні</text>
      <sha1>7iwnhv0jn9y785fun74qo1e87xrv5mx</sha1>
    </revision>
    <revision>
      <id>36</id>
      <parentid>34</parentid>
      <timestamp>2027-01-02T15:57:08Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Пропозиції: на рішення чекає 7, на редагування — 2</comment>
      <origin>36</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="8665" sha1="2mggx0xy3nzjmn0ksquwozhvoss1kan" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті, які можна перекласти ==
&lt;p&gt;Схоже, для кожного з цих червоних посилань є стаття в англійському розділі. Бот пропонує замінити посилання наведеним шаблоном. Читач побачить ті самі слова, а поруч — посилання на цю статтю.&lt;/p&gt;

=== [[:Зар]] → [[:en:Zar]] ===
&lt;table class="wikitable rlb-row" id="rlb-7" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Заром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Зар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Зар ≈ Zar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Зар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Зар||en|Zar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--7--&gt;'''Рішення:'''

=== [[:Лар]] → [[:en:Lar]] ===
&lt;table class="wikitable rlb-row" id="rlb-9" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Ларом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Лар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Lar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Лар ≈ Lar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Лар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Лар||en|Lar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--9--&gt;'''Рішення:'''

=== [[:Мар]] → [[:en:Mar]] ===
&lt;table class="wikitable rlb-row" id="rlb-10" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Маром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Мар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Mar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Мар ≈ Mar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Мар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Мар||en|Mar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--10--&gt;'''Рішення:'''

=== [[:Нар]] → [[:en:Nar]] ===
&lt;table class="wikitable rlb-row" id="rlb-11" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Наром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Нар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Nar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Нар ≈ Nar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Нар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Нар||en|Nar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--11--&gt;'''Рішення:'''

=== [[:Пар]] → [[:en:Par]] ===
&lt;table class="wikitable rlb-row" id="rlb-12" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Паром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Пар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Par is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Пар ≈ Par&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Пар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Пар||en|Par}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--12--&gt;'''Рішення:'''

=== [[:Рар]] → [[:en:Rar]] ===
&lt;table class="wikitable rlb-row" id="rlb-13" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Раром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Рар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Rar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Рар ≈ Rar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Рар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Рар||en|Rar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;div class="rlb-note"&gt;⚠ &lt;b&gt;Не зараховано:&lt;/b&gt; Newbie не належить до груп, які тут ухвалюють рішення (editor, sysop) ([[:Special:Diff/34|різн.]])&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--13--&gt;'''Рішення:'''

== Статті, які в нас уже є ==
&lt;p&gt;Схоже, кожне з цих червоних посилань означає статтю, яка вже існує під іншою назвою. Виправте посилання або створіть перенаправлення.&lt;/p&gt;

=== [[:Перекл]] → [[:Велмар]] ===
&lt;table class="wikitable rlb-row" id="rlb-14" data-kind="local" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Переклом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Перекл]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;Річка.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Перекл ≈ Translated; її вже пов'язано зі статтею «Велмар»&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Перекл]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;[[Велмар|Перекл]]&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--14--&gt;'''Рішення:'''

== Схвалено, чекає на редагування ==
&lt;p&gt;Пропозиція переходить до архіву, щойно будь-хто зробить редагування.&lt;/p&gt;

=== [[:Вар]] → [[:en:Var]] ===
&lt;table class="wikitable rlb-row" id="rlb-3" data-kind="template" data-status="approved" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]])&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Вар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Вар||en|Var}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--3--&gt;'''Рішення:''' так

=== [[:Гар]] → [[:en:Better]] ===
&lt;table class="wikitable rlb-row" id="rlb-4" data-kind="template" data-status="approved" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]]); бот пропонував [[:en:Gar]]&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Гар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Гар||en|Better}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--4--&gt;'''Рішення:''' так

== Відхилено ==
&lt;p&gt;Цього бот більше ніколи не запропонує. Пропозиції лишаються тут кілька днів, щоб рішення можна було скасувати.&lt;/p&gt;

=== [[:Жар]] → [[:en:Zhar]] ===
&lt;table class="wikitable rlb-row" id="rlb-6" data-kind="template" data-status="rejected" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Відхилено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]]): &lt;i&gt;це місто&lt;/i&gt;&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Жар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Жар||en|Zhar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--6--&gt;'''Рішення:''' ні</text>
      <sha1>2mggx0xy3nzjmn0ksquwozhvoss1kan</sha1>
    </revision>
    <revision>
      <id>41</id>
      <parentid>36</parentid>
      <timestamp>2027-01-02T15:57:09Z</timestamp>
      <contributor>
        <username>Patroller</username>
        <id>5</id>
      </contributor>
      <origin>41</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="8694" sha1="esd3e59xsdfnoif3hce08r9b24q61he" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті, які можна перекласти ==
&lt;p&gt;Схоже, для кожного з цих червоних посилань є стаття в англійському розділі. Бот пропонує замінити посилання наведеним шаблоном. Читач побачить ті самі слова, а поруч — посилання на цю статтю.&lt;/p&gt;

=== [[:Зар]] → [[:en:Zar]] ===
&lt;table class="wikitable rlb-row" id="rlb-7" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Заром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Зар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Зар ≈ Zar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Зар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Зар||en|Zar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--7--&gt;'''Рішення:'''

=== [[:Лар]] → [[:en:Lar]] ===
&lt;table class="wikitable rlb-row" id="rlb-9" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Ларом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Лар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Lar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Лар ≈ Lar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Лар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Лар||en|Lar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--9--&gt;'''Рішення:''' так

=== [[:Мар]] → [[:en:Mar]] ===
&lt;table class="wikitable rlb-row" id="rlb-10" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Маром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Мар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Mar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Мар ≈ Mar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Мар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Мар||en|Mar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--10--&gt;'''Рішення:''' ні, це озеро

=== [[:Нар]] → [[:en:Nar]] ===
&lt;table class="wikitable rlb-row" id="rlb-11" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Наром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Нар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Nar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Нар ≈ Nar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Нар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Нар||en|Nar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--11--&gt;'''Рішення:'''

=== [[:Пар]] → [[:en:Par]] ===
&lt;table class="wikitable rlb-row" id="rlb-12" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Паром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Пар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Par is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Пар ≈ Par&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Пар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Пар||en|Par}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--12--&gt;'''Рішення:'''

=== [[:Рар]] → [[:en:Rar]] ===
&lt;table class="wikitable rlb-row" id="rlb-13" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Раром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Рар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Rar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Рар ≈ Rar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Рар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Рар||en|Rar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;div class="rlb-note"&gt;⚠ &lt;b&gt;Не зараховано:&lt;/b&gt; Newbie не належить до груп, які тут ухвалюють рішення (editor, sysop) ([[:Special:Diff/34|різн.]])&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--13--&gt;'''Рішення:'''

== Статті, які в нас уже є ==
&lt;p&gt;Схоже, кожне з цих червоних посилань означає статтю, яка вже існує під іншою назвою. Виправте посилання або створіть перенаправлення.&lt;/p&gt;

=== [[:Перекл]] → [[:Велмар]] ===
&lt;table class="wikitable rlb-row" id="rlb-14" data-kind="local" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Переклом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Перекл]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;Річка.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Перекл ≈ Translated; її вже пов'язано зі статтею «Велмар»&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Перекл]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;[[Велмар|Перекл]]&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--14--&gt;'''Рішення:'''

== Схвалено, чекає на редагування ==
&lt;p&gt;Пропозиція переходить до архіву, щойно будь-хто зробить редагування.&lt;/p&gt;

=== [[:Вар]] → [[:en:Var]] ===
&lt;table class="wikitable rlb-row" id="rlb-3" data-kind="template" data-status="approved" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]])&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Вар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Вар||en|Var}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--3--&gt;'''Рішення:''' так

=== [[:Гар]] → [[:en:Better]] ===
&lt;table class="wikitable rlb-row" id="rlb-4" data-kind="template" data-status="approved" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]]); бот пропонував [[:en:Gar]]&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Гар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Гар||en|Better}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--4--&gt;'''Рішення:''' так

== Відхилено ==
&lt;p&gt;Цього бот більше ніколи не запропонує. Пропозиції лишаються тут кілька днів, щоб рішення можна було скасувати.&lt;/p&gt;

=== [[:Жар]] → [[:en:Zhar]] ===
&lt;table class="wikitable rlb-row" id="rlb-6" data-kind="template" data-status="rejected" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Відхилено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]]): &lt;i&gt;це місто&lt;/i&gt;&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Жар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Жар||en|Zhar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--6--&gt;'''Рішення:''' ні</text>
      <sha1>esd3e59xsdfnoif3hce08r9b24q61he</sha1>
    </revision>
    <revision>
      <id>42</id>
      <parentid>41</parentid>
      <timestamp>2027-01-02T15:57:09Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>42</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="8708" sha1="744kiwnwtg3sfphxvayhtrk1153qeiz" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті, які можна перекласти ==
&lt;p&gt;Схоже, для кожного з цих червоних посилань є стаття в англійському розділі. Бот пропонує замінити посилання наведеним шаблоном. Читач побачить ті самі слова, а поруч — посилання на цю статтю.&lt;/p&gt;

=== [[:Зар]] → [[:en:Zar]] ===
&lt;table class="wikitable rlb-row" id="rlb-7" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Заром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Зар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Зар ≈ Zar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Зар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Зар||en|Zar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--7--&gt;'''Рішення:'''

=== [[:Лар]] → [[:en:Lar]] ===
&lt;table class="wikitable rlb-row" id="rlb-9" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Ларом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Лар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Lar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Лар ≈ Lar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Лар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Лар||en|Lar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--9--&gt;'''Рішення:''' так

=== [[:Мар]] → [[:en:Mar]] ===
&lt;table class="wikitable rlb-row" id="rlb-10" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Маром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Мар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Mar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Мар ≈ Mar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Мар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Мар||en|Mar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--10--&gt;'''Рішення:''' ні, це озеро

=== [[:Нар]] → [[:en:Nar]] ===
&lt;table class="wikitable rlb-row" id="rlb-11" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Наром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Нар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Nar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Нар ≈ Nar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Нар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Нар||en|Nar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--11--&gt;'''Рішення:''' [[:en:Other]]

=== [[:Пар]] → [[:en:Par]] ===
&lt;table class="wikitable rlb-row" id="rlb-12" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Паром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Пар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Par is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Пар ≈ Par&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Пар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Пар||en|Par}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--12--&gt;'''Рішення:'''

=== [[:Рар]] → [[:en:Rar]] ===
&lt;table class="wikitable rlb-row" id="rlb-13" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Раром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Рар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Rar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Рар ≈ Rar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Рар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Рар||en|Rar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;div class="rlb-note"&gt;⚠ &lt;b&gt;Не зараховано:&lt;/b&gt; Newbie не належить до груп, які тут ухвалюють рішення (editor, sysop) ([[:Special:Diff/34|різн.]])&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--13--&gt;'''Рішення:'''

== Статті, які в нас уже є ==
&lt;p&gt;Схоже, кожне з цих червоних посилань означає статтю, яка вже існує під іншою назвою. Виправте посилання або створіть перенаправлення.&lt;/p&gt;

=== [[:Перекл]] → [[:Велмар]] ===
&lt;table class="wikitable rlb-row" id="rlb-14" data-kind="local" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Переклом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Перекл]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;Річка.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Перекл ≈ Translated; її вже пов'язано зі статтею «Велмар»&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Перекл]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;[[Велмар|Перекл]]&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--14--&gt;'''Рішення:'''

== Схвалено, чекає на редагування ==
&lt;p&gt;Пропозиція переходить до архіву, щойно будь-хто зробить редагування.&lt;/p&gt;

=== [[:Вар]] → [[:en:Var]] ===
&lt;table class="wikitable rlb-row" id="rlb-3" data-kind="template" data-status="approved" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]])&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Вар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Вар||en|Var}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--3--&gt;'''Рішення:''' так

=== [[:Гар]] → [[:en:Better]] ===
&lt;table class="wikitable rlb-row" id="rlb-4" data-kind="template" data-status="approved" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]]); бот пропонував [[:en:Gar]]&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Гар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Гар||en|Better}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--4--&gt;'''Рішення:''' так

== Відхилено ==
&lt;p&gt;Цього бот більше ніколи не запропонує. Пропозиції лишаються тут кілька днів, щоб рішення можна було скасувати.&lt;/p&gt;

=== [[:Жар]] → [[:en:Zhar]] ===
&lt;table class="wikitable rlb-row" id="rlb-6" data-kind="template" data-status="rejected" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Відхилено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]]): &lt;i&gt;це місто&lt;/i&gt;&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Жар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Жар||en|Zhar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--6--&gt;'''Рішення:''' ні</text>
      <sha1>744kiwnwtg3sfphxvayhtrk1153qeiz</sha1>
    </revision>
    <revision>
      <id>43</id>
      <parentid>42</parentid>
      <timestamp>2027-01-02T15:57:09Z</timestamp>
      <contributor>
        <username>Newbie</username>
        <id>7</id>
      </contributor>
      <origin>43</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="8715" sha1="h8f2mwacujh1pimmosl7zxejll106ok" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті, які можна перекласти ==
&lt;p&gt;Схоже, для кожного з цих червоних посилань є стаття в англійському розділі. Бот пропонує замінити посилання наведеним шаблоном. Читач побачить ті самі слова, а поруч — посилання на цю статтю.&lt;/p&gt;

=== [[:Зар]] → [[:en:Zar]] ===
&lt;table class="wikitable rlb-row" id="rlb-7" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Заром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Зар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Zar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Зар ≈ Zar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Зар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Зар||en|Zar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--7--&gt;'''Рішення:'''

=== [[:Лар]] → [[:en:Lar]] ===
&lt;table class="wikitable rlb-row" id="rlb-9" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Ларом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Лар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Lar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Лар ≈ Lar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Лар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Лар||en|Lar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--9--&gt;'''Рішення:''' так

=== [[:Мар]] → [[:en:Mar]] ===
&lt;table class="wikitable rlb-row" id="rlb-10" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Маром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Мар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Mar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Мар ≈ Mar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Мар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Мар||en|Mar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--10--&gt;'''Рішення:''' ні, це озеро

=== [[:Нар]] → [[:en:Nar]] ===
&lt;table class="wikitable rlb-row" id="rlb-11" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Наром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Нар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Nar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Нар ≈ Nar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Нар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Нар||en|Nar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--11--&gt;'''Рішення:''' [[:en:Other]]

=== [[:Пар]] → [[:en:Par]] ===
&lt;table class="wikitable rlb-row" id="rlb-12" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Паром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Пар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Par is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Пар ≈ Par&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Пар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Пар||en|Par}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--12--&gt;'''Рішення:''' так

=== [[:Рар]] → [[:en:Rar]] ===
&lt;table class="wikitable rlb-row" id="rlb-13" data-kind="template" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Раром&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Рар]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;Rar is a river in Norland.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Рар ≈ Rar&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Рар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Рар||en|Rar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;div class="rlb-note"&gt;⚠ &lt;b&gt;Не зараховано:&lt;/b&gt; Newbie не належить до груп, які тут ухвалюють рішення (editor, sysop) ([[:Special:Diff/34|різн.]])&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--13--&gt;'''Рішення:'''

== Статті, які в нас уже є ==
&lt;p&gt;Схоже, кожне з цих червоних посилань означає статтю, яка вже існує під іншою назвою. Виправте посилання або створіть перенаправлення.&lt;/p&gt;

=== [[:Перекл]] → [[:Велмар]] ===
&lt;table class="wikitable rlb-row" id="rlb-14" data-kind="local" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Місто стоїть над &lt;b&gt;Переклом&lt;/b&gt; уже давно. &lt;small&gt;(зі статті «[[:Про Перекл]]»)&lt;/small&gt;&lt;/td&gt;
&lt;td&gt;Річка.&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 98 %&lt;/b&gt;: Перекл ≈ Translated; її вже пов'язано зі статтею «Велмар»&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Перекл]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;[[Велмар|Перекл]]&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--14--&gt;'''Рішення:'''

== Схвалено, чекає на редагування ==
&lt;p&gt;Пропозиція переходить до архіву, щойно будь-хто зробить редагування.&lt;/p&gt;

=== [[:Вар]] → [[:en:Var]] ===
&lt;table class="wikitable rlb-row" id="rlb-3" data-kind="template" data-status="approved" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]])&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Вар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Вар||en|Var}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--3--&gt;'''Рішення:''' так

=== [[:Гар]] → [[:en:Better]] ===
&lt;table class="wikitable rlb-row" id="rlb-4" data-kind="template" data-status="approved" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]]); бот пропонував [[:en:Gar]]&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Гар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Гар||en|Better}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--4--&gt;'''Рішення:''' так

== Відхилено ==
&lt;p&gt;Цього бот більше ніколи не запропонує. Пропозиції лишаються тут кілька днів, щоб рішення можна було скасувати.&lt;/p&gt;

=== [[:Жар]] → [[:en:Zhar]] ===
&lt;table class="wikitable rlb-row" id="rlb-6" data-kind="template" data-status="rejected" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Відхилено:&lt;/b&gt; Patroller ([[:Special:Diff/33|різн.]]): &lt;i&gt;це місто&lt;/i&gt;&lt;/div&gt;
&lt;div class="rlb-articles"&gt;Стаття: [[:Про Жар]]&lt;/div&gt;
&lt;div class="rlb-ready"&gt;Заміна: &lt;code&gt;&lt;nowiki&gt;{{нп|Жар||en|Zhar}}&lt;/nowiki&gt;&lt;/code&gt;&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--6--&gt;'''Рішення:''' ні</text>
      <sha1>h8f2mwacujh1pimmosl7zxejll106ok</sha1>
    </revision>
  </page>
  <page>
    <title>Користувач:LinkBot/Redlinkbot/1/edits</title>
    <ns>2</ns>
    <id>21</id>
    <revision>
      <id>21</id>
      <timestamp>2027-01-02T15:57:06Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Редагування для додатка</comment>
      <origin>21</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="2759" sha1="1pcdgtwfdo4sjmgyj9mvvh5gg9mwxfl" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;Редагування, які пропонує додаток сторінки [[:Користувач:LinkBot/Redlinkbot]]. Він читає лише ті версії цієї сторінки, які зберіг бот.&lt;/p&gt;
&lt;pre&gt;
{"id":1,"title":"Ар","target":"Ar","articles":[{"title":"Про Ар","changes":[{"old":"[[Ар]]ом","new":"{{нп|Ар|Аром|en|Ar}}","at":[0],"of":1}]}]}
{"id":2,"title":"Бар","target":"Bar","articles":[{"title":"Про Бар","changes":[{"old":"[[Бар]]ом","new":"{{нп|Бар|Баром|en|Bar}}","at":[0],"of":1}]}]}
{"id":3,"title":"Вар","target":"Var","articles":[{"title":"Про Вар","changes":[{"old":"[[Вар]]ом","new":"{{нп|Вар|Варом|en|Var}}","at":[0],"of":1}]}]}
{"id":4,"title":"Гар","target":"Gar","articles":[{"title":"Про Гар","changes":[{"old":"[[Гар]]ом","new":"{{нп|Гар|Гаром|en|Gar}}","at":[0],"of":1}]}]}
{"id":5,"title":"Дар","target":"Dar","articles":[{"title":"Про Дар","changes":[{"old":"[[Дар]]ом","new":"{{нп|Дар|Даром|en|Dar}}","at":[0],"of":1}]}]}
{"id":6,"title":"Жар","target":"Zhar","articles":[{"title":"Про Жар","changes":[{"old":"[[Жар]]ом","new":"{{нп|Жар|Жаром|en|Zhar}}","at":[0],"of":1}]}]}
{"id":7,"title":"Зар","target":"Zar","articles":[{"title":"Про Зар","changes":[{"old":"[[Зар]]ом","new":"{{нп|Зар|Заром|en|Zar}}","at":[0],"of":1}]}]}
{"id":8,"title":"Кар","target":"Kar","articles":[{"title":"Про Кар","changes":[{"old":"[[Кар]]ом","new":"{{нп|Кар|Каром|en|Kar}}","at":[0],"of":1}]}]}
{"id":9,"title":"Лар","target":"Lar","articles":[{"title":"Про Лар","changes":[{"old":"[[Лар]]ом","new":"{{нп|Лар|Ларом|en|Lar}}","at":[0],"of":1}]}]}
{"id":10,"title":"Мар","target":"Mar","articles":[{"title":"Про Мар","changes":[{"old":"[[Мар]]ом","new":"{{нп|Мар|Маром|en|Mar}}","at":[0],"of":1}]}]}
{"id":11,"title":"Нар","target":"Nar","articles":[{"title":"Про Нар","changes":[{"old":"[[Нар]]ом","new":"{{нп|Нар|Наром|en|Nar}}","at":[0],"of":1}]}]}
{"id":12,"title":"Пар","target":"Par","articles":[{"title":"Про Пар","changes":[{"old":"[[Пар]]ом","new":"{{нп|Пар|Паром|en|Par}}","at":[0],"of":1}]}]}
{"id":13,"title":"Рар","target":"Rar","articles":[{"title":"Про Рар","changes":[{"old":"[[Рар]]ом","new":"{{нп|Рар|Раром|en|Rar}}","at":[0],"of":1}]}]}
{"id":14,"title":"Перекл","target":"Велмар","articles":[{"title":"Про Перекл","changes":[{"old":"[[Перекл]]","new":"[[Велмар|Перекл]]","at":[0],"of":1}]}]}
&lt;/pre&gt;</text>
      <sha1>1pcdgtwfdo4sjmgyj9mvvh5gg9mwxfl</sha1>
    </revision>
    <revision>
      <id>30</id>
      <parentid>21</parentid>
      <timestamp>2027-01-02T15:57:08Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Редагування для додатка</comment>
      <origin>30</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="2071" sha1="6pjd0xjj6cuc4iw2qpl3fxx6ztddt57" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;Редагування, які пропонує додаток сторінки [[:Користувач:LinkBot/Redlinkbot]]. Він читає лише ті версії цієї сторінки, які зберіг бот.&lt;/p&gt;
&lt;pre&gt;
{"id":3,"title":"Вар","target":"Var","articles":[{"title":"Про Вар","changes":[{"old":"[[Вар]]ом","new":"{{нп|Вар|Варом|en|Var}}","at":[0],"of":1}]}]}
{"id":4,"title":"Гар","target":"Gar","articles":[{"title":"Про Гар","changes":[{"old":"[[Гар]]ом","new":"{{нп|Гар|Гаром|en|Gar}}","at":[0],"of":1}]}]}
{"id":6,"title":"Жар","target":"Zhar","articles":[{"title":"Про Жар","changes":[{"old":"[[Жар]]ом","new":"{{нп|Жар|Жаром|en|Zhar}}","at":[0],"of":1}]}]}
{"id":7,"title":"Зар","target":"Zar","articles":[{"title":"Про Зар","changes":[{"old":"[[Зар]]ом","new":"{{нп|Зар|Заром|en|Zar}}","at":[0],"of":1}]}]}
{"id":9,"title":"Лар","target":"Lar","articles":[{"title":"Про Лар","changes":[{"old":"[[Лар]]ом","new":"{{нп|Лар|Ларом|en|Lar}}","at":[0],"of":1}]}]}
{"id":10,"title":"Мар","target":"Mar","articles":[{"title":"Про Мар","changes":[{"old":"[[Мар]]ом","new":"{{нп|Мар|Маром|en|Mar}}","at":[0],"of":1}]}]}
{"id":11,"title":"Нар","target":"Nar","articles":[{"title":"Про Нар","changes":[{"old":"[[Нар]]ом","new":"{{нп|Нар|Наром|en|Nar}}","at":[0],"of":1}]}]}
{"id":12,"title":"Пар","target":"Par","articles":[{"title":"Про Пар","changes":[{"old":"[[Пар]]ом","new":"{{нп|Пар|Паром|en|Par}}","at":[0],"of":1}]}]}
{"id":13,"title":"Рар","target":"Rar","articles":[{"title":"Про Рар","changes":[{"old":"[[Рар]]ом","new":"{{нп|Рар|Раром|en|Rar}}","at":[0],"of":1}]}]}
{"id":14,"title":"Перекл","target":"Велмар","articles":[{"title":"Про Перекл","changes":[{"old":"[[Перекл]]","new":"[[Велмар|Перекл]]","at":[0],"of":1}]}]}
&lt;/pre&gt;</text>
      <sha1>6pjd0xjj6cuc4iw2qpl3fxx6ztddt57</sha1>
    </revision>
    <revision>
      <id>37</id>
      <parentid>30</parentid>
      <timestamp>2027-01-02T15:57:09Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Редагування для додатка</comment>
      <origin>37</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="1900" sha1="rv8fc3a2hp09t2tl8bpnds9dp0cy1nd" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;Редагування, які пропонує додаток сторінки [[:Користувач:LinkBot/Redlinkbot]]. Він читає лише ті версії цієї сторінки, які зберіг бот.&lt;/p&gt;
&lt;pre&gt;
{"id":3,"title":"Вар","target":"Var","articles":[{"title":"Про Вар","changes":[{"old":"[[Вар]]ом","new":"{{нп|Вар|Варом|en|Var}}","at":[0],"of":1}]}]}
{"id":4,"title":"Гар","target":"Better","articles":[{"title":"Про Гар","changes":[{"old":"[[Гар]]ом","new":"{{нп|Гар|Гаром|en|Better}}","at":[0],"of":1}]}]}
{"id":7,"title":"Зар","target":"Zar","articles":[{"title":"Про Зар","changes":[{"old":"[[Зар]]ом","new":"{{нп|Зар|Заром|en|Zar}}","at":[0],"of":1}]}]}
{"id":9,"title":"Лар","target":"Lar","articles":[{"title":"Про Лар","changes":[{"old":"[[Лар]]ом","new":"{{нп|Лар|Ларом|en|Lar}}","at":[0],"of":1}]}]}
{"id":10,"title":"Мар","target":"Mar","articles":[{"title":"Про Мар","changes":[{"old":"[[Мар]]ом","new":"{{нп|Мар|Маром|en|Mar}}","at":[0],"of":1}]}]}
{"id":11,"title":"Нар","target":"Nar","articles":[{"title":"Про Нар","changes":[{"old":"[[Нар]]ом","new":"{{нп|Нар|Наром|en|Nar}}","at":[0],"of":1}]}]}
{"id":12,"title":"Пар","target":"Par","articles":[{"title":"Про Пар","changes":[{"old":"[[Пар]]ом","new":"{{нп|Пар|Паром|en|Par}}","at":[0],"of":1}]}]}
{"id":13,"title":"Рар","target":"Rar","articles":[{"title":"Про Рар","changes":[{"old":"[[Рар]]ом","new":"{{нп|Рар|Раром|en|Rar}}","at":[0],"of":1}]}]}
{"id":14,"title":"Перекл","target":"Велмар","articles":[{"title":"Про Перекл","changes":[{"old":"[[Перекл]]","new":"[[Велмар|Перекл]]","at":[0],"of":1}]}]}
&lt;/pre&gt;</text>
      <sha1>rv8fc3a2hp09t2tl8bpnds9dp0cy1nd</sha1>
    </revision>
  </page>
  <page>
    <title>Користувач:LinkBot/Redlinkbot/Wikidata 1</title>
    <ns>2</ns>
    <id>22</id>
    <revision>
      <id>22</id>
      <timestamp>2027-01-02T15:57:06Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Пропозиції: на рішення чекає 2, на редагування — 0</comment>
      <origin>22</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="2407" sha1="i2l081b5cx871qabqdxwz2p8aqq9jsy" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті без інтервікі ==
&lt;p&gt;Схоже, кожна пара — це статті про те саме в нас і в англійському розділі. Посилання в пропозиції відкриває форму Вікіданих; сам бот їх не редагує.&lt;/p&gt;

=== [[:Миша]] → [[:en:Mouse]] ===
&lt;table class="wikitable rlb-row" id="rlb-15" data-kind="connect" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Миша — гризун.&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;A mouse is a rodent.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;&lt;/div&gt;
&lt;div&gt;[https://www.wikidata.org/wiki/Special:NewItem?label=Mouse&amp;lang=en&amp;page=Mouse&amp;site=enwiki Жодна зі сторінок не має елемента: створіть його у Вікіданих і додайте другу сторінку]&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--15--&gt;'''Рішення:'''

=== [[:Рись]] → [[:en:Lynx]] ===
&lt;table class="wikitable rlb-row" id="rlb-16" data-kind="connect" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Рись — кіт.&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;A cat.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;&lt;/div&gt;
&lt;div&gt;[https://www.wikidata.org/wiki/Special:NewItem?label=Lynx&amp;lang=en&amp;page=Lynx&amp;site=enwiki Жодна зі сторінок не має елемента: створіть його у Вікіданих і додайте другу сторінку]&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--16--&gt;'''Рішення:'''</text>
      <sha1>i2l081b5cx871qabqdxwz2p8aqq9jsy</sha1>
    </revision>
    <revision>
      <id>35</id>
      <parentid>22</parentid>
      <timestamp>2027-01-02T15:57:08Z</timestamp>
      <contributor>
        <username>Patroller</username>
        <id>5</id>
      </contributor>
      <origin>35</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="2414" sha1="34h37itpyzzg9db6pqn1cvf713f5f9v" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті без інтервікі ==
&lt;p&gt;Схоже, кожна пара — це статті про те саме в нас і в англійському розділі. Посилання в пропозиції відкриває форму Вікіданих; сам бот їх не редагує.&lt;/p&gt;

=== [[:Миша]] → [[:en:Mouse]] ===
&lt;table class="wikitable rlb-row" id="rlb-15" data-kind="connect" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Миша — гризун.&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;A mouse is a rodent.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;&lt;/div&gt;
&lt;div&gt;[https://www.wikidata.org/wiki/Special:NewItem?label=Mouse&amp;lang=en&amp;page=Mouse&amp;site=enwiki Жодна зі сторінок не має елемента: створіть його у Вікіданих і додайте другу сторінку]&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--15--&gt;'''Рішення:''' так

=== [[:Рись]] → [[:en:Lynx]] ===
&lt;table class="wikitable rlb-row" id="rlb-16" data-kind="connect" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Рись — кіт.&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;A cat.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;&lt;/div&gt;
&lt;div&gt;[https://www.wikidata.org/wiki/Special:NewItem?label=Lynx&amp;lang=en&amp;page=Lynx&amp;site=enwiki Жодна зі сторінок не має елемента: створіть його у Вікіданих і додайте другу сторінку]&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--16--&gt;'''Рішення:'''</text>
      <sha1>34h37itpyzzg9db6pqn1cvf713f5f9v</sha1>
    </revision>
    <revision>
      <id>38</id>
      <parentid>35</parentid>
      <timestamp>2027-01-02T15:57:09Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Пропозиції: на рішення чекає 1, на редагування — 1</comment>
      <origin>38</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="2513" sha1="kts0mis0jzja6krxgetoy27m1xirhzn" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті без інтервікі ==
&lt;p&gt;Схоже, кожна пара — це статті про те саме в нас і в англійському розділі. Посилання в пропозиції відкриває форму Вікіданих; сам бот їх не редагує.&lt;/p&gt;

=== [[:Рись]] → [[:en:Lynx]] ===
&lt;table class="wikitable rlb-row" id="rlb-16" data-kind="connect" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Рись — кіт.&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;A cat.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;&lt;/div&gt;
&lt;div&gt;[https://www.wikidata.org/wiki/Special:NewItem?label=Lynx&amp;lang=en&amp;page=Lynx&amp;site=enwiki Жодна зі сторінок не має елемента: створіть його у Вікіданих і додайте другу сторінку]&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--16--&gt;'''Рішення:'''

== Схвалено, чекає на редагування ==
&lt;p&gt;Пропозиція переходить до архіву, щойно будь-хто зробить редагування.&lt;/p&gt;

=== [[:Миша]] → [[:en:Mouse]] ===
&lt;table class="wikitable rlb-row" id="rlb-15" data-kind="connect" data-status="approved" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/35|різн.]])&lt;/div&gt;
&lt;div&gt;[https://www.wikidata.org/wiki/Special:NewItem?label=Mouse&amp;lang=en&amp;page=Mouse&amp;site=enwiki Жодна зі сторінок не має елемента: створіть його у Вікіданих і додайте другу сторінку]&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--15--&gt;'''Рішення:''' так</text>
      <sha1>kts0mis0jzja6krxgetoy27m1xirhzn</sha1>
    </revision>
    <revision>
      <id>44</id>
      <parentid>38</parentid>
      <timestamp>2027-01-02T15:57:09Z</timestamp>
      <contributor>
        <username>Admin</username>
        <id>1</id>
      </contributor>
      <origin>44</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="2518" sha1="34jk6u3a6n6kkl19rx89zgfq1splbjd" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;← [[:Користувач:LinkBot/Redlinkbot|Усі сторінки та довідка]] · [[:Користувач:LinkBot/Redlinkbot/Stop|Зупинити бота]]&lt;/p&gt;
&lt;p&gt;Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.&lt;/p&gt;

== Статті без інтервікі ==
&lt;p&gt;Схоже, кожна пара — це статті про те саме в нас і в англійському розділі. Посилання в пропозиції відкриває форму Вікіданих; сам бот їх не редагує.&lt;/p&gt;

=== [[:Рись]] → [[:en:Lynx]] ===
&lt;table class="wikitable rlb-row" id="rlb-16" data-kind="connect" data-status="open" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr style="vertical-align:top"&gt;&lt;td&gt;Рись — кіт.&lt;/td&gt;
&lt;td&gt;&lt;span lang="en" dir="auto"&gt;A cat.&lt;/span&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Імовірність 99 %&lt;/b&gt;&lt;/div&gt;
&lt;div&gt;[https://www.wikidata.org/wiki/Special:NewItem?label=Lynx&amp;lang=en&amp;page=Lynx&amp;site=enwiki Жодна зі сторінок не має елемента: створіть його у Вікіданих і додайте другу сторінку]&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--16--&gt;'''Рішення:''' ні

== Схвалено, чекає на редагування ==
&lt;p&gt;Пропозиція переходить до архіву, щойно будь-хто зробить редагування.&lt;/p&gt;

=== [[:Миша]] → [[:en:Mouse]] ===
&lt;table class="wikitable rlb-row" id="rlb-15" data-kind="connect" data-status="approved" style="width:100%;margin:0;table-layout:fixed"&gt;
&lt;tr&gt;&lt;td colspan="2"&gt;
&lt;div&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/35|різн.]])&lt;/div&gt;
&lt;div&gt;[https://www.wikidata.org/wiki/Special:NewItem?label=Mouse&amp;lang=en&amp;page=Mouse&amp;site=enwiki Жодна зі сторінок не має елемента: створіть його у Вікіданих і додайте другу сторінку]&lt;/div&gt;
&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
* &lt;!--15--&gt;'''Рішення:''' так</text>
      <sha1>34jk6u3a6n6kkl19rx89zgfq1splbjd</sha1>
    </revision>
  </page>
  <page>
    <title>Користувач:LinkBot/Redlinkbot</title>
    <ns>2</ns>
    <id>23</id>
    <revision>
      <id>23</id>
      <timestamp>2027-01-02T15:57:06Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Підсумки та останній запуск</comment>
      <origin>23</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="2949" sha1="08calbt23hc8bg525nzr9ysdxolhsxk" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;Бот шукає в англійському розділі статті, яким відповідають наші червоні посилання, і пропонує ті, у яких певен. Вирішують редактори. Статей бот не редагує.&lt;/p&gt;
&lt;table class="wikitable"&gt;
&lt;tr&gt;&lt;th&gt;Сторінка&lt;/th&gt;&lt;th&gt;Чекає на рішення&lt;/th&gt;&lt;th&gt;Чекає на редагування&lt;/th&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;[[:Користувач:LinkBot/Redlinkbot/1|Червоні посилання, сторінка 1]]&lt;/td&gt;&lt;td&gt;14&lt;/td&gt;&lt;td&gt;0&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;[[:Користувач:LinkBot/Redlinkbot/Wikidata 1|Інтервікі, сторінка 1]]&lt;/td&gt;&lt;td&gt;2&lt;/td&gt;&lt;td&gt;0&lt;/td&gt;&lt;/tr&gt;
&lt;/table&gt;
* Останній запуск: 2026-12-29 15:57 UTC. Нових пропозицій: 16. Прочитано рішень: 0. Заархівовано: 0. (Запуски без змін зазначаються раз на добу.)
== Як ухвалити рішення ==
* Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.
* Позначку буде зараховано, якщо її автор не заблокований і належить до однієї з груп: [[:Special:ListUsers/editor|editor]], [[:Special:ListUsers/sysop|sysop]]. Автора бот визначає за історією сторінки, а не за підписом. Якщо позначку не зараховано, у пропозиції буде вказано чому.
* Схвалення стосується лише наведених статей. Якщо в котрійсь із них посилання означає щось інше, тим самим редагуванням приберіть цю статтю з переліку.
* Бот прочитає позначки під час наступного запуску. Відхиленого або відкинутого в статті він більше не запропонує. Якщо ви самі виправите посилання чи напишете статтю, пропозиція закриється.
== Як зупинити бота ==
&lt;p&gt;Напишіть будь-що на сторінці [[:Користувач:LinkBot/Redlinkbot/Stop]]. Це може зробити кожен. Бот відновить роботу, коли редактор із названих вище груп очистить її.&lt;/p&gt;</text>
      <sha1>08calbt23hc8bg525nzr9ysdxolhsxk</sha1>
    </revision>
    <revision>
      <id>32</id>
      <parentid>23</parentid>
      <timestamp>2027-01-02T15:57:08Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Підсумки та останній запуск</comment>
      <origin>32</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="3276" sha1="0eut1v225lk0kbaq3rxxhufy77u5bje" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;Бот шукає в англійському розділі статті, яким відповідають наші червоні посилання, і пропонує ті, у яких певен. Вирішують редактори. Статей бот не редагує.&lt;/p&gt;
&lt;table class="wikitable"&gt;
&lt;tr&gt;&lt;th&gt;Сторінка&lt;/th&gt;&lt;th&gt;Чекає на рішення&lt;/th&gt;&lt;th&gt;Чекає на редагування&lt;/th&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;[[:Користувач:LinkBot/Redlinkbot/1|Червоні посилання, сторінка 1]]&lt;/td&gt;&lt;td&gt;10&lt;/td&gt;&lt;td&gt;0&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;[[:Користувач:LinkBot/Redlinkbot/Wikidata 1|Інтервікі, сторінка 1]]&lt;/td&gt;&lt;td&gt;2&lt;/td&gt;&lt;td&gt;0&lt;/td&gt;&lt;/tr&gt;
&lt;/table&gt;
* Останній запуск: 2026-12-29 15:57 UTC. Нових пропозицій: 0. Прочитано рішень: 4. Заархівовано: 3. (Запуски без змін зазначаються раз на добу.)
* Схвалено без виправлень: &lt;b&gt;33 %&lt;/b&gt; (1 з 3 розглянутих).
* За весь час: Зроблено — 1 · Виправлено вручну — 1 · Відхилено — 1 · Відкинуто в статті — 1
* Архіви: [[:Користувач:LinkBot/Redlinkbot/Archive 1|1]]
== Як ухвалити рішення ==
* Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.
* Позначку буде зараховано, якщо її автор не заблокований і належить до однієї з груп: [[:Special:ListUsers/editor|editor]], [[:Special:ListUsers/sysop|sysop]]. Автора бот визначає за історією сторінки, а не за підписом. Якщо позначку не зараховано, у пропозиції буде вказано чому.
* Схвалення стосується лише наведених статей. Якщо в котрійсь із них посилання означає щось інше, тим самим редагуванням приберіть цю статтю з переліку.
* Бот прочитає позначки під час наступного запуску. Відхиленого або відкинутого в статті він більше не запропонує. Якщо ви самі виправите посилання чи напишете статтю, пропозиція закриється.
== Як зупинити бота ==
&lt;p&gt;Напишіть будь-що на сторінці [[:Користувач:LinkBot/Redlinkbot/Stop]]. Це може зробити кожен. Бот відновить роботу, коли редактор із названих вище груп очистить її.&lt;/p&gt;</text>
      <sha1>0eut1v225lk0kbaq3rxxhufy77u5bje</sha1>
    </revision>
    <revision>
      <id>40</id>
      <parentid>32</parentid>
      <timestamp>2027-01-02T15:57:09Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Підсумки та останній запуск</comment>
      <origin>40</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="3275" sha1="6zo3muv9n4d43obe4u2je06fxhvm791" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;Бот шукає в англійському розділі статті, яким відповідають наші червоні посилання, і пропонує ті, у яких певен. Вирішують редактори. Статей бот не редагує.&lt;/p&gt;
&lt;table class="wikitable"&gt;
&lt;tr&gt;&lt;th&gt;Сторінка&lt;/th&gt;&lt;th&gt;Чекає на рішення&lt;/th&gt;&lt;th&gt;Чекає на редагування&lt;/th&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;[[:Користувач:LinkBot/Redlinkbot/1|Червоні посилання, сторінка 1]]&lt;/td&gt;&lt;td&gt;7&lt;/td&gt;&lt;td&gt;2&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;[[:Користувач:LinkBot/Redlinkbot/Wikidata 1|Інтервікі, сторінка 1]]&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;/tr&gt;
&lt;/table&gt;
* Останній запуск: 2027-01-02 15:57 UTC. Нових пропозицій: 0. Прочитано рішень: 4. Заархівовано: 1. (Запуски без змін зазначаються раз на добу.)
* Схвалено без виправлень: &lt;b&gt;42 %&lt;/b&gt; (3 з 7 розглянутих).
* За весь час: Зроблено — 1 · Виправлено вручну — 1 · Відхилено — 2 · Відкинуто в статті — 1
* Архіви: [[:Користувач:LinkBot/Redlinkbot/Archive 1|1]]
== Як ухвалити рішення ==
* Відкрийте розділ пропозиції для редагування й після слова «Рішення:» напишіть &lt;code&gt;так&lt;/code&gt;, щоб схвалити; &lt;code&gt;ні&lt;/code&gt; і причину, щоб відхилити; &lt;code&gt;&amp;#91;&amp;#91;&amp;#58;en&amp;#58;Назва&amp;#93;&amp;#93;&lt;/code&gt;, щоб схвалити іншу статтю; або &lt;code&gt;скасувати&lt;/code&gt;, щоб забрати рішення назад. Підписуватися не обов'язково.
* Позначку буде зараховано, якщо її автор не заблокований і належить до однієї з груп: [[:Special:ListUsers/editor|editor]], [[:Special:ListUsers/sysop|sysop]]. Автора бот визначає за історією сторінки, а не за підписом. Якщо позначку не зараховано, у пропозиції буде вказано чому.
* Схвалення стосується лише наведених статей. Якщо в котрійсь із них посилання означає щось інше, тим самим редагуванням приберіть цю статтю з переліку.
* Бот прочитає позначки під час наступного запуску. Відхиленого або відкинутого в статті він більше не запропонує. Якщо ви самі виправите посилання чи напишете статтю, пропозиція закриється.
== Як зупинити бота ==
&lt;p&gt;Напишіть будь-що на сторінці [[:Користувач:LinkBot/Redlinkbot/Stop]]. Це може зробити кожен. Бот відновить роботу, коли редактор із названих вище груп очистить її.&lt;/p&gt;</text>
      <sha1>6zo3muv9n4d43obe4u2je06fxhvm791</sha1>
    </revision>
  </page>
  <page>
    <title>Користувач:LinkBot/Redlinkbot/Archive 1</title>
    <ns>2</ns>
    <id>24</id>
    <revision>
      <id>31</id>
      <timestamp>2027-01-02T15:57:08Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Архівування закритих пропозицій</comment>
      <origin>31</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="881" sha1="td2pnc8axwzivvkydoc1m5kxhex7x1j" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;Закриті пропозиції зі сторінки [[:Користувач:LinkBot/Redlinkbot]]. Позначок на цій сторінці бот не читає.&lt;/p&gt;
&lt;table class="wikitable sortable"&gt;
&lt;tr&gt;&lt;th&gt;Дата&lt;/th&gt;&lt;th&gt;Назва&lt;/th&gt;&lt;th&gt;Відповідник&lt;/th&gt;&lt;th&gt;Підсумок&lt;/th&gt;&lt;th&gt;Рішення&lt;/th&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;2026-12-29&lt;/td&gt;&lt;td&gt;Ар&lt;/td&gt;&lt;td&gt;[[:en:Ar]]&lt;/td&gt;&lt;td&gt;Зроблено&lt;/td&gt;&lt;td&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/24|різн.]])&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;2026-12-29&lt;/td&gt;&lt;td&gt;Дар&lt;/td&gt;&lt;td&gt;[[:en:Dar]]&lt;/td&gt;&lt;td&gt;Виправлено вручну&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;2026-12-29&lt;/td&gt;&lt;td&gt;Кар&lt;/td&gt;&lt;td&gt;[[:en:Kar]]&lt;/td&gt;&lt;td&gt;Відкинуто в статті&lt;/td&gt;&lt;td&gt;&lt;b&gt;Відкинуто:&lt;/b&gt; Trusted ([[:Special:Diff/28|різн.]]): &lt;i&gt;Про Кар&lt;/i&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/table&gt;</text>
      <sha1>td2pnc8axwzivvkydoc1m5kxhex7x1j</sha1>
    </revision>
    <revision>
      <id>39</id>
      <parentid>31</parentid>
      <timestamp>2027-01-02T15:57:09Z</timestamp>
      <contributor>
        <username>LinkBot</username>
        <id>4</id>
      </contributor>
      <comment>Архівування закритих пропозицій</comment>
      <origin>39</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="1083" sha1="3exuq4xonw13l8qpuae5vpvpnhh66xy" xml:space="preserve">__NOTOC__ __NOINDEX__&lt;!-- redlinkbot format 1 --&gt;
&lt;p&gt;Закриті пропозиції зі сторінки [[:Користувач:LinkBot/Redlinkbot]]. Позначок на цій сторінці бот не читає.&lt;/p&gt;
&lt;table class="wikitable sortable"&gt;
&lt;tr&gt;&lt;th&gt;Дата&lt;/th&gt;&lt;th&gt;Назва&lt;/th&gt;&lt;th&gt;Відповідник&lt;/th&gt;&lt;th&gt;Підсумок&lt;/th&gt;&lt;th&gt;Рішення&lt;/th&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;2026-12-29&lt;/td&gt;&lt;td&gt;Ар&lt;/td&gt;&lt;td&gt;[[:en:Ar]]&lt;/td&gt;&lt;td&gt;Зроблено&lt;/td&gt;&lt;td&gt;&lt;b&gt;Схвалено:&lt;/b&gt; Patroller ([[:Special:Diff/24|різн.]])&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;2026-12-29&lt;/td&gt;&lt;td&gt;Бар&lt;/td&gt;&lt;td&gt;[[:en:Bar]]&lt;/td&gt;&lt;td&gt;Відхилено&lt;/td&gt;&lt;td&gt;&lt;b&gt;Відхилено:&lt;/b&gt; Patroller ([[:Special:Diff/24|різн.]]): &lt;i&gt;це інша річка&lt;/i&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;2026-12-29&lt;/td&gt;&lt;td&gt;Дар&lt;/td&gt;&lt;td&gt;[[:en:Dar]]&lt;/td&gt;&lt;td&gt;Виправлено вручну&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr&gt;&lt;td&gt;2026-12-29&lt;/td&gt;&lt;td&gt;Кар&lt;/td&gt;&lt;td&gt;[[:en:Kar]]&lt;/td&gt;&lt;td&gt;Відкинуто в статті&lt;/td&gt;&lt;td&gt;&lt;b&gt;Відкинуто:&lt;/b&gt; Trusted ([[:Special:Diff/28|різн.]]): &lt;i&gt;Про Кар&lt;/i&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;/table&gt;</text>
      <sha1>3exuq4xonw13l8qpuae5vpvpnhh66xy</sha1>
    </revision>
  </page>
</mediawiki>
