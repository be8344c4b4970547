package wikitext

import "strings"

// Names of one namespace are separated by "|".
var canonicalNamespaces = map[int]string{
	-2: "Media", -1: "Special", 1: "Talk", 2: "User", 3: "User talk",
	4: "Project|Wikipedia|WP", 5: "Project talk|Wikipedia talk",
	6: "File|Image", 7: "File talk|Image talk", 8: "MediaWiki", 9: "MediaWiki talk",
	10: "Template", 11: "Template talk", 12: "Help", 13: "Help talk",
	14: "Category", 15: "Category talk", 828: "Module", 829: "Module talk",
}

var builtinSites = map[string]struct {
	trail      string
	namespaces map[int]string
}{
	"en": {`[a-z]`, map[int]string{
		5: "WT", 10: "TM", 100: "Portal", 101: "Portal talk", 118: "Draft", 119: "Draft talk", 126: "MOS", 710: "TimedText",
	}},
	"uk": {`[a-zабвгґдеєжзиіїйклмнопрстуфхцчшщьєюяёъы]`, map[int]string{
		-2: "Медіа|Медиа", -1: "Спеціальна|Спеціальні|Служебная", 1: "Обговорення|Обсуждение",
		2: "Користувач|Користувачка|Участник", 3: "Обговорення користувача|Обговорення користувачки|Обсуждение участника",
		4: "Вікіпедія|ВП", 5: "Обговорення Вікіпедії", 6: "Файл|Зображення|Изображение",
		7: "Обговорення файлу|Обговорення зображення|Обсуждение файла", 9: "Обговорення MediaWiki",
		10: "Шаблон", 11: "Обговорення шаблону|Обсуждение шаблона", 12: "Довідка|Справка", 13: "Обговорення довідки",
		14: "Категорія|Категория", 15: "Обговорення категорії|Обсуждение категории",
		100: "Портал", 101: "Обговорення порталу", 828: "Модуль", 829: "Обговорення модуля",
	}},
	"ru": {`[a-zа-яё]`, map[int]string{
		-2: "Медиа", -1: "Служебная", 1: "Обсуждение", 2: "Участник|Участница|У",
		3: "Обсуждение участника|Обсуждение участницы|ОУ", 4: "Википедия|ВП", 5: "Обсуждение Википедии",
		6: "Файл|Изображение", 7: "Обсуждение файла", 9: "Обсуждение MediaWiki", 10: "Шаблон|Ш", 11: "Обсуждение шаблона",
		12: "Справка", 13: "Обсуждение справки", 14: "Категория|К", 15: "Обсуждение категории",
		100: "Портал", 101: "Обсуждение портала", 102: "Инкубатор", 104: "Проект|ПРО", 105: "Обсуждение проекта",
		106: "Арбитраж|АК", 828: "Модуль", 829: "Обсуждение модуля",
	}},
	"fr": {`[a-zàâçéèêîôûäëïöüùÇÉÂÊÎÔÛÄËÏÖÜÀÈÙ]`, map[int]string{
		-2: "Média", -1: "Spécial", 1: "Discussion|Discuter", 2: "Utilisateur|Utilisatrice",
		3: "Discussion utilisateur|Discussion utilisatrice", 4: "Wikipédia", 5: "Discussion Wikipédia",
		6: "Fichier", 7: "Discussion fichier", 9: "Discussion MediaWiki", 10: "Modèle", 11: "Discussion modèle",
		12: "Aide", 13: "Discussion aide", 14: "Catégorie", 15: "Discussion catégorie",
		100: "Portail", 101: "Discussion Portail", 102: "Projet", 103: "Discussion Projet", 104: "Référence",
	}},
	"pl": {`[a-zęóąśłżźćńĘÓĄŚŁŻŹĆŃ]`, map[int]string{
		-1: "Specjalna", 1: "Dyskusja", 2: "Wikipedysta|Wikipedystka|Użytkownik", 3: "Dyskusja wikipedysty|Dyskusja wikipedystki",
		5: "Dyskusja Wikipedii", 6: "Plik|Grafika", 7: "Dyskusja pliku", 9: "Dyskusja MediaWiki",
		10: "Szablon", 11: "Dyskusja szablonu", 12: "Pomoc", 13: "Dyskusja pomocy", 14: "Kategoria", 15: "Dyskusja kategorii",
		100: "Portal", 101: "Dyskusja portalu", 102: "Wikiprojekt", 103: "Dyskusja wikiprojektu", 828: "Moduł",
	}},
	"ja": {`[a-z]`, map[int]string{
		-2: "メディア", -1: "特別", 1: "ノート|トーク", 2: "利用者", 3: "利用者‐会話", 5: "Wikipedia‐ノート",
		6: "ファイル|画像", 7: "ファイル‐ノート", 10: "テンプレート", 11: "Template‐ノート", 12: "ヘルプ", 13: "Help‐ノート",
		14: "カテゴリ", 15: "Category‐ノート", 100: "Portal|ポータル", 102: "プロジェクト", 828: "モジュール",
	}},
	"zh": {``, map[int]string{
		-2: "媒体|媒體", -1: "特殊", 1: "讨论|討論|对话|對話", 2: "用户|用戶|使用者", 3: "用户讨论|用戶討論|使用者討論",
		4: "维基百科|維基百科", 6: "文件|檔案|档案|图像|圖像|图片|圖片", 10: "模板|样板|樣板|T", 12: "帮助|幫助|說明|H",
		14: "分类|分類|CAT", 100: "Portal|主题|主題|P", 102: "WikiProject|专题|專題", 118: "Draft|草稿", 828: "模块|模組",
	}},
}

const projectPrefixes = `w wikt wiktionary n wikinews b wikibooks q wikiquote s wikisource oldwikisource
	species wikispecies v wikiversity voy wikivoyage wmf wikimedia foundation c commons m meta metawikimedia
	incubator mw mediawikiwiki phab phabricator d wikidata f wikifunctions wikitech toolforge outreach
	doi arxiv hdl issn google imdbname imdbtitle iso639-3 oeis gutenberg iarchive wikia fandom translatewiki`

const languagePrefixes = `aa ab ace ady af ak als alt am ami an ang ann anp ar arc ary arz as ast atj av avk awa ay az azb
	ba ban bar bat-smg bbc bcl bdr be be-tarask be-x-old bew bg bh bi bjn blk bm bn bo bpy br bs btm bug bxr
	ca cbk-zam cdo ce ceb ch cho chr chy ckb co cr crh cs csb cu cv cy da dag de dga din diq dsb dtp dty dv dz
	ee el eml en eo es et eu ext fa fat ff fi fiu-vro fj fo fon fr frp frr fur fy
	ga gag gan gcr gd gl glk gn gom gor got gpe gsw gu guc gur guw gv ha hak haw he hi hif ho hr hsb ht hu hy hyw hz
	ia iba id ie ig igl ii ik ilo inh io is it iu ja jam jbo jv
	ka kaa kab kbd kbp kcg kg kge ki kj kk kl km kn knc ko koi kr krc ks ksh ku kus kv kw ky
	la lad lb lbe lez lfn lg li lij lld lmo ln lo lrc lt ltg lv lzh
	mad mai map-bms mdf mg mh mhr mi min mk ml mn mni mnw mo mos mr mrj ms mt mus mwl my myv mzn
	na nah nan nap nb nds nds-nl ne new ng nia nl nn no nov nqo nr nrm nso nup nv ny oc olo om or os
	pa pag pam pap pcd pcm pdc pfl pi pih pl pms pnb pnt ps pt pwn qu rki rm rmy rn ro roa-rup roa-tara rsk ru rue rup rw
	sa sah sat sc scn sco sd se sg sgs sh shi shn si simple sk skr sl sm smn sn so sq sr srn ss st stq su sv sw syl szl szy
	ta tay tcy tdd te tet tg th ti tig tk tl tly tn to tpi tr trv ts tt tum tw ty tyv udm ug uk ur uz
	ve vec vep vi vls vo vro wa war wo wuu xal xh xmf yi yo yue za zea zgh zh zh-classical zh-min-nan zh-yue zu`

var languages = wordSet(languagePrefixes)

// IsLanguage reports whether an interwiki prefix leads to a Wikipedia.
func IsLanguage(prefix string) bool { return languages[prefix] }

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
