// Package review writes the pages on which editors decide, and reads their
// decisions back. It is text in and text out; package pagesync does the talking.
//
// # Format, version 1
//
// A row is a section, so that it has an edit link of its own, and it uses no
// template:
//
//	=== [[:Вельмар]] → [[:en:Velmar]] ===
//	<table class="wikitable rlb-row" id="rlb-17" ...>
//	... the evidence ...
//	<div class="rlb-articles">[[:Норланд]], [[:Міст]]</div>
//	<div class="rlb-ready">the template, as text</div>
//	</table>
//	* <!--17-->'''Рішення:''' так
//
// Everything from the last line on is the editors'; each line there is a mark.
// The rest is the body, which is the bot's. The heading, the articles and the
// ready template are the terms: what an approval agrees to.
//
// # Whose decision
//
// The page is never believed as it stands. A [Ledger] reads it revision by
// revision, and a mark belongs to the author of the revision that first held
// it. It counts if that author is trusted, and if nobody else had changed the
// row's body since the bot wrote it. Decisions then live in the store, and the
// page is drawn from there, so blanking it loses nothing.
package review
