/** What the gadget command writes in place of SETTINGS. */
declare const SETTINGS: Settings;

interface Settings {
	/** Empty means the user under whose page the review pages are. */
	bot: string;
	target: string;
	groups: string[];
	words: Record<string, string>;
	messages: Record<string, string>;
	css: string;
}

type Verdict = 'approve' | 'reject' | 'correct' | 'undo';

interface Row {
	id: number;
	/** Not yet saved. */
	choice: Verdict | '';
	saved: Verdict | '';
	/** The page holds a mark for it. */
	marked: boolean;
	$table: JQuery;
	$tools: JQuery;
	$input: JQuery;
	$apply: JQuery;
}

interface Revision {
	id: number;
	time: string;
	/** When it was fetched. */
	read: string;
	text: string;
}

/** The text "old" occurs "of" times, and the occurrences numbered in "at" become "new". */
interface Change {
	old: string;
	new: string;
	at: number[];
	of: number;
}

/** One line of the bot's page of edits. */
interface RowEdits {
	id: number;
	title: string;
	target: string;
	articles: { title: string; changes: Change[] }[];
}
