// Asks the bot's web service about a text. The service answers from dumps, which
// may be a month old, so its answers are checked against both wikis.

const settings = require( './settings.js' );
const { say, Failure } = require( './messages.js' );
const { wait } = require( './task.js' );
const wiki = require( './wiki.js' );

/** An editor looks at every suggestion, so any that is likelier right than wrong is shown. */
const MIN_PROBABILITY = 0.5;
/** In milliseconds. */
const TIMEOUT = 30000;
/** The letters of an article's opening that are shown. */
const MAX_OPENING = 400;

/** @type {Record<number, string>} by the HTTP status */
const MESSAGES = { 413: 'service-large', 429: 'service-busy' };

/**
 * @param {string} text
 * @param {string} page
 * @return {Task<{results?: Suggestion[], changes?: (Replacement & {title: string})[]}>}
 */
function* rewrite( text, page ) {
	let status = 0;
	try {
		const response = yield* wait( fetch( settings.service + '/api/v1/rewrite', {
			method: 'POST',
			body: JSON.stringify( { text, page, min_probability: MIN_PROBABILITY } ),
			credentials: 'omit',
			referrerPolicy: 'no-referrer',
			signal: AbortSignal.timeout( TIMEOUT )
		} ) );
		status = response.status;
		if ( response.ok ) {
			return yield* wait( response.json() );
		}
	} catch ( error ) {
		// To an editor, no answer and a garbled one are the same.
	}
	throw new Failure( say( MESSAGES[ status ] || 'service-down' ) );
}

/**
 * @param {Suggestion[]} suggestions
 * @return {Task<Suggestion[]>} those whose link is still red, and whose match still will do
 */
function* stillTrue( suggestions ) {
	const locals = suggestions.flatMap( ( s ) => s.local || [] );
	const here = yield* wiki.queryEach( 'titles', suggestions.map( ( s ) => s.title ).concat( locals ), { prop: 'info' } );
	const there = yield* wiki.queryEach( 'titles', suggestions.filter( ( s ) => !s.local ).map( ( s ) => s.match ), {
		prop: 'info|pageprops|langlinks', ppprop: 'disambiguation', lllang: settings.source, lllimit: 'max'
	}, settings.targetApi );
	const existing = new Set( here.filter( ( page ) => !page.missing ).map( ( page ) => page.title ) );
	const usable = new Set( there
		.filter( ( page ) => !page.missing && !page.redirect && !page.pageprops && !page.langlinks )
		.map( ( page ) => page.title ) );
	return suggestions.filter( ( s ) => !existing.has( s.title ) )
		.filter( ( s ) => s.local ? existing.has( s.local ) : usable.has( s.match ) );
}

/**
 * @param {string} text
 * @param {string} page
 * @return {Task<Suggestion[]>} one for each red title, in the text's order
 */
function* suggest( text, page ) {
	const reply = yield* rewrite( text, page );
	const changes = reply.changes || [];
	const suggestions = ( reply.results || [] )
		.map( ( result ) => Object.assign( result, { replacements: changes.filter( ( c ) => c.title === result.title ) } ) )
		.filter( ( s ) => s.replacements.length > 0 )
		.sort( ( a, b ) => a.replacements[ 0 ].offset - b.replacements[ 0 ].offset );
	return yield* stillTrue( suggestions );
}

/**
 * @param {Suggestion} suggestion
 * @return {Task<{text: string, url: string}>} the start of the suggested article, as plain text
 */
function* opening( suggestion ) {
	const title = suggestion.local || suggestion.match;
	const api = suggestion.local ? undefined : settings.targetApi;
	const reply = yield* wiki.query( { action: 'parse', page: title, section: 0, prop: 'text', redirects: true }, api );
	// A document made this way runs no script and loads nothing.
	const $page = $( new DOMParser().parseFromString( reply.parse.text, 'text/html' ).body );
	$page.find( 'table, style, sup, .noprint, #coordinates' ).remove();
	const text = $page.find( 'p' ).text().trim();
	return {
		text: text.length > MAX_OPENING ? text.slice( 0, MAX_OPENING ).replace( /\S{0,20}$/, '…' ) : text,
		url: api ? api.replace( /api\.php$/, 'index.php?' + $.param( { title } ) ) : mw.util.getUrl( title )
	};
}

module.exports = { suggest, opening };
