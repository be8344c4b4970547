// The two texts that the tool in articles works on: a saved page, and the edit form.

const { say } = require( './messages.js' );
const wiki = require( './wiki.js' );

/**
 * @param {string} title
 * @return {Editable}
 */
function savedPage( title ) {
	/** @type {Source} */
	let source;
	return {
		action: say( 'publish' ),
		*read() {
			source = yield* wiki.open( title );
			return { text: source.latest ? source.latest.text : '', refusal: source.refusal };
		},
		*write( text, summary ) {
			yield* wiki.save( source, text, summary );
			location.assign( mw.util.getUrl( title ) );
		}
	};
}

/** @return {Editable} */
function editForm() {
	// These calls go through whichever editor has taken the text area over.
	const $text = $( '#wpTextbox1' );
	return {
		action: say( 'insert' ),
		*read() {
			const refusal = $text.prop( 'readOnly' ) ? say( 'error-protected' ) : '';
			return { text: $text.textSelection( 'getContents' ), refusal };
		},
		*write( text, summary ) {
			$text.textSelection( 'setContents', text ).trigger( 'input' );
			// For a new section, that field holds the heading.
			if ( $( 'input[name=wpSection]' ).val() !== 'new' ) {
				const separator = ( /** @type {string} */ typed ) => /(^|\*\/)\s*$/.test( typed ) ? '' : '; ';
				$( '#wpSummary' ).val( ( _, typed ) => typed + separator( typed ) + summary ).trigger( 'change' );
			}
			mw.notify( say( 'inserted' ) );
		}
	};
}

module.exports = { savedPage, editForm };
