// Package wikitext reads MediaWiki markup: titles, links, templates and the
// text that a reader sees. It is text in and text out, with no network.
//
// What differs between wikis is data in a [Site]: generated from MediaWiki for
// every language, and completed by a wiki's own siteinfo.
//
// A [Page] is the text itself and a list of byte ranges over it, so scanning
// loses nothing and an edit touches only its own bytes. Bad markup is text, as
// it is on the wiki: no input is an error, and time is linear in the page's size.
//
// Templates are never expanded, so a link that a template supplies is unseen.
package wikitext
