<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>enwiki</dbname>
    <base>http://127.0.0.1:42433/index.php/Main_Page</base>
    <generator>MediaWiki 1.39.17</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Media</namespace>
      <namespace key="-1" case="first-letter">Special</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="2" case="first-letter">User</namespace>
      <namespace key="3" case="first-letter">User talk</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="7" case="first-letter">File talk</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki talk</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="11" case="first-letter">Template talk</namespace>
      <namespace key="12" case="first-letter">Help</namespace>
      <namespace key="13" case="first-letter">Help talk</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
      <namespace key="15" case="first-letter">Category talk</namespace>
      <namespace key="828" case="first-letter">Module</namespace>
      <namespace key="829" case="first-letter">Module talk</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Main Page</title>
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
      <text bytes="755" sha1="22vz5zlxa2zctewimaum2bf1due8hkl" xml:space="preserve">&lt;strong&gt;MediaWiki has been installed.&lt;/strong&gt;

Consult the [https://www.mediawiki.org/wiki/Special:MyLanguage/Help:Contents User's Guide] for information on using the wiki software.

== Getting started ==
* [https://www.mediawiki.org/wiki/Special:MyLanguage/Manual:Configuration_settings Configuration settings list]
* [https://www.mediawiki.org/wiki/Special:MyLanguage/Manual:FAQ MediaWiki FAQ]
* [https://lists.wikimedia.org/postorius/lists/mediawiki-announce.lists.wikimedia.org/ MediaWiki release mailing list]
* [https://www.mediawiki.org/wiki/Special:MyLanguage/Localisation#Translation_resources Localise MediaWiki for your language]
* [https://www.mediawiki.org/wiki/Special:MyLanguage/Manual:Combating_spam Learn how to combat spam on your wiki]</text>
      <sha1>22vz5zlxa2zctewimaum2bf1due8hkl</sha1>
    </revision>
  </page>
  <page>
    <title>Ar</title>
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
      <text bytes="31" sha1="p9gtqch02fjy2odltez6hkknnizwc9y" xml:space="preserve">'''Ar''' is a river in Norland.</text>
      <sha1>p9gtqch02fjy2odltez6hkknnizwc9y</sha1>
    </revision>
  </page>
  <page>
    <title>Bar</title>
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
      <text bytes="32" sha1="7f1fm9bzvlroqy4rh73lixwmr9r0ba5" xml:space="preserve">'''Bar''' is a river in Norland.</text>
      <sha1>7f1fm9bzvlroqy4rh73lixwmr9r0ba5</sha1>
    </revision>
  </page>
  <page>
    <title>Better</title>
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
      <text bytes="7" sha1="o3tal6f00t75k4vjbkxxx5urs8s2apb" xml:space="preserve">A lake.</text>
      <sha1>o3tal6f00t75k4vjbkxxx5urs8s2apb</sha1>
    </revision>
  </page>
  <page>
    <title>Dar</title>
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
      <text bytes="32" sha1="hyuxbqyyginb97x74p2kaaskffpusqm" xml:space="preserve">'''Dar''' is a river in Norland.</text>
      <sha1>hyuxbqyyginb97x74p2kaaskffpusqm</sha1>
    </revision>
  </page>
  <page>
    <title>Gar</title>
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
      <text bytes="32" sha1="k4fmygnboye2g269e8ay7c0bio9tfld" xml:space="preserve">'''Gar''' is a river in Norland.</text>
      <sha1>k4fmygnboye2g269e8ay7c0bio9tfld</sha1>
    </revision>
  </page>
  <page>
    <title>Kar</title>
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
      <text bytes="32" sha1="a0j4caraypmlrqds9p7ka51tcc4vsxg" xml:space="preserve">'''Kar''' is a river in Norland.</text>
      <sha1>a0j4caraypmlrqds9p7ka51tcc4vsxg</sha1>
    </revision>
  </page>
  <page>
    <title>Lar</title>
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
      <text bytes="32" sha1="rrgxf8f0nf4xowd8tti5b8cuzh2sx26" xml:space="preserve">'''Lar''' is a river in Norland.</text>
      <sha1>rrgxf8f0nf4xowd8tti5b8cuzh2sx26</sha1>
    </revision>
  </page>
  <page>
    <title>Lynx</title>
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
      <text bytes="6" sha1="l2rqn95giazwnvpnmkdvj7kasa2iaje" xml:space="preserve">A cat.</text>
      <sha1>l2rqn95giazwnvpnmkdvj7kasa2iaje</sha1>
    </revision>
  </page>
  <page>
    <title>Mar</title>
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
      <text bytes="32" sha1="1et2n632uq4ushcoxvcnwza619jklwj" xml:space="preserve">'''Mar''' is a river in Norland.</text>
      <sha1>1et2n632uq4ushcoxvcnwza619jklwj</sha1>
    </revision>
  </page>
  <page>
    <title>Mouse</title>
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
      <text bytes="26" sha1="oqcfd5b54zs9fqq3ixylphhvbtska2v" xml:space="preserve">A '''mouse''' is a rodent.</text>
      <sha1>oqcfd5b54zs9fqq3ixylphhvbtska2v</sha1>
    </revision>
  </page>
  <page>
    <title>Nar</title>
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
      <text bytes="32" sha1="12k767fg49brppq8kizskov5e7kcaex" xml:space="preserve">'''Nar''' is a river in Norland.</text>
      <sha1>12k767fg49brppq8kizskov5e7kcaex</sha1>
    </revision>
  </page>
  <page>
    <title>Other</title>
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
      <text bytes="7" sha1="lwppohr0gqvpmh4ox5fegykv0zydpb8" xml:space="preserve">A hill.</text>
      <sha1>lwppohr0gqvpmh4ox5fegykv0zydpb8</sha1>
    </revision>
  </page>
  <page>
    <title>Par</title>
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
      <text bytes="32" sha1="3abzk1gt7a36sri7udmvmpxfimsi27k" xml:space="preserve">'''Par''' is a river in Norland.</text>
      <sha1>3abzk1gt7a36sri7udmvmpxfimsi27k</sha1>
    </revision>
  </page>
  <page>
    <title>Rar</title>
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
      <text bytes="32" sha1="1pd49cm2gjl2cxivjb8k9ru2rjjjed1" xml:space="preserve">'''Rar''' is a river in Norland.</text>
      <sha1>1pd49cm2gjl2cxivjb8k9ru2rjjjed1</sha1>
    </revision>
  </page>
  <page>
    <title>Translated</title>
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
      <text bytes="28" sha1="5uxa8nbgqu78en5m55o58w9a5yhwbkd" xml:space="preserve">A river. [[uk:Велмар]]</text>
      <sha1>5uxa8nbgqu78en5m55o58w9a5yhwbkd</sha1>
    </revision>
  </page>
  <page>
    <title>Var</title>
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
      <text bytes="32" sha1="t5nwurybbd8z6bo2sb2tvjwiaz93n9x" xml:space="preserve">'''Var''' is a river in Norland.</text>
      <sha1>t5nwurybbd8z6bo2sb2tvjwiaz93n9x</sha1>
    </revision>
  </page>
  <page>
    <title>Zar</title>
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
      <text bytes="32" sha1="ncxw6vwhb2t82g5yos79fh177j06bky" xml:space="preserve">'''Zar''' is a river in Norland.</text>
      <sha1>ncxw6vwhb2t82g5yos79fh177j06bky</sha1>
    </revision>
  </page>
  <page>
    <title>Zhar</title>
    <ns>0</ns>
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
      <text bytes="33" sha1="1t8igk2tpcnhc880nezf9xaukplgmry" xml:space="preserve">'''Zhar''' is a river in Norland.</text>
      <sha1>1t8igk2tpcnhc880nezf9xaukplgmry</sha1>
    </revision>
  </page>
</mediawiki>
