// The tool in articles, drafts and the edit form: it goes through the red links
// that have a match, and makes one edit of those that the editor accepts.

const settings = require( './settings.js' );
const changes = require( './changes.js' );
const { Dialog } = require( './dialog.js' );
const { savedPage, editForm } = require( './editable.js' );
const { say, explain } = require( './messages.js' );
const service = require( './service.js' );
const { run } = require( './task.js' );
const { diff, message } = require( './widgets.js' );

/** @param {Suggestion} s */
const pairOf = ( s ) => s.title + ' → ' + ( s.local || s.match );
/** @param {string} text */
const plain = ( text ) => $( '<span>' ).text( text );

/** @type {Map<string, boolean>} whether a pair is accepted; kept when the tool is closed and opened again */
const answers = new Map();
/** @type {Tool|undefined} */
let current;

/**
 * @param {string} title
 * @return {JQuery} the red links to it on the page
 */
function redLinks( title ) {
	return $( '.mw-parser-output a.new' ).filter( ( _, a ) => {
		const href = /** @type {HTMLAnchorElement} */ ( a ).href;
		// Parsoid has the title in the path, and the older parser in the query.
		const path = href.split( '?' )[ 0 ];
		const name = title.replace( / /g, '_' );
		return mw.util.getParamValue( 'title', href ) === name || path.endsWith( '/' + mw.util.wikiUrlencode( name ) );
	} );
}

class Tool {
	/** @param {string} page */
	constructor( page ) {
		this.page = page;
		this.editable = $( '#wpTextbox1' ).length ? editForm() : savedPage( page );
		/** @type {string|undefined} the one that the suggestions are for */
		this.text = undefined;
		this.refusal = '';
		/** @type {Suggestion[]} */
		this.suggestions = [];
		this.dialog = new Dialog( 'docked', () => this.unmark() );
		this.attempt( () => this.begin() );
	}

	/** @param {() => Task<void>} step which the editor may try again if it fails */
	attempt( step ) {
		run( step() ).catch( ( error ) => this.dialog.ask( {
			$title: plain( say( 'tool' ) ),
			$notice: message( 'error', explain( error ) ),
			yes: { label: say( 'retry' ), act: () => this.attempt( step ) }
		} ) );
	}

	/**
	 * Gets suggestions for the text as it is now.
	 *
	 * @return {Task<boolean>} whether it had changed
	 */
	*update() {
		const { text, refusal } = yield* this.editable.read();
		this.refusal = refusal;
		if ( text === this.text ) {
			return false;
		}
		this.suggestions = yield* service.suggest( text, this.page );
		this.text = text;
		return true;
	}

	/** @return {Task<void>} */
	*begin() {
		yield* this.update();
		if ( this.suggestions.length === 0 ) {
			this.dialog.ask( { $title: plain( say( 'tool' ) ), $notice: message( 'notice', say( 'tool-nothing' ) ) } );
		} else {
			yield* this.show( this.suggestions.findIndex( ( s ) => !answers.has( pairOf( s ) ) ) );
		}
	}

	unmark() {
		$( '.rlb-link' ).removeClass( 'rlb-link' ).removeAttr( 'data-answer aria-current' ).off( '.rlb' );
	}

	/** @param {Suggestion} [shown] */
	mark( shown ) {
		this.unmark();
		if ( !this.dialog.open ) {
			return;
		}
		this.suggestions.forEach( ( s, index ) => redLinks( s.title ).addClass( 'rlb-link' )
			.attr( { 'data-answer': String( answers.get( pairOf( s ) ) ), 'aria-current': String( s === shown ) } )
			.on( 'click.rlb', ( event ) => {
				event.preventDefault();
				if ( this.dialog.question ) {
					this.dialog.wait();
					this.attempt( () => this.show( index ) );
				}
			} ) );
		$( '.rlb-link[aria-current=true]' ).slice( 0, 1 ).each( ( _, a ) => a.scrollIntoView( { block: 'nearest' } ) );
	}

	/**
	 * @param {number} index of a suggestion; past the last or -1, the diff is shown
	 * @return {Task<void>}
	 */
	*show( index ) {
		const s = this.suggestions[ index ];
		if ( !s ) {
			yield* this.confirm();
			return;
		}
		const opening = yield* service.opening( s );
		/** @param {boolean} accepted */
		const answer = ( accepted ) => () => {
			answers.set( pairOf( s ), accepted );
			this.attempt( () => this.show( index + 1 ) );
		};
		const $match = $( '<a>' ).attr( { href: opening.url, target: '_blank' } )
			.text( s.local || settings.target + ':' + s.match );
		const chance = say( 'chance', Math.min( Math.round( 100 * s.probability ), 99 ) );
		const doubts = ( s.confident ? [] : [ say( 'unsure' ) ] ).concat( s.doubts || [] );
		const accepted = this.accepted().length;
		this.dialog.ask( {
			$title: plain( s.title + ' → ' ).append( $match ),
			subtitle: say( 'progress', index + 1, this.suggestions.length ) + ( s.local ? ' · ' + say( 'tool-local' ) : '' ),
			$notice: doubts.length ? message( 'warning', doubts.join( ' ' ) ) : undefined,
			$content: $( '<div>' ).append(
				$( '<p>' ).attr( { lang: s.local ? settings.source : settings.target, dir: 'auto' } ).text( opening.text ),
				$( '<p>' ).addClass( 'rlb-reasons' ).text( [ chance, ...s.reasons || [] ].join( '; ' ) ),
				diff( this.text || '', s.replacements.slice( 0, 1 ) )
			),
			yes: { label: say( 'accept' ), act: answer( true ) },
			no: { label: say( 'skip' ), act: answer( false ) },
			other: accepted ? { label: say( 'finish', accepted ), act: () => this.attempt( () => this.confirm() ) } : undefined
		} );
		this.mark( s );
	}

	accepted() {
		return this.suggestions.filter( ( s ) => answers.get( pairOf( s ) ) );
	}

	replacements() {
		return this.accepted().flatMap( ( s ) => s.replacements ).sort( ( a, b ) => a.offset - b.offset );
	}

	/**
	 * Shows the diff of all that was accepted.
	 *
	 * @param {string} [warning]
	 * @return {Task<void>}
	 */
	*confirm( warning ) {
		yield* this.update();
		const count = this.accepted().length;
		const notice = this.refusal || warning || ( count ? '' : say( 'tool-none' ) );
		const write = { label: this.editable.action, act: () => this.attempt( () => this.write() ) };
		this.dialog.ask( {
			$title: plain( say( 'tool-diff', count ) ),
			$notice: notice ? message( 'warning', notice ) : undefined,
			$content: diff( this.text || '', this.replacements() ),
			yes: count && !this.refusal ? write : undefined,
			other: { label: say( 'back' ), act: () => this.attempt( () => this.show( 0 ) ) }
		} );
		this.mark();
	}

	/** @return {Task<void>} */
	*write() {
		if ( ( yield* this.update() ) || this.refusal ) {
			yield* this.confirm( say( 'redrawn' ) );
			return;
		}
		const summary = say( 'summary-tool', this.accepted().map( pairOf ).join( '; ' ) );
		yield* this.editable.write( changes.replace( this.text || '', this.replacements() ), summary );
		answers.clear();
		this.dialog.close();
	}
}

/** Opens the tool, unless it is open. */
function open() {
	if ( !current || !current.dialog.open ) {
		current = new Tool( mw.config.get( 'wgPageName' ).replace( /_/g, ' ' ) );
	}
}

module.exports = { open };
