// A dialog that asks one question after another: Y says yes, N says no, and Esc closes it.

const { say } = require( './messages.js' );
const { button, dispatchKey } = require( './widgets.js' );

const ANSWERS = /** @type {const} */ ( [ 'other', 'no', 'yes' ] );

class Dialog {
	/**
	 * @param {'modal'|'docked'} mode a docked one stays in a corner, and leaves the page in use
	 * @param {() => void} onClose
	 */
	constructor( mode, onClose ) {
		/** @type {Question|undefined} */
		this.question = undefined;
		this.element = document.createElement( 'dialog' );
		this.$title = $( '<h2>' ).addClass( 'cdx-dialog__header__title' ).attr( 'id', 'rlb-dialog-title' );
		this.$subtitle = $( '<p>' ).addClass( 'cdx-dialog__header__subtitle' );
		this.$notice = $( '<div>' ).attr( 'role', 'alert' );
		this.$content = $( '<div>' );
		this.$body = $( '<div>' ).addClass( 'cdx-dialog__body' ).append( this.$notice, this.$content );
		this.buttons = {
			other: button( '', 'other', () => this.answer( 'other' ) ).addClass( 'cdx-button--weight-quiet' ),
			no: button( '', 'no', () => this.answer( 'no' ) ).attr( 'data-key', 'N' ),
			yes: button( '', 'yes', () => this.answer( 'yes' ), true ).attr( 'data-key', 'Y' )
		};
		const $header = $( '<header>' ).addClass( 'cdx-dialog__header cdx-dialog__header--default' ).append(
			$( '<div>' ).addClass( 'cdx-dialog__header__title-group' ).append( this.$title, this.$subtitle ),
			button( say( 'close' ), 'close', () => this.close() ).addClass( 'cdx-button--weight-quiet' )
		);
		const $progress = $( '<div>' ).addClass( 'cdx-progress-bar cdx-progress-bar--inline' )
			.attr( { role: 'progressbar', 'aria-label': say( 'loading' ) } )
			.append( $( '<div>' ).addClass( 'cdx-progress-bar__bar' ) );
		const $footer = $( '<footer>' ).addClass( 'cdx-dialog__footer' )
			.append( ANSWERS.map( ( name ) => this.buttons[ name ].prop( 'hidden', true ) ) );
		$( this.element ).addClass( 'cdx-dialog rlb-dialog rlb-' + mode )
			.attr( { 'aria-labelledby': 'rlb-dialog-title', tabindex: -1 } )
			.append( $header, $progress, this.$body, $footer ).appendTo( document.body );

		this.element.addEventListener( 'keydown', ( event ) => this.onKey( event ) );
		this.element.addEventListener( 'close', () => {
			this.element.remove();
			onClose();
		} );
		this.element[ mode === 'modal' ? 'showModal' : 'show' ]();
		this.$title.text( say( 'loading' ) );
		this.wait();
	}

	get open() {
		return this.element.open;
	}

	close() {
		this.element.close();
	}

	/** @param {KeyboardEvent} event */
	onKey( event ) {
		const yes = () => this.answer( 'yes' );
		// On a button or a link, Enter has its usual meaning.
		const enter = event.target === this.element ? { Enter: yes } : undefined;
		event.stopPropagation();
		dispatchKey( event, Object.assign( {
			KeyY: yes, KeyS: yes, KeyN: () => this.answer( 'no' ), Escape: () => this.close()
		}, enter ) );
	}

	/** Takes no answer until the next question, so that nothing unseen is agreed to. */
	wait() {
		this.question = undefined;
		this.element.setAttribute( 'aria-busy', 'true' );
		this.element.focus( { preventScroll: true } );
		ANSWERS.forEach( ( name ) => this.buttons[ name ].prop( 'disabled', true ) );
	}

	/** @param {Question} question */
	ask( question ) {
		this.question = question;
		this.$title.empty().append( question.$title );
		this.$subtitle.text( question.subtitle || '' );
		this.$notice.empty().append( question.$notice || [] );
		this.$content.empty().append( question.$content || [] );
		this.$body.scrollTop( 0 );
		for ( const name of ANSWERS ) {
			const answer = question[ name ];
			this.buttons[ name ].prop( { disabled: false, hidden: !answer } ).text( answer ? answer.label : '' );
		}
		this.element.setAttribute( 'aria-busy', 'false' );
	}

	/** @param {typeof ANSWERS[number]} name */
	answer( name ) {
		const answer = this.question && this.question[ name ];
		if ( answer ) {
			this.wait();
			answer.act();
		}
	}
}

module.exports = { Dialog };
