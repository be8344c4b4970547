// The wiki's own Codex components, in the form that needs only their styles.

/** The letters that a diff shows on each side of a change. */
const CONTEXT = 90;

/**
 * @param {string} label
 * @param {string} name for the styles and the tests
 * @param {() => void} onClick
 * @param {boolean} [primary]
 * @return {JQuery}
 */
function button( label, name, onClick, primary ) {
	return $( '<button>' ).attr( { type: 'button', 'data-name': name } ).text( label ).on( 'click', () => onClick() )
		.addClass( 'cdx-button' ).toggleClass( 'cdx-button--action-progressive cdx-button--weight-primary', !!primary );
}

/**
 * @param {'notice'|'warning'|'error'|'success'} type
 * @param {string} text
 * @return {JQuery}
 */
function message( type, text ) {
	return $( '<div>' ).addClass( 'cdx-message cdx-message--block cdx-message--' + type ).append(
		$( '<span>' ).addClass( 'cdx-message__icon' ),
		$( '<div>' ).addClass( 'cdx-message__content' ).text( text )
	);
}

/**
 * @param {string} title of a page of this wiki
 * @param {string} [label]
 * @return {JQuery} a link that leaves this page open
 */
function link( title, label ) {
	return $( '<a>' ).attr( { href: mw.util.getUrl( title ), target: '_blank' } ).text( label || title );
}

/**
 * Shows each replacement within its sentence. The wiki's own diff shows whole
 * paragraphs, which do not fit on a screen.
 *
 * @param {string} text
 * @param {Replacement[]} replacements
 * @return {JQuery}
 */
function diff( text, replacements ) {
	const $diff = $( '<div>' ).addClass( 'rlb-diff' );
	const plain = ( /** @type {string} */ part ) => document.createTextNode( part );
	/** @type {JQuery|undefined} the paragraph of the last replacement, if the next is close enough to share it */
	let $shared;
	replacements.forEach( ( r, i ) => {
		const before = text.slice( Math.max( r.offset - CONTEXT, 0 ), r.offset ).replace( /^[^]*\n/, '' );
		const $p = $shared || $( '<p>' ).attr( 'dir', 'auto' ).appendTo( $diff )
			.append( plain( before.length === CONTEXT ? before.replace( /^\S{0,20}/, '…' ) : before ) );
		$p.append( $( '<del>' ).text( r.old ), $( '<ins>' ).text( r.new ) );

		const end = r.offset + r.old.length;
		const line = text.slice( end, end + 2 * CONTEXT ).split( '\n' )[ 0 ];
		const gap = i + 1 < replacements.length ? replacements[ i + 1 ].offset - end : Infinity;
		const after = line.length > CONTEXT ? line.slice( 0, CONTEXT ).replace( /\S{0,20}$/, '…' ) : line;
		$shared = gap <= line.length ? $p : undefined;
		$p.append( plain( $shared ? line.slice( 0, gap ) : after ) );
	} );
	return $diff;
}

/**
 * Calls an action by its key's place on the keyboard, whatever the layout. Keys
 * that are typed into a field are left alone, and so are the browser's shortcuts.
 *
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} actions by the key's code
 * @param {string[]} [repeatable] those that act while they are held down
 */
function dispatchKey( event, actions, repeatable = [] ) {
	const target = /** @type {HTMLElement} */ ( event.target );
	const typing = target.isContentEditable || $( target ).is( 'input, textarea, select' );
	if ( !actions[ event.code ] || typing || event.ctrlKey || event.altKey || event.metaKey ) {
		return;
	}
	event.preventDefault();
	if ( !event.repeat || repeatable.includes( event.code ) ) {
		actions[ event.code ]();
	}
}

module.exports = { button, message, link, diff, dispatchKey };
