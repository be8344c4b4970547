// Looks one title up, and shows its candidates with their evidence.

import { View, byId, copyButton, element, evidenceOf, pageLink, probabilityOf, say } from './common.js';

/** @import { Candidate, Result } from './common.js' */

const LIKELY = 0.5;

const view = new View( 'lookup' );
const title = byId( 'lookup-title', HTMLInputElement );
const article = byId( 'lookup-article', HTMLInputElement );

byId( 'lookup-form', HTMLFormElement ).addEventListener( 'submit', ( event ) => {
	event.preventDefault();
	const params = new URLSearchParams( { title: title.value, article: article.value } );
	if ( location.hash === `#lookup?${ params }` ) {
		showLookup( params );
	} else {
		location.hash = `lookup?${ params }`;
	}
} );

/** @param {URLSearchParams} params */
export async function showLookup( params ) {
	if ( !params.has( 'title' ) ) {
		return;
	}
	title.value = params.get( 'title' ) ?? '';
	article.value = params.get( 'article' ) ?? '';
	const reply = await view.call( 'match', { titles: [ title.value ], article: article.value, explain: true } );
	if ( reply ) {
		show( reply.results[ 0 ] );
	}
}

/** @param {Result} result */
function show( result ) {
	if ( result.status !== 'matched' ) {
		view.status.textContent = say( result.status );
	} else if ( ( result.probability ?? 0 ) < LIKELY ) {
		view.status.textContent = say( 'doubtful' );
	} else {
		view.status.textContent = `${ result.title } → ${ result.local ?? result.match }`;
	}
	if ( result.status === 'exists' ) {
		view.status.append( ' ', pageLink( 'source', result.title ) );
	}
	if ( result.status === 'matched' ) {
		view.output.append( cardOf( result ) );
	}
	if ( result.linkers ) {
		const links = result.linkers.flatMap( ( linker ) => [ ' · ', pageLink( 'source', linker ) ] ).slice( 1 );
		view.output.append( element( 'p', {}, say( 'linked-from', result.linking ?? 0 ), ' ', ...links ) );
	}
	if ( result.rivals?.length ) {
		view.output.append( element( 'h2', {}, say( 'rivals' ) ), ...result.rivals.map( cardOf ) );
	}
}

/** @param {Candidate & Partial<Result>} candidate */
function cardOf( candidate ) {
	const { match, local = '', template } = candidate;
	const link = match ? pageLink( 'target', match ) : pageLink( 'source', local );
	const card = element( 'div', { className: 'card' },
		element( 'h3', {}, link, probabilityOf( candidate ) ), evidenceOf( candidate ) );
	if ( local ) {
		card.append( element( 'p', {}, say( 'local' ), ' ', pageLink( 'source', local ) ) );
	}
	if ( template ) {
		const field = element( 'input', { readOnly: true, value: template, ariaLabel: say( 'draft-text' ) } );
		card.append( field, copyButton( field ) );
	}
	return card;
}
