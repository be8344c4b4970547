type Edits = import( './edits.js' ).Edits;
type Ledger = import( './ledger.js' ).Ledger;
type Review = import( './review.js' ).Review;
type Row = import( './row.js' ).Row;
type Standing = import( './standing.js' ).Standing;

/** What an async function would be; see task.js. */
type Task<T> = Generator<PromiseLike<unknown>, T, unknown>;

type Params = Record<string, string | string[] | number | boolean | undefined>;

interface Revision {
	id: number;
	parent: number;
	time: string;
	user: string;
	tags: string[];
	text: string;
	/** Its text or its author cannot be read. */
	hidden: boolean;
}

/** A page as it was read for an edit. */
interface Source {
	title: string;
	latest?: Revision;
	/** When it was read. */
	read: string;
	/** Why the user may not edit it, if so. */
	refusal: string;
}

type Verdict = 'approve' | 'reject' | 'undo';
/** How a link to an article with another title is put right. Empty means by mending the link. */
type Method = '' | 'respell' | 'redirect';
type Choice = Verdict | 'correct' | 'respell' | 'redirect';

/** One line in the place for verdicts. */
interface Statement {
	verdict: Verdict;
	method?: Method;
	correction?: string;
	reason?: string;
}

/** A row's wikitext. */
interface Section {
	/** The heading and the table, which are the bot's. */
	body: string;
	/** The decision line and what follows it. */
	lines: string[];
	/** The sections between it and the next row. */
	below: string;
	/** Where its text ends in the page. */
	end: number;
}

/** A row as the bot drew it. */
interface Drawing {
	body: string;
	/** What a correction names: 'template' for a foreign article, 'local' for one of this wiki. Other kinds take none. */
	kind: string;
	title: string;
	target: string;
	status: string;
	method: Method;
	/** Who made the decision in force. */
	by: string;
	objectors: string[];
	articles: string[];
	/** The articles that are not struck out as done. */
	waiting: Set<string>;
	/** The decision line without a verdict. */
	label: string;
}

interface Approval {
	target: string;
	method: Method;
	user: string;
}

/** What the rows need to know of a revision. */
interface Edit {
	id: number;
	user: string;
	/** Its author may decide. */
	trusted: boolean;
	/** It puts an earlier state of the page back. */
	restoring: boolean;
	/** It takes words out somewhere, so an unsigned "yes" may only have been moved. */
	erasing: boolean;
}

interface Line {
	text: string;
	trusted: boolean;
}

/** Words that the bot has not read yet. */
interface Remark {
	user: string;
	revision: number;
	text: string;
	trusted: boolean;
}

/** A decision that is not saved yet. */
interface Draft {
	choice: Choice;
	/** The reason, or the corrected title. */
	typed: string;
	/** The row as the editor saw it. */
	terms: string;
	version: string;
	/** The editor means to overrule what they saw. */
	insisted: boolean;
	/** The page's revision to which it was last sent. */
	sentAfter?: number;
}

/** The text "old" occurs "of" times, and the occurrences numbered in "at" become "new". */
interface Change {
	old: string;
	new: string;
	at: number[];
	of: number;
}

interface Replacement {
	offset: number;
	old: string;
	new: string;
}

interface PageEdits {
	title: string;
	changes?: Change[];
	respelt?: Change[];
}

/** One line of the bot's page of edits. */
interface RowEdits {
	id: number;
	title: string;
	target: string;
	articles?: PageEdits[];
	navboxes?: PageEdits[];
	redirect?: string;
}

/** What one row calls for on one page. */
interface Job {
	id: number;
	title: string;
	target: string;
	page: string;
	changes: Change[];
	/** The text of the page, if it is to be created. */
	create?: string;
}

/** One edit, for all the rows that it serves. */
interface Plan {
	source: Source;
	text: string;
	jobs: Job[];
	replacements: Replacement[];
	/** Why other jobs on the page cannot be done. */
	notes: string[];
}

interface Answer {
	label: string;
	act: () => void;
}

interface Question {
	$title: JQuery;
	subtitle?: string;
	$notice?: JQuery;
	$content?: JQuery;
	yes?: Answer;
	no?: Answer;
	other?: Answer;
}

/** The web service's answer for one red title. */
interface Suggestion {
	title: string;
	match: string;
	/** This wiki's article on the match, if it has one. */
	local?: string;
	probability: number;
	confident?: boolean;
	reasons?: string[];
	doubts?: string[];
	replacements: Replacement[];
}

/** A text that the tool in articles can change. */
interface Editable {
	/** The label of the button that writes it. */
	action: string;
	read(): Task<{ text: string; refusal: string }>;
	write( text: string, summary: string ): Task<void>;
}
