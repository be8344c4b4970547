// Package review writes the pages on which editors decide, and reads their
// decisions back. It is text in and text out; package pagesync does the talking.
//
// # Format, version 2
//
// A page starts with a [Stamp]. A row is a section, so that it has an edit link
// of its own, and it uses no template:
//
//	=== [[:Вельмар]] → [[:en:Velmar]] ===
//	<table class="wikitable rlb-row" id="rlb-17" data-kind="template" data-status="approved" ...>
//	... the evidence, or the decision ...
//	<div class="rlb-articles">Статті: [[:Норланд]] · <s>[[:Міст]]</s></div>
//	<div class="rlb-ready">the template, as text</div>
//	</td></tr></table>
//	* <!--17-->'''Рішення:''' так
//	: <span class="rlb-by">Author (diff):</span> their words, as text
//
// The body ends with the table, and is the bot's. The tail is the editors'. Its
// place for verdicts is the decision line, and any other line that starts with
// a single star. All else is discussion, which the bot writes back as the last
// line shows. In an archive, a row's body is one line of a table.
//
// Version 1 has no stamp and no discussion, and its archives have five columns
// and no row numbers. The same code reads both.
//
// # Whose decision
//
// A page is never believed as it stands. A [Reader] takes it revision by
// revision, and words belong to the author of the revision that added them.
// Starting is hard and stopping is easy:
//
//   - A "yes" counts only if it is plain, in its place, typed by a trusted
//     editor on the row as the bot wrote it, and while nobody else's "no" stands.
//   - A trusted editor's plain "no" in its place counts on any row.
//   - Any other words of theirs put an approved row on hold, unless they are
//     plain agreement. So does a gap in the history.
//
// Every remark is kept with its proposal, and pages are drawn from proposals, so
// blanking a page loses nothing.
package review
