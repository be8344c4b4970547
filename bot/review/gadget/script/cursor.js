// Which row the keys act on. It is outlined, it holds the focus, and it follows
// the scrolling, so that no key decides a row which the editor is not looking at.

/** The share of a row, or of the screen if the row is taller, that must show. */
const MIN_VISIBLE = 0.6;

class Cursor {
	/**
	 * @param {Row[]} rows
	 * @param {HTMLElement} bar which covers the bottom of the screen
	 */
	constructor( rows, bar ) {
		this.rows = rows;
		this.bar = bar;
		this.row = rows[ 0 ];
		/** @type {Row|undefined} the row just decided, until the editor turns to another */
		this.previous = undefined;
		for ( const row of rows ) {
			row.$box.on( 'focusin mousedown', () => row !== this.row && this.mark( row ) );
		}
		window.addEventListener( 'scroll', () => this.follow(), { passive: true } );
	}

	/** @param {Row} row */
	isVisible( row ) {
		const box = row.$box[ 0 ].getBoundingClientRect();
		const screen = this.bar.getBoundingClientRect().top;
		const shown = Math.min( box.bottom, screen ) - Math.max( box.top, 0 );
		return shown > MIN_VISIBLE * Math.min( box.height, screen );
	}

	/** @param {Row} row */
	mark( row ) {
		this.row.$box.removeClass( 'rlb-current' );
		this.row = row;
		this.previous = undefined;
		row.$box.addClass( 'rlb-current' );
	}

	/** @param {Row} row */
	select( row ) {
		const turned = row !== this.row;
		this.mark( row );
		row.$box[ 0 ].focus( { preventScroll: true } );
		this.reveal( turned );
	}

	/**
	 * Scrolls only as far as it takes to show the current row. One that is taller than
	 * the screen shows its start, unless the editor is at its buttons.
	 *
	 * @param {boolean} [turned] whether the row has only just become the current one
	 */
	reveal( turned ) {
		const [ box, tools, screen ] = [ this.row.$box[ 0 ], this.row.$tools[ 0 ], this.bar.offsetTop ];
		const { top, bottom } = tools.getBoundingClientRect();
		const tall = box.offsetHeight > screen;
		if ( tall && !turned && top < screen && bottom > 0 ) {
			tools.scrollIntoView( { block: 'nearest', behavior: 'instant' } );
		} else {
			box.scrollIntoView( { block: tall ? 'start' : 'nearest', behavior: 'instant' } );
		}
	}

	/** @param {number} step */
	move( step ) {
		this.select( this.rows[ this.rows.indexOf( this.row ) + step ] || this.row );
	}

	/** Turns to a row on the screen, if the current one has left it. */
	follow() {
		const focused = document.activeElement;
		if ( this.isVisible( this.row ) || $( focused || [] ).is( 'input, textarea' ) ) {
			return;
		}
		const row = this.rows.find( ( each ) => this.isVisible( each ) );
		if ( row ) {
			const heldFocus = this.row.$box[ 0 ].contains( focused );
			this.mark( row );
			if ( heldFocus ) {
				row.$box[ 0 ].focus( { preventScroll: true } );
			}
		}
	}

	/**
	 * Acts on the current row. If that is off the screen, this only brings a row into view.
	 *
	 * @param {(row: Row) => void} action
	 */
	act( action ) {
		if ( this.isVisible( this.row ) ) {
			action( this.row );
		} else {
			this.follow();
			this.select( this.row );
		}
	}
}

module.exports = { Cursor };
