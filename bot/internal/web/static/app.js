// Shows the view that the address names, as in "#lookup?title=X", so that a
// reload, a bookmark and the Back button all work.

import { byId } from './common.js';
import { showDraft } from './draft.js';
import { showLookup } from './lookup.js';
import { showState } from './state.js';
import { showWanted } from './wanted.js';

/** @type {Map<string, (params: URLSearchParams) => unknown>} */
const views = new Map( Object.entries( {
	lookup: showLookup, draft: showDraft, wanted: showWanted, state: showState
} ) );

function route() {
	const [ , named, query ] = /^#?([^?]*)(.*)$/.exec( location.hash ) ?? [];
	const current = views.has( named ) ? named : 'lookup';
	for ( const name of views.keys() ) {
		byId( `${ name }-view`, HTMLElement ).hidden = name !== current;
	}
	for ( const link of document.querySelectorAll( 'nav a' ) ) {
		link.ariaCurrent = link.getAttribute( 'href' ) === `#${ current }` ? 'page' : null;
	}
	views.get( current )?.( new URLSearchParams( query ) );
}

window.addEventListener( 'hashchange', route );
route();
