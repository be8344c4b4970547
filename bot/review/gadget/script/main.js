// Decides what a page gets. On most pages nothing is loaded or asked.

const settings = require( './settings.js' );
const { say, explain } = require( './messages.js' );
const { run } = require( './task.js' );

const MODULES = [ 'codex-styles', 'mediawiki.api', 'mediawiki.storage', 'mediawiki.user', 'mediawiki.util' ];

/** @type {HTMLStyleElement|undefined} */
let styles;

/**
 * @param {string[]} modules of the wiki's, which are needed besides the usual ones
 * @param {() => unknown} start
 */
function load( modules, start ) {
	Promise.resolve( mw.loader.using( MODULES.concat( modules ) ) )
		.then( () => {
			styles = styles || mw.loader.addStyleTag( settings.css );
			return start();
		} )
		.catch( ( error ) => mw.notify( explain( error ), { type: 'error', autoHide: false } ) );
}

function addTool() {
	/** @param {JQuery.Event} event */
	const open = ( event ) => {
		event.preventDefault();
		load( [ 'jquery.textSelection', 'mediawiki.ForeignApi' ], () => require( './article.js' ).open() );
	};
	const item = mw.util.addPortletLink( 'p-tb', '#', say( 'tool' ), 't-redlinkbot', say( 'tool-hint' ) );
	$( item || [] ).on( 'click', open );
	$( '<a>' ).attr( { href: '#', id: 'rlb-form-tool', title: say( 'tool-hint' ) } ).text( say( 'tool' ) )
		.on( 'click', open ).appendTo( '.editButtons' ).before( ' · ' );
}

$( () => {
	const get = ( /** @type {string} */ name ) => /** @type {any} */ ( mw.config.get( name ) );
	const namespace = get( 'wgNamespaceNumber' );
	const revision = get( 'wgRevisionId' );
	const reading = get( 'wgAction' ) === 'view' && revision > 0 && revision === get( 'wgCurRevisionId' );
	const prose = namespace % 2 === 0 && get( 'wgPageContentModel' ) === 'wikitext';
	const editing = $( '#wpTextbox1' ).length > 0;
	const tables = $( 'table.rlb-row' ).toArray();
	// The script may be installed twice, as a gadget and in common.js.
	if ( document.body.dataset.redlinkbot ) {
		return;
	}
	document.body.dataset.redlinkbot = 'loaded';
	if ( reading && namespace > 0 && tables.length > 0 ) {
		load( [], () => run( require( './review.js' ).start( tables ) ) );
	} else if ( settings.service && ( reading || editing ) && prose ) {
		mw.loader.using( 'mediawiki.util', addTool );
	}
} );
