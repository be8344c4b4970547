// Follows a review page's history, from the bot's latest revision to now.

const settings = require( './settings.js' );
const { say, Failure } = require( './messages.js' );
const { parse } = require( './sections.js' );
const { Standing } = require( './standing.js' );
const { fold, unsigned } = require( './verdict.js' );
const wiki = require( './wiki.js' );

/** More edits than this since the bot's last one are too much to download. */
const MAX_REVISIONS = 500;
/** Revisions with these tags bring back words that their author did not write. */
const RESTORING = [ 'mw-undo', 'mw-rollback', 'mw-manual-revert' ];

/**
 * @param {string} text
 * @param {string} other
 * @return {string[]} the lines of the text that the other lacks, or has fewer copies of
 */
function linesBeyond( text, other ) {
	/** @type {Map<string, number>} */
	const copies = new Map();
	other.split( '\n' ).forEach( ( line ) => copies.set( line, ( copies.get( line ) || 0 ) + 1 ) );
	return text.split( '\n' ).filter( ( line ) => {
		const left = copies.get( line ) || 0;
		copies.set( line, left - 1 );
		return left <= 0;
	} );
}

/** @param {string} line */
const holdsWords = ( line ) => !/^(?:\* <!--\d+-->'''[^']*''')?\s*$/.test( line );

class Ledger {
	/**
	 * @param {string} title
	 * @param {string} bot
	 */
	constructor( title, bot ) {
		this.title = title;
		this.bot = bot;
		/** @type {Map<number, Standing>} by the row's number */
		this.rows = new Map();
		/** @type {Revision|undefined} the last one read */
		this.latest = undefined;
		/** @type {Revision|undefined} the bot's last */
		this.drawn = undefined;
		/** The last revision's text outside the rows. */
		this.loose = '';
	}

	/**
	 * Reads the history as far as the revision that the browser shows. A page that
	 * the bot never wrote has no rows.
	 *
	 * @param {number} shown
	 * @return {Task<void>}
	 */
	*start( shown ) {
		const drawn = yield* wiki.latestBy( this.title, this.bot, shown );
		if ( drawn ) {
			this.read( drawn, false );
			if ( drawn.id !== shown ) {
				yield* this.refresh( shown );
			}
		}
	}

	/**
	 * Reads the revisions that are new.
	 *
	 * @param {number} [until] the last one to read
	 * @return {Task<void>}
	 */
	*refresh( until ) {
		// Mostly nothing is new, which can be seen without the text.
		if ( !until && ( yield* wiki.latestId( this.title ) ) === this.position ) {
			return;
		}
		for ( let count = 0, more = true; more; ) {
			const batch = yield* wiki.history( this.title, {
				rvdir: 'newer', rvstartid: this.position, rvendid: until, rvlimit: 50
			} );
			const users = Array.from( new Set( batch.revisions.map( ( r ) => r.user ).filter( Boolean ) ) );
			const trusted = yield* wiki.membersAmong( users, settings.groups );
			// Another refresh may have read some of them meanwhile.
			for ( const revision of batch.revisions.filter( ( r ) => r.id > this.position ) ) {
				this.read( revision, trusted.includes( revision.user ) );
			}
			more = batch.more;
			count += batch.revisions.length;
			if ( count === 0 || count > MAX_REVISIONS ) {
				throw new Failure( say( count ? 'error-history' : 'error-gone' ) );
			}
		}
	}

	get position() {
		return this.latest ? this.latest.id : 0;
	}

	/**
	 * @param {Revision} revision the next one
	 * @param {boolean} trusted whether its author may decide
	 */
	read( revision, trusted ) {
		const { sections, loose } = parse( revision.text );
		if ( revision.user === this.bot && !revision.hidden ) {
			this.drawn = revision;
			this.rows = new Map( Array.from( sections, ( [ id, section ] ) => [ id, new Standing( section ) ] ) );
		} else {
			const edit = {
				id: revision.id,
				user: revision.user,
				trusted,
				restoring: revision.tags.some( ( tag ) => RESTORING.includes( tag ) ),
				erasing: linesBeyond( this.latest ? this.latest.text : '', revision.text ).some( holdsWords )
			};
			const outside = linesBeyond( trusted ? loose : '', this.loose )
				.map( ( line ) => fold( unsigned( line, revision.user ) ) ).join( '\n' );
			for ( const [ id, row ] of this.rows ) {
				if ( revision.hidden || revision.parent !== this.position ) {
					row.miss();
				}
				row.read( sections.get( id ), edit );
				if ( outside && outside.includes( fold( row.drawn.title ) ) ) {
					row.doubt( edit.user );
				}
			}
		}
		this.loose = loose;
		this.latest = revision;
	}
}

module.exports = { Ledger };
