// One row's controls, and what they show: where the row stands, the editor's
// draft, and why that cannot be saved.

const drafts = require( './drafts.js' );
const { say } = require( './messages.js' );
const { MAX_REASON, unescape } = require( './verdict.js' );
const { button, message } = require( './widgets.js' );

/** @type {Record<string, Choice[]>} by the row's kind */
const CHOICES = {
	template: [ 'approve', 'reject', 'correct', 'undo' ],
	local: [ 'approve', 'respell', 'redirect', 'reject', 'correct', 'undo' ],
	other: [ 'approve', 'reject', 'undo' ]
};

/** The colour that each choice gives the row. */
const TONES = {
	approve: 'approved', respell: 'approved', redirect: 'approved', correct: 'approved', reject: 'rejected', undo: 'open'
};

/** The newest remarks that are shown, and the letters of each. The rest are on the page after a reload. */
const MAX_REMARKS = 5;
const MAX_SHOWN = 500;

const HEADINGS = '.mw-heading, h1, h2, h3, section';

class Row {
	/**
	 * @param {Review} review
	 * @param {HTMLElement} table
	 * @param {number} id
	 */
	constructor( review, table, id ) {
		const shown = /** @type {Standing} */ ( review.ledger.rows.get( id ) );
		this.review = review;
		this.id = id;
		this.terms = drafts.termsOf( shown );
		this.version = drafts.versionOf( shown, review.user );
		this.choices = CHOICES[ shown.drawn.kind ] || CHOICES.other;
		/** All that the last drawing depended on. */
		this.look = '';

		const local = shown.drawn.kind === 'local';
		this.$buttons = $( '<div>' ).addClass( 'rlb-buttons' ).append( this.choices.map( ( choice ) => (
			button( say( local && choice === 'approve' ? 'relink' : choice ), choice, () => review.choose( this, choice ) )
		) ) );
		this.$apply = button( '', 'apply', () => review.apply( this ) ).addClass( 'cdx-button--action-progressive' );
		this.$input = $( '<input>' ).addClass( 'cdx-text-input__input' ).attr( { type: 'text', dir: 'auto' } )
			.on( 'input', () => review.amend( this, { typed: String( this.$input.val() ), sentAfter: undefined } ) )
			.on( 'keydown', ( event ) => this.onFieldKey( event ) );
		this.$field = $( '<div>' ).addClass( 'cdx-text-input' ).append( this.$input );
		this.$remarks = $( '<ul>' ).addClass( 'rlb-remarks' );
		this.$standing = $( '<div>' ).addClass( 'rlb-standing' );
		this.$problem = $( '<div>' ).addClass( 'rlb-problem' ).attr( 'role', 'alert' );
		this.$tools = $( '<div>' ).addClass( 'rlb-tools' )
			.append( this.$remarks, this.$standing, this.$buttons.append( this.$apply ), this.$field, this.$problem );

		// The row's parts are wrapped, to have one box to outline, to focus and to scroll to.
		const $table = $( table );
		const $discussion = $table.nextUntil( HEADINGS );
		this.$box = $table.prev( HEADINGS ).add( $table ).add( $discussion )
			.wrapAll( $( '<div>' ).addClass( 'rlb-box' ).attr( { tabindex: -1, 'data-row': id } ) )
			.parent().append( this.$tools );
		if ( shown.lines.length === 1 && shown.lines[ 0 ].text === shown.drawn.label ) {
			$discussion.filter( 'ul' ).hide();
		}
	}

	get standing() {
		return this.review.ledger.rows.get( this.id );
	}

	get draft() {
		return this.review.drafts.get( this.id );
	}

	/** Whether it waits for this editor's decision. */
	get undecided() {
		return !this.draft && this.standing !== undefined && [ 'open', 'held' ].includes( this.standing.status );
	}

	assess() {
		return this.draft ? drafts.assess( this.draft, this.standing, this.terms, this.review.user ) : { lines: [] };
	}

	/** @param {JQuery.KeyDownEvent} event */
	onFieldKey( event ) {
		if ( event.key === 'Escape' ) {
			this.review.cursor.select( this );
		} else if ( event.key === 'Enter' && !( event.originalEvent && event.originalEvent.isComposing ) ) {
			this.review.advance( this );
		}
	}

	draw() {
		const { draft, standing } = this;
		const problem = this.assess().problem;
		const status = standing ? standing.status : 'gone';
		const edits = this.review.edits;
		const jobs = edits.jobs( this.id );
		const done = jobs.filter( ( job ) => edits.isDone( job ) ).map( ( job ) => job.page );
		// Every look at the wiki draws all rows, and few of them have changed.
		const state = standing && [ standing.by, standing.altered, standing.applicable, standing.remarks.slice( -1 ) ];
		const look = JSON.stringify( [ draft, problem, status, state, jobs.length, done ] );
		if ( look === this.look ) {
			return;
		}
		this.look = look;
		this.$box.attr( { 'data-status': status, 'data-tone': draft && !problem ? TONES[ draft.choice ] : status } );
		this.$buttons.children().not( this.$apply ).each( ( _, element ) => {
			const choice = element.dataset.name;
			const chosen = draft !== undefined && draft.choice === choice;
			$( element ).attr( 'aria-pressed', String( chosen ) )
				.toggleClass( 'cdx-button--weight-primary', chosen )
				.toggleClass( choice === 'reject' ? 'cdx-button--action-destructive' : 'cdx-button--action-progressive', chosen )
				.prop( 'hidden', !this.offers( /** @type {Choice} */ ( choice ) ) );
		} );
		this.drawField( problem );
		this.drawStanding( jobs, done );
		this.drawProblem( problem );
	}

	/** @param {Choice} choice */
	offers( choice ) {
		const { draft, standing } = this;
		if ( choice === 'undo' ) {
			return draft !== undefined || standing !== undefined && standing.status !== 'open';
		}
		return this.choices.includes( choice ) && standing !== undefined && ( choice === 'reject' || !standing.closed );
	}

	/** @param {string} [problem] */
	drawField( problem = '' ) {
		const choice = this.draft && this.draft.choice;
		const label = say( choice === 'correct' ? 'title' : 'reason' );
		const invalid = problem.startsWith( 'title-' ) && problem !== 'title-empty';
		this.$field.prop( 'hidden', choice !== 'correct' && choice !== 'reject' )
			.toggleClass( 'cdx-text-input--status-error', invalid );
		this.$input.attr( {
			placeholder: label, 'aria-label': label, 'aria-invalid': String( invalid ),
			maxlength: choice === 'reject' ? MAX_REASON : null
		} );
		const typed = this.draft ? this.draft.typed : '';
		if ( this.$input.val() !== typed ) {
			this.$input.val( typed );
		}
	}

	/**
	 * @param {Job[]} jobs
	 * @param {string[]} done the pages of those that are
	 */
	drawStanding( jobs, done ) {
		const { standing, review } = this;
		const left = jobs.length - done.length;
		// A draft of anything but this approval must be saved or dropped first.
		this.$apply.prop( 'hidden', left === 0 || this.draft !== undefined ).text( say( 'apply' ) + ' ' + left );
		this.$box.find( '.rlb-articles a' ).each( ( _, a ) => {
			a.classList.toggle( 'rlb-done', done.includes( a.title ) );
		} );

		const remarks = standing ? standing.remarks : [];
		const fresh = remarks.filter( ( r ) => r.revision > review.shown ).slice( -MAX_REMARKS );
		this.$remarks.empty().append( fresh.map( ( r ) => $( '<li>' ).append(
			$( '<b>' ).text( r.user + ': ' ), $( '<bdi>' ).text( unescape( r.text ).slice( 0, MAX_SHOWN ) )
		) ) );
		const parts = [];
		if ( standing && !standing.closed && standing.status !== 'open' ) {
			parts.push( say( 'status-' + standing.status ) + ( standing.by ? ': ' + standing.by : '' ) + '.' );
		}
		if ( standing && standing.status === 'approved' && !standing.applicable && !standing.altered ) {
			parts.push( say( 'apply-later' ) );
		}
		if ( done.length ) {
			parts.push( say( 'done', done.length, jobs.length ) );
		}
		if ( remarks.length && !remarks[ remarks.length - 1 ].trusted ) {
			parts.push( say( 'not-counted', remarks[ remarks.length - 1 ].user ) );
		}
		this.$standing.text( parts.join( ' ' ) );
	}

	/** @param {string} [problem] a message's key */
	drawProblem( problem ) {
		const key = problem || ( this.standing && this.standing.altered ? 'row-altered' : '' );
		// Redrawing would make a screen reader repeat it.
		if ( this.$problem.attr( 'data-problem' ) === key ) {
			return;
		}
		this.$problem.attr( 'data-problem', key ).empty();
		if ( key ) {
			const type = key === 'title-empty' ? 'notice' : key.startsWith( 'title-' ) ? 'error' : 'warning';
			this.$problem.append( message( type, say( key ) ) );
		}
		if ( key === 'conflict' ) {
			this.$problem.find( '.cdx-message__content' ).append( $( '<div>' ).addClass( 'rlb-buttons' ).append(
				button( say( 'insist' ), 'insist', () => this.review.insist( this ) ).attr( 'data-key', 'O' ),
				button( say( 'yield' ), 'yield', () => this.review.choose( this, 'undo' ) ).attr( 'data-key', 'U' )
			) );
		}
	}
}

module.exports = { Row };
