package sqldump

// columns has the columns that Redlinkbot reads, in Wikimedia's present order.
var columns = map[string][]string{
	"page": {"page_id int(8) unsigned", "page_namespace int(11)", "page_title varbinary(255)",
		"page_is_redirect tinyint(1) unsigned"},
	"redirect": {"rd_from int(8) unsigned", "rd_namespace int(11)", "rd_title varbinary(255)",
		"rd_interwiki varbinary(32)", "rd_fragment varbinary(255)"},
	"page_props": {"pp_page int(10) unsigned", "pp_propname varbinary(60)", "pp_value blob", "pp_sortkey float"},
	"linktarget": {"lt_id bigint(20) unsigned", "lt_namespace int(11)", "lt_title varbinary(255)"},
	"pagelinks":  {"pl_from int(8) unsigned", "pl_from_namespace int(11)", "pl_target_id bigint(20) unsigned"},
	"langlinks":  {"ll_from int(8) unsigned", "ll_lang varbinary(35)", "ll_title varbinary(255)"},
}

// MediaWiki describes one of the tables page, redirect, page_props, linktarget,
// pagelinks and langlinks. Of page it has only the first four columns.
func MediaWiki(database, table string) Table {
	return Table{Database: database, Name: table, Columns: columns[table]}
}
