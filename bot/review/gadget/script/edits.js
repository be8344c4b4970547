// The edits that approved rows call for, and which of them are made. That is
// read from the articles themselves, so it holds in any tab and for any editor.

const changes = require( './changes.js' );
const { say } = require( './messages.js' );
const wiki = require( './wiki.js' );

/** How many of an article's latest revisions are searched for an edit that was taken back. */
const MAX_LOOK_BACK = 20;
/** The milliseconds between two surveys, for each page of the last one beyond those that take a single request. */
const REST_PER_PAGE = 40;

/** @param {Job} job */
const keyOf = ( job ) => job.id + '|' + job.page;

class Edits {
	/** @param {Ledger} ledger */
	constructor( ledger ) {
		this.ledger = ledger;
		/** @type {Map<number, RowEdits>} */
		this.rows = new Map();
		/** @type {Revision|undefined} the drawing of the review page that they were read for */
		this.drawn = undefined;
		/** @type {Set<string>} */
		this.done = new Set();
		/** The time before which no survey starts. */
		this.nextSurvey = 0;
	}

	/**
	 * Brings the review page and its edits up to date. Anyone can change the page
	 * of edits, so only the bot's own revision is read.
	 *
	 * @return {Task<void>}
	 */
	*refresh() {
		yield* this.ledger.refresh();
		const drawn = this.ledger.drawn;
		if ( drawn !== this.drawn ) {
			const revision = yield* wiki.latestBy( this.ledger.title + '/edits', this.ledger.bot );
			const rows = ( revision && revision.text.match( /^\{.*\}$/gm ) || [] ).map( ( line ) => JSON.parse( line ) );
			this.rows = new Map( rows.map( ( row ) => [ row.id, row ] ) );
			this.drawn = drawn;
		}
	}

	/** The time until which the bot has seen the articles. */
	get since() {
		return /** @type {Revision} */ ( this.drawn ).time;
	}

	/**
	 * @param {number} id a row's
	 * @param {Method} method
	 * @return {Job[]} what approving the row's drawn target would call for
	 */
	offered( id, method ) {
		const row = this.ledger.rows.get( id );
		const edits = this.rows.get( id );
		if ( !row || !edits || edits.title !== row.drawn.title || edits.target !== row.drawn.target ) {
			return [];
		}
		const about = { id, title: edits.title, target: edits.target };
		if ( method === 'redirect' ) {
			return edits.redirect ? [ Object.assign( { page: edits.title, changes: [], create: edits.redirect }, about ) ] : [];
		}
		// The row is what was approved, and the page of edits may be a run behind it.
		return ( edits.articles || [] ).filter( ( page ) => row.drawn.waiting.has( page.title ) )
			.concat( edits.navboxes || [] )
			.map( ( page ) => Object.assign( {
				page: page.title, changes: method === 'respell' && page.respelt || page.changes || []
			}, about ) )
			.filter( ( job ) => job.changes.length > 0 );
	}

	/**
	 * @param {number} id a row's
	 * @return {Job[]} none unless it is certainly approved
	 */
	jobs( id ) {
		const row = this.ledger.rows.get( id );
		return row && row.applicable ? this.offered( id, row.method ) : [];
	}

	/** @param {Job} job */
	isDone( job ) {
		return this.done.has( keyOf( job ) );
	}

	/**
	 * @param {number[]} ids of rows
	 * @return {string[]} the pages that they still have to edit, in their order
	 */
	pagesLeft( ids ) {
		const jobs = ids.flatMap( ( id ) => this.jobs( id ) ).filter( ( job ) => !this.isDone( job ) );
		return Array.from( new Set( jobs.map( ( job ) => job.page ) ) );
	}

	allJobs() {
		return Array.from( this.ledger.rows.keys() ).flatMap( ( id ) => this.jobs( id ) );
	}

	/**
	 * Notes whether a page's text shows a job done.
	 *
	 * @param {Job} job
	 * @param {string} text
	 */
	inspect( job, text ) {
		if ( job.create || !changes.fit( text, job.changes ) && changes.made( text, job.changes ) > 0 ) {
			this.done.add( keyOf( job ) );
		} else {
			this.done.delete( keyOf( job ) );
		}
	}

	/**
	 * Finds the jobs that have been done since the bot drew the page. This only
	 * feeds the counts, since each page is read before its edit, so a long survey is
	 * not repeated at once.
	 *
	 * @return {Task<void>}
	 */
	*survey() {
		if ( Date.now() < this.nextSurvey ) {
			return;
		}
		const pages = this.pagesLeft( Array.from( this.ledger.rows.keys() ) );
		this.nextSurvey = Date.now() + ( pages.length - wiki.BATCH ) * REST_PER_PAGE;
		const texts = yield* wiki.editedSince( pages, this.since );
		for ( const job of this.allJobs() ) {
			const text = texts.get( job.page );
			if ( text !== undefined ) {
				this.inspect( job, text );
			}
		}
	}

	/**
	 * Works out one edit of a page, for all the rows that are approved at this moment.
	 *
	 * @param {string} page
	 * @return {Task<Plan>}
	 */
	*plan( page ) {
		const source = yield* wiki.open( page );
		const text = source.latest ? source.latest.text : '';
		const earlier = source.latest && source.latest.time >= this.since ?
			( yield* wiki.history( page, { rvend: this.since, rvlimit: MAX_LOOK_BACK } ) ).revisions : [];
		const deleter = source.latest ? undefined : yield* wiki.deletedSince( page, this.since );
		// The rows are read last, to leave the least time for a "no" to slip in.
		yield* this.refresh();
		/** @type {Job[]} */
		const jobs = [];
		const notes = [];
		for ( const job of this.allJobs().filter( ( each ) => each.page === page ) ) {
			if ( source.latest ) {
				this.inspect( job, text );
			}
			const made = changes.made( text, job.changes );
			const lastMade = earlier.findIndex( ( revision ) => changes.made( revision.text, job.changes ) > made );
			const opponent = lastMade > 0 ? earlier[ lastMade - 1 ].user || '?' : deleter;
			if ( this.isDone( job ) ) {
				continue;
			} else if ( opponent ) {
				notes.push( say( 'taken-back', opponent, job.title ) );
			} else if ( job.create || changes.fit( text, job.changes ) ) {
				jobs.push( job );
			} else {
				notes.push( say( 'changed', page ) );
			}
		}
		const replacements = jobs.length && jobs[ 0 ].create ?
			[ { offset: 0, old: '', new: jobs[ 0 ].create } ] :
			changes.locate( text, jobs.flatMap( ( job ) => job.changes ) );
		return { source, text, jobs, replacements, notes: Array.from( new Set( notes ) ) };
	}

	/**
	 * @param {Plan} plan
	 * @return {Task<void>}
	 */
	*save( plan ) {
		const pairs = plan.jobs.map( ( job ) => job.title + ' → ' + job.target ).join( '; ' );
		const text = changes.replace( plan.text, plan.replacements );
		yield* wiki.save( plan.source, text, say( 'summary-apply', this.ledger.title, pairs ) );
		plan.jobs.forEach( ( job ) => this.done.add( keyOf( job ) ) );
	}
}

module.exports = { Edits };
