// Finds the rows in a review page's wikitext, and adds lines to them. Package
// review describes the format.

const settings = require( './settings.js' );
const { unescape } = require( './verdict.js' );

/**
 * @param {string} text
 * @return {{sections: Map<number, Section>, loose: string}} the rows by their numbers, and the text outside them
 */
function parse( text ) {
	const sections = new Map();
	let loose = '';
	let start = 0;
	let above = { below: '' };
	for ( const part of text.split( /^(?===(?!==))/m ) ) {
		const id = /<table class="wikitable rlb-row" id="rlb-(\d+)"/.exec( part );
		const last = /<\/table>.*/.exec( part );
		if ( id && last ) {
			const close = last.index + last[ 0 ].length;
			const number = Number( id[ 1 ] );
			sections.set( number, {
				// No one can say which of two copies is meant, so neither is the bot's.
				body: sections.has( number ) ? '' : part.slice( 0, close ),
				lines: part.slice( close ).split( '\n' ).map( ( line ) => line.trim() ).filter( Boolean ),
				below: '',
				end: start + part.trimEnd().length
			} );
			above = sections.get( number );
		} else {
			above.below += part.trim();
			loose += part;
		}
		start += part.length;
	}
	return { sections, loose };
}

/**
 * @param {string} wikitext
 * @return {string[]} the titles that it links to, as the bot writes links
 */
function linksIn( wikitext ) {
	return ( wikitext.match( /\[\[:[^[\]|]+/g ) || [] ).map( ( link ) => link.slice( '[[:'.length ) );
}

/**
 * Reads what the bot has drawn.
 *
 * @param {Section} section from a revision of the bot's
 * @return {Drawing}
 */
function readDrawing( section ) {
	/** @param {RegExp} pattern */
	const find = ( pattern ) => ( pattern.exec( section.body ) || [ '', '' ] )[ 1 ];
	/** @param {string} name */
	const data = ( name ) => unescape( find( new RegExp( '^<table [^>]* data-' + name + '="([^"]*)"', 'm' ) ) );
	const articles = ( section.body.match( /<div class="rlb-articles.*/g ) || [] ).join( '' );
	const prefix = settings.target + ':';
	const [ title = '', match = '' ] = linksIn( find( /^(.*)/ ) );
	return {
		body: section.body,
		kind: data( 'correctable' ) || data( 'kind' ) === 'connect' ? 'template' : data( 'kind' ),
		title,
		target: match.startsWith( prefix ) ? match.slice( prefix.length ) : match,
		status: data( 'status' ),
		method: /** @type {Method} */ ( data( 'method' ) ),
		by: data( 'by' ),
		objectors: data( 'objectors' ).split( '|' ).filter( Boolean ),
		articles: linksIn( articles ),
		waiting: new Set( linksIn( articles.replace( /<s>.*?<\/s>/g, '' ) ) ),
		label: ( /^\* <!--\d+-->'''.*?'''/.exec( section.lines[ 0 ] ) || [ '' ] )[ 0 ]
	};
}

/**
 * Adds verdicts to rows: the first on the decision line if that is the row's
 * last line and is empty, and the others on lines of their own.
 *
 * @param {string} text
 * @param {{id: number, label: string, lines: string[]}[]} additions
 * @return {string}
 */
function append( text, additions ) {
	const { sections } = parse( text );
	const places = additions.map( ( addition ) => {
		const section = /** @type {Section} */ ( sections.get( addition.id ) );
		const empty = section.lines[ section.lines.length - 1 ] === addition.label;
		return { end: section.end, added: ( empty ? ' ' : '\n* ' ) + addition.lines.join( '\n* ' ) };
	} );
	return places.sort( ( a, b ) => b.end - a.end ).reduce(
		( result, place ) => result.slice( 0, place.end ) + place.added + result.slice( place.end ), text
	);
}

module.exports = { parse, readDrawing, append };
