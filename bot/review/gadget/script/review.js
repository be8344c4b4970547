// A review page with the gadget on it: the keys, the bar, and saving decisions.

const settings = require( './settings.js' );
const { ApplyDialog } = require( './apply.js' );
const { Cursor } = require( './cursor.js' );
const drafts = require( './drafts.js' );
const { Edits } = require( './edits.js' );
const { Ledger } = require( './ledger.js' );
const { say, explain, Failure } = require( './messages.js' );
const { Row } = require( './row.js' );
const { append } = require( './sections.js' );
const { run } = require( './task.js' );
const verdicts = require( './verdict.js' );
const { button, dispatchKey } = require( './widgets.js' );
const wiki = require( './wiki.js' );

/** How often other editors' decisions are looked for, in milliseconds. */
const POLL_INTERVAL = 20000;
/** How often a save is tried while others keep editing the page. */
const SAVE_ATTEMPTS = 4;

/** @param {HTMLElement} table */
const idOf = ( table ) => Number( table.id.replace( 'rlb-', '' ) );

class Review {
	/**
	 * @param {Ledger} ledger read as far as the revision that the browser shows
	 * @param {HTMLElement[]} tables
	 */
	constructor( ledger, tables ) {
		this.ledger = ledger;
		this.shown = ledger.position;
		this.user = mw.config.get( 'wgUserName' ) || '';
		this.edits = new Edits( ledger );
		this.drafts = drafts.load();
		/** Saving or applying is under way. */
		this.busy = false;
		/** The apply dialog is open or about to be, and the keys are meant for it. */
		this.applying = false;
		/** @type {Row[]} */
		this.rows = tables.map( ( table ) => new Row( this, table, idOf( table ) ) );

		this.$save = button( '', 'save', () => this.work( this.save() ), true );
		this.$apply = button( '', 'apply', () => this.apply() );
		this.$status = $( '<div>' ).addClass( 'rlb-status' ).attr( 'role', 'status' );
		this.$bar = $( '<div>' ).addClass( 'rlb-bar' ).attr( 'aria-busy', 'true' ).append(
			this.$save, this.$apply, this.$status, $( '<div>' ).addClass( 'rlb-keys' ).text( say( 'keys' ) )
		).appendTo( document.body );
		this.cursor = new Cursor( this.rows, this.$bar[ 0 ] );
	}

	start() {
		// The page makes room for the bar, however its text wraps. A CSS variable would restyle every row.
		const bar = this.$bar[ 0 ];
		const makeRoom = () => {
			const height = bar.offsetHeight;
			document.body.style.paddingBottom = height + 'px';
			document.documentElement.style.scrollPaddingBottom = `calc(${ height }px + 0.5em)`;
		};
		new ResizeObserver( makeRoom ).observe( bar );
		if ( !( mw.config.get( 'wgUserGroups' ) || [] ).some( ( group ) => settings.groups.includes( group ) ) ) {
			this.$status.text( say( 'untrusted', settings.groups.join( ', ' ) ) );
		}
		this.draw();
		makeRoom();
		const linked = this.rows.find( ( row ) => row.$box.find( ':target' ).length > 0 );
		const first = linked || this.rows.find( ( row ) => row.undecided ) || this.rows[ 0 ];
		if ( linked || window.scrollY === 0 && document.activeElement === document.body ) {
			this.cursor.select( first );
		} else {
			this.cursor.mark( first );
			this.cursor.follow();
		}

		const keys = this.keys();
		document.addEventListener( 'keydown', ( event ) => {
			dispatchKey( event, this.applying ? {} : keys, [ 'KeyJ', 'KeyK' ] );
		} );
		window.addEventListener( 'beforeunload', ( event ) => {
			if ( this.rows.some( ( row ) => row.draft ) ) {
				event.preventDefault();
			}
		} );
		// A check that fails is not worth a word: saving checks again, and says why.
		const check = ( /** @type {boolean} */ articles ) => document.hidden || this.busy ||
			run( this.refresh( articles ) ).catch( () => {} );
		document.addEventListener( 'visibilitychange', () => check( true ) );
		window.addEventListener( 'focus', () => check( true ) );
		setInterval( () => check( false ), POLL_INTERVAL );
		run( this.refresh( true ) )
			.catch( ( error ) => this.$status.text( explain( error ) ) )
			.then( () => this.$bar.attr( 'aria-busy', String( this.busy ) ) );
	}

	/** @return {Record<string, () => void>} */
	keys() {
		const cursor = this.cursor;
		/** @param {Choice} choice */
		const decide = ( choice ) => () => cursor.act( ( row ) => this.choose( row, choice ) && this.advance( row ) );
		/** @param {Choice} choice */
		const type = ( choice ) => () => cursor.act( ( row ) => this.choose( row, choice ) && row.$input.trigger( 'focus' ) );
		return {
			KeyJ: () => cursor.move( 1 ),
			KeyK: () => cursor.move( -1 ),
			KeyY: decide( 'approve' ),
			KeyE: decide( 'respell' ),
			KeyD: decide( 'redirect' ),
			KeyN: decide( 'reject' ),
			KeyR: type( 'reject' ),
			KeyC: type( 'correct' ),
			KeyU: () => cursor.act( ( row ) => this.choose( cursor.previous || row, 'undo' ) ),
			KeyO: () => cursor.act( ( row ) => this.insist( row ) ),
			KeyS: () => this.work( this.save() ),
			KeyA: () => this.apply( cursor.previous || cursor.row )
		};
	}

	/**
	 * @param {boolean} articles whether to look at the articles too
	 * @return {Task<void>}
	 */
	*refresh( articles ) {
		yield* this.edits.refresh();
		this.draw();
		if ( articles ) {
			yield* this.edits.survey();
			this.draw();
		}
	}

	/** @param {Row[]} [rows] those that may have changed */
	draw( rows = this.rows ) {
		rows.forEach( ( row ) => row.draw() );
		const unsaved = this.rows.filter( ( row ) => row.draft ).length;
		const pages = this.edits.pagesLeft( this.rows.map( ( row ) => row.id ) ).length;
		this.$save.text( say( 'save', unsaved ) ).prop( 'disabled', this.busy || unsaved === 0 );
		this.$apply.text( say( 'apply' ) + ' ' + pages ).prop( { disabled: this.busy, hidden: pages === 0 } );
	}

	/**
	 * @param {Row} row
	 * @param {Draft} [draft] none to drop it
	 */
	setDraft( row, draft ) {
		if ( draft ) {
			this.drafts.set( row.id, draft );
		} else {
			this.drafts.delete( row.id );
		}
		drafts.store( this.drafts );
		this.draw( [ row ] );
	}

	/**
	 * @param {Row} row
	 * @param {Choice} choice
	 * @return {boolean} whether the row has that choice
	 */
	choose( row, choice ) {
		const draft = row.draft;
		if ( !row.offers( choice ) ) {
			return false;
		}
		if ( choice === 'undo' && draft ) {
			this.setDraft( row );
		} else if ( !draft || draft.choice !== choice ) {
			this.setDraft( row, { choice, typed: '', terms: row.terms, version: row.version, insisted: false } );
		}
		this.cursor.select( row );
		if ( choice === 'correct' ) {
			row.$input.trigger( 'focus' );
		}
		return true;
	}

	/**
	 * @param {Row} row
	 * @param {Partial<Draft>} changes to its draft
	 */
	amend( row, changes ) {
		this.setDraft( row, Object.assign( {}, row.draft, /** @type {Draft} */ ( changes ) ) );
	}

	/** @param {Row} row whose draft the editor keeps, having seen what others said */
	insist( row ) {
		if ( row.standing && row.assess().problem === 'conflict' ) {
			row.version = drafts.versionOf( row.standing, this.user );
			this.amend( row, { insisted: true, terms: row.terms, version: row.version } );
			this.cursor.select( row );
		}
	}

	/** @param {Row} row just decided; the cursor stays there if it has a problem */
	advance( row ) {
		if ( !row.assess().problem ) {
			this.cursor.select( this.rows.slice( this.rows.indexOf( row ) ).find( ( next ) => next.undecided ) || row );
			this.cursor.previous = row;
		}
	}

	/**
	 * Runs one task at a time, and reports its failure.
	 *
	 * @param {Task<unknown>} task
	 */
	work( task ) {
		if ( this.busy ) {
			return;
		}
		const setBusy = ( /** @type {boolean} */ busy ) => {
			this.busy = busy;
			this.applying = false;
			// Rows grow when they are saved, which must not push the current one out of sight.
			const inSight = this.cursor.isVisible( this.cursor.row );
			this.draw();
			if ( inSight ) {
				this.cursor.reveal();
			}
			this.$bar.attr( 'aria-busy', String( busy ) );
		};
		setBusy( true );
		run( task ).catch( ( error ) => this.$status.text( explain( error ) ) ).then( () => setBusy( false ) );
	}

	/**
	 * Adds the drafts to the page as it is now, in one edit.
	 *
	 * @param {number} [attempts]
	 * @return {Task<boolean>} whether none is left
	 */
	*save( attempts = SAVE_ATTEMPTS ) {
		if ( !this.rows.some( ( row ) => row.draft ) ) {
			return true;
		}
		this.$status.text( say( 'saving' ) );
		yield* this.edits.refresh();
		let saved = this.dropSaved();
		const latest = /** @type {Revision} */ ( this.ledger.latest );
		const additions = this.rows.flatMap( ( row ) => {
			const lines = row.assess().lines;
			if ( !row.standing || lines.length === 0 ) {
				return [];
			}
			this.amend( row, { sentAfter: latest.id } );
			const signed = lines.map( ( line ) => line + verdicts.signature( this.user ) );
			return [ { row, draft: row.draft, id: row.id, label: row.standing.drawn.label, lines: signed } ];
		} );
		if ( additions.length ) {
			const source = { title: this.ledger.title, latest, read: latest.time };
			try {
				yield* wiki.save( source, append( latest.text, additions ), say( 'summary', additions.length ) );
			} catch ( error ) {
				if ( error instanceof Failure && error.code === 'editconflict' && attempts > 1 ) {
					return yield* this.save( attempts - 1 );
				}
				throw error;
			}
			// The editor may have thought again while it was being saved.
			additions.filter( ( { row, draft } ) => row.draft === draft ).forEach( ( { row } ) => this.setDraft( row ) );
			saved += additions.length;
			yield* this.edits.refresh();
		}
		const refused = this.rows.filter( ( row ) => row.assess().problem );
		this.$status.text( [
			saved ? say( 'saved', saved ) : '', refused.length ? say( 'stale', refused.length ) : ''
		].join( ' ' ).trim() );
		if ( refused.length ) {
			this.draw();
			this.cursor.select( refused[ 0 ] );
		}
		return refused.length === 0;
	}

	/**
	 * Drops the drafts that were saved although the wiki's reply got lost.
	 *
	 * @return {number} how many
	 */
	dropSaved() {
		const saved = this.rows.filter( ( { draft, standing } ) => draft && standing && standing.remarks.some(
			( remark ) => remark.user === this.user && remark.revision > ( draft.sentAfter || Infinity )
		) );
		saved.forEach( ( row ) => this.setDraft( row ) );
		return saved.length;
	}

	/** @param {Row} [first] the row to start from */
	apply( first ) {
		this.work( this.saveAndApply( first ? this.rows.indexOf( first ) : 0 ) );
	}

	/**
	 * @param {number} start
	 * @return {Task<void>}
	 */
	*saveAndApply( start ) {
		this.applying = true;
		if ( !( yield* this.save() ) ) {
			return;
		}
		yield* this.refresh( true );
		const rows = this.rows.slice( start ).concat( this.rows.slice( 0, start ) );
		const pages = this.edits.pagesLeft( rows.map( ( row ) => row.id ) );
		this.$status.text( pages.length ? '' : say( 'apply-nothing' ) );
		if ( pages.length ) {
			const report = yield new Promise( ( resolve ) => new ApplyDialog( this.edits, pages, resolve ) );
			this.$status.text( String( report ) );
		}
	}
}

/**
 * @param {HTMLElement[]} tables the page's rows
 * @return {Task<void>}
 */
function* start( tables ) {
	const bot = settings.bot || mw.config.get( 'wgTitle' ).split( '/' )[ 0 ];
	const ledger = new Ledger( mw.config.get( 'wgPageName' ).replace( /_/g, ' ' ), bot );
	yield* ledger.start( mw.config.get( 'wgRevisionId' ) );
	const known = tables.filter( ( table ) => ledger.rows.has( idOf( table ) ) );
	if ( known.length ) {
		new Review( ledger, known ).start();
	}
}

module.exports = { Review, start };
