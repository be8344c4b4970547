/** The module that the gadget command writes for a wiki. */
declare const settings: {
	/** Empty means the user under whose page the review pages are. */
	bot: string;
	/** Language codes. */
	source: string;
	target: string;
	targetApi: string;
	/** The web service's address, if there is one. */
	service: string;
	groups: string[];
	/** The usual word for each verdict and method. */
	words: Record<string, string>;
	/** All their words, in lower case and separated by "|". */
	synonyms: Record<string, string>;
	/** Namespaces and interwiki prefixes, in lower case and separated by "|". */
	prefixes: string;
	messages: Record<string, string>;
	css: string;
};
export = settings;
