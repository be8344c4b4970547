// Writes verdicts as the bot reads them, and reads the plainest of those that
// editors type. Whatever is not understood here counts as doubt, so this reader
// may know less than the bot's.

const settings = require( './settings.js' );

/** The letters of a reason that the bot keeps. */
const MAX_REASON = 250;
const MAX_TITLE_BYTES = 255;
/** A longer line is no plain verdict, and is not worth the time to read. */
const MAX_LINE = 4000;

// ES2016 has no literal for Unicode properties, though browsers know them.
const NOT_PLAIN = new RegExp( '^,|,$|\\ufe0f|[^\\p{L}\\p{Nd}\\p{M} ,]', 'gu' );
const SIGN = new RegExp( '[^\\p{L}\\p{N}\\p{M}\\s]', 'gu' );
const DASH_BEFORE_WORD = new RegExp( '[-–—]+ ?(?=\\p{L})', 'gu' );
const SPACE = new RegExp( '[\\s\\p{Cc}\\p{Cs}\\ufffd\\ufffe\\uffff]+', 'gu' );

/** @param {string} text */
const tidy = ( text ) => text.replace( SPACE, ' ' ).trim().normalize();

/**
 * @param {string} typed
 * @return {string} the reason as the bot will keep it
 */
function cleanReason( typed ) {
	return Array.from( tidy( typed ) ).slice( 0, MAX_REASON ).join( '' ).trim();
}

/** @param {string} kind */
const prefixOf = ( kind ) => kind === 'local' ? '' : settings.target + ':';

/**
 * Reads a title as people paste it: bare, with its prefix, as a link or as an address.
 *
 * @param {string} typed
 * @param {string} kind the row's
 * @return {{title: string, problem?: string}} the problem is a message's key
 */
function cleanTitle( typed, kind ) {
	const wiki = kind === 'local' ? settings.source : settings.target;
	let title = tidy( typed ).replace( /^\[\[(.*)\]\]$/, '$1' );
	if ( /^https?:\/\//i.test( title ) ) {
		const address = /^https?:\/\/([a-z-]+)\.(?:m\.)?wikipedia\.org\/wiki\/([^?]+)/.exec( title );
		if ( !address || address[ 1 ] !== wiki ) {
			return { title: '', problem: 'title-elsewhere' };
		}
		title = address[ 2 ];
	}
	try {
		title = title.replace( /(?:%[\da-f]{2})+/gi, decodeURIComponent );
	} catch ( error ) {
		return { title: '', problem: 'title-invalid' };
	}
	title = tidy( title.replace( /[\u200e\u200f\u202a-\u202e]/g, '' ).replace( /[_\u180e]/g, ' ' ) ).replace( /^: ?/, '' );
	const prefix = () => title.includes( ':' ) ? title.split( ':' )[ 0 ].trim().toLowerCase() : '';
	if ( prefix() === wiki ) {
		title = title.slice( title.indexOf( ':' ) + 1 ).trim();
	}
	if ( title.includes( '#' ) ) {
		return { title: '', problem: 'title-section' };
	}
	const forbidden = /^$|^:|[[\]{}<>|]|~{3}|%[\da-f]{2}|&[\da-z\u0080-\uffff]+;|(?:^|\/)\.\.?(?:\/|$)/i;
	if ( forbidden.test( title ) || new TextEncoder().encode( title ).length > MAX_TITLE_BYTES ) {
		return { title: '', problem: 'title-invalid' };
	}
	if ( settings.prefixes.split( '|' ).includes( prefix() ) ) {
		return { title: '', problem: 'title-elsewhere' };
	}
	return { title };
}

/**
 * @param {Statement} statement with a clean reason or correction
 * @param {string} kind the row's
 * @return {string} wikitext
 */
function write( statement, kind ) {
	if ( statement.correction ) {
		// The bot passes over emphasis and emoji selectors, unless they are encoded.
		const title = statement.correction.replace( /'(?=')/g, '%27' ).replace( /\ufe0f/g, encodeURIComponent );
		return '[[:' + prefixOf( kind ) + title + ']]';
	}
	const word = settings.words[ statement.method || statement.verdict ];
	if ( statement.reason ) {
		return word + ': ' + statement.reason.replace( NOT_PLAIN, ( sign ) => '&#' + sign.codePointAt( 0 ) + ';' );
	}
	return word;
}

/**
 * The user's own signature is not used, since it may hold words of its own.
 *
 * @param {string} user
 * @return {string} what follows a verdict; the wiki turns the tildes into the time
 */
function signature( user ) {
	return ' --[[User:' + user + '|' + user + ']] ' + '~'.repeat( 5 );
}

/**
 * Cuts off a signature: links to the author's pages, and at most a time after them.
 *
 * @param {string} line
 * @param {string} user
 * @return {string}
 */
function unsigned( line, user ) {
	const link = '\\[\\[[^[\\]|]+[:/]' + user.replace( /[\\^$.*+?()[\]{}|]/g, '\\$&' ) + '(?:\\|[^[\\]]*)?\\]\\]';
	const time = '(?:\\d[^[\\]<>]{8,36}\\(\\w+\\))?';
	const signed = new RegExp( ' ?(?:--|[—–])? ?(?:' + link + '[ ()·|]*)+' + time + '$' );
	return line.length > MAX_LINE ? line : line.replace( signed, '' );
}

/**
 * @param {string} wikitext
 * @return {string} with numbered characters spelt out
 */
function unescape( wikitext ) {
	return wikitext.replace( /&#(\d{1,6});/g, ( _, code ) => String.fromCodePoint( Number( code ) ) );
}

/**
 * @param {string} said a line without its signature
 * @param {string} kind the row's
 * @return {Statement|undefined}
 */
function read( said, kind ) {
	const link = /^\[\[:([^[\]|]+)\]\]$/.exec( said );
	if ( link && [ 'template', 'local' ].includes( kind ) && link[ 1 ].startsWith( prefixOf( kind ) ) ) {
		const correction = cleanTitle( link[ 1 ], kind ).title;
		return correction ? { verdict: 'approve', correction } : undefined;
	}
	const lower = said.toLowerCase().replace( /[.!]$/, '' );
	/** @param {string} name */
	const is = ( name ) => settings.synonyms[ name ].split( '|' ).includes( lower );
	for ( const verdict of /** @type {Verdict[]} */ ( [ 'approve', 'reject', 'undo' ] ) ) {
		if ( is( verdict ) ) {
			return { verdict };
		}
	}
	const method = kind === 'local' && /** @type {Method[]} */ ( [ 'respell', 'redirect' ] ).find( is );
	if ( method ) {
		return { verdict: 'approve', method };
	}
	const rest = said.slice( settings.words.reject.length );
	if ( lower.startsWith( settings.words.reject ) && /^[:,]/.test( rest ) ) {
		return { verdict: 'reject', reason: unescape( rest.slice( 1 ).trim() ) };
	}
	return undefined;
}

/**
 * @param {string} said
 * @return {boolean} whether it holds a word that the bot could take for a "no"
 */
function mayReject( said ) {
	// The bot forgives Latin letters that look like Cyrillic ones, and a dash before words is punctuation.
	const words = ( /** @type {string} */ text ) => ' ' + text.toLowerCase()
		.replace( /[aeio]/g, ( latin ) => 'аеіо'[ 'aeio'.indexOf( latin ) ] )
		.replace( /''+|<\/?\w+>|\ufe0f/g, '' ).replace( DASH_BEFORE_WORD, ' ' )
		.replace( SIGN, ' $& ' ).replace( /\s+/g, ' ' ).trim() + ' ';
	const text = words( said );
	return settings.synonyms.reject.split( '|' ).some( ( word ) => text.includes( words( word ) ) );
}

/**
 * Evens out the ways to type a title, so that it can be looked for in a sentence.
 *
 * @param {string} wikitext
 * @return {string}
 */
function fold( wikitext ) {
	const plain = unescape( wikitext ).replace( /<(s|del|strike)>[^<]*<\/\1>|<\/?\w+>|''+|\ufe0f/gi, '' );
	return tidy( plain.replace( /_/g, ' ' ) ).toLowerCase();
}

/**
 * @param {string} said a plain approval
 * @return {boolean} whether it cannot be taken for agreement with another editor
 */
const isFirm = ( said ) => settings.synonyms.firm.split( '|' ).includes( said.toLowerCase().replace( /[.!]$/, '' ) );

module.exports = {
	MAX_REASON, cleanReason, cleanTitle, write, signature, unsigned, unescape, read, mayReject, fold, isFirm
};
