package wikitext

import (
	"fmt"
	"strings"
)

// This file holds what Wikimedia configures for its wikis, which MediaWiki's
// own files do not say. A wiki's siteinfo adds to it.

// WikiLanguage gives the interlanguage prefix of a database name: "uk" for
// "ukwiki", and "zh-yue" for "zh_yuewiki".
func WikiLanguage(wiki string) string {
	if wiki == "be_x_oldwiki" { // its address has changed, and its database has not
		return "be-tarask"
	}
	return strings.ReplaceAll(strings.TrimSuffix(wiki, "wiki"), "_", "-")
}

var (
	sisterProjects = strings.Fields(`wikibooks wikimedia wikinews wikiquote wikisource wikiversity wikivoyage
		wiktionary`)
	multilingualWikis = wordSet(`commonswiki foundationwiki incubatorwiki mediawikiwiki metawiki outreachwiki
		sourceswiki specieswiki wikidatawiki wikifunctionswiki wikimaniawiki`)
)

// CheckWiki refuses the database name of a Wikimedia wiki that is no Wikipedia.
// Their interlanguage links and link templates follow other rules.
func CheckWiki(wiki string) error {
	for _, project := range sisterProjects {
		if strings.HasSuffix(wiki, project) {
			return fmt.Errorf("%s is a %s wiki, which is not supported: name a Wikipedia, such as ukwiki",
				wiki, project)
		}
	}
	if multilingualWikis[wiki] {
		return fmt.Errorf("%s is not a language edition, and is not supported: name a Wikipedia, such as ukwiki", wiki)
	}
	return nil
}

// IsCaseSensitive reports whether the Wikipedia of a language leaves the first
// letter of a title as it is typed.
func IsCaseSensitive(language string) bool { return language == "jbo" || language == "tok" }

const commonNamespaces = "4=Project 4=Wikipedia 4=WP 5=Project_talk 5=Wikipedia_talk"

// configuredNamespaces are those of the wikis that have a built-in link template.
var configuredNamespaces = map[string]string{
	"en": "5=WT 10=TM 100=Portal 101=Portal_talk 118=Draft 119=Draft_talk 126=MOS 710=TimedText",
	"uk": "4=Вікіпедія 4=ВП 5=Обговорення_Вікіпедії 100=Портал 101=Обговорення_порталу",
	"ru": `2=У 3=ОУ 4=Википедия 4=ВП 5=Обсуждение_Википедии 10=Ш 14=К 100=Портал 101=Обсуждение_портала
		102=Инкубатор 104=Проект 104=ПРО 105=Обсуждение_проекта 106=Арбитраж 106=АК`,
	"fr": `4=Wikipédia 5=Discussion_Wikipédia 100=Portail 101=Discussion_Portail 102=Projet 103=Discussion_Projet
		104=Référence`,
	"pl": `2=Wikipedysta 2=Wikipedystka 3=Dyskusja_wikipedysty 3=Dyskusja_wikipedystki 5=Dyskusja_Wikipedii
		100=Portal 101=Dyskusja_portalu 102=Wikiprojekt 103=Dyskusja_wikiprojektu`,
	"ja": "5=Wikipedia‐ノート 100=Portal 100=ポータル 102=プロジェクト",
	"zh": `4=维基百科 4=維基百科 10=T 12=H 14=CAT 100=Portal 100=主题 100=主題 100=P 102=WikiProject 102=专题 102=專題
		118=Draft 118=草稿`,
}

const projectPrefixes = `w wikt wiktionary n wikinews b wikibooks q wikiquote s wikisource oldwikisource
	species wikispecies v wikiversity voy wikivoyage wmf wikimedia foundation c commons m meta metawikimedia
	incubator mw mediawikiwiki phab phabricator d wikidata f wikifunctions wikitech toolforge outreach
	doi arxiv hdl issn google imdbname imdbtitle iso639-3 oeis gutenberg iarchive wikia fandom translatewiki`

const languagePrefixes = `
	aa ab ace ady af ak als alt am ami an ang ann anp ar arc ary arz as ast atj av avk awa ay az azb
	ba ban bar bat-smg bbc bcl bdr be be-tarask be-x-old bew bg bh bi bjn blk bm bn bo bpy br bs btm bug bxr
	ca cbk-zam cdo ce ceb ch cho chr chy ckb co cr crh cs csb cu cv cy da dag de dga din diq dsb dtp dty dv dz
	ee el eml en eo es et eu ext fa fat ff fi fiu-vro fj fo fon fr frp frr fur fy
	ga gag gan gcr gd gl glk gn gom gor got gpe gsw gu guc gur guw gv ha hak haw he hi hif ho hr hsb ht hu hy hyw hz
	ia iba id ie ig igl ii ik ilo inh io is it iu ja jam jbo jv
	ka kaa kab kbd kbp kcg kg kge ki kj kk kl km kn knc ko koi kr krc ks ksh ku kus kv kw ky
	la lad lb lbe lez lfn lg li lij lld lmo ln lo lrc lt ltg lv lzh
	mad mai map-bms mdf mg mh mhr mi min mk ml mn mni mnw mo mos mr mrj ms mt mus mwl my myv mzn
	na nah nan nap nb nds nds-nl ne new ng nia nl nn no nov nqo nr nrm nso nup nv ny oc olo om or os
	pa pag pam pap pcd pcm pdc pfl pi pih pl pms pnb pnt ps pt pwn qu rki rm rmy rn ro
	roa-rup roa-tara rsk ru rue rup rw
	sa sah sat sc scn sco sd se sg sgs sh shi shn si simple sk skr sl sm smn sn so sq sr srn ss st stq
	su sv sw syl szl szy ta tay tcy tdd te tet tg th ti tig tk tl tly tn to tok tpi tr trv ts tt tum tw ty tyv
	udm ug uk ur uz ve vec vep vi vls vo vro wa war wo wuu xal xh xmf yi yo yue
	za zea zgh zh zh-classical zh-min-nan zh-yue zu`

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
