// Puts templates into a pasted draft. The service finds the changes, and the
// editor chooses among them here. The text and the choices outlive a reload.

import { View, byId, copyButton, element, evidenceOf, pageLink, probabilityOf, say } from './common.js';

/** @import { Result } from './common.js' */

/**
 * @typedef {{ offset: number, line: number, title: string, old: string, new: string }} Change
 * @typedef {{ line: number, title: string, explanation: string }} Skipped
 */

// Matches from this probability are offered. Only the confident ones start ticked.
const LIKELY = 0.5;
// How many characters a diff shows on each side of a change.
const CONTEXT = 60;
const STORAGE_KEY = 'redlinkbot-draft';

const view = new View( 'draft' );
const text = byId( 'draft-text', HTMLTextAreaElement );
const from = byId( 'draft-from', HTMLInputElement );

/**
 * What the editor has ticked or unticked, by title and match.
 *
 * @type {Record<string, boolean>}
 */
let choices = {};
// Whether the matches for the text have been asked for.
let asked = false;

try {
	const saved = JSON.parse( sessionStorage.getItem( STORAGE_KEY ) ?? '{}' );
	( { text: text.value = '', from: from.value = '', choices = {}, asked = false } = saved );
} catch {
	// The browser allows no storage.
}

function save() {
	try {
		sessionStorage.setItem( STORAGE_KEY, JSON.stringify( { text: text.value, from: from.value, choices, asked } ) );
	} catch {
		// The text is still in the form.
	}
}

const form = byId( 'draft-form', HTMLFormElement );
form.addEventListener( 'submit', ( event ) => {
	event.preventDefault();
	find();
} );
form.addEventListener( 'input', () => {
	// A result for an older text would undo what has just been typed.
	if ( asked ) {
		view.clear( say( 'draft-stale' ) );
	}
	asked = false;
	save();
} );

export function showDraft() {
	if ( asked && !view.output.hasChildNodes() ) {
		find();
	}
}

async function find() {
	asked = true;
	save();
	const source = text.value;
	const reply = await view.call( 'rewrite', { text: source, from: from.value, min_probability: LIKELY } );
	if ( reply ) {
		show( source, reply );
	}
}

/**
 * @param {string} source
 * @param {{ changes: Change[], skipped: Skipped[], results: Result[] }} reply
 */
function show( source, { changes, skipped, results } ) {
	view.status.textContent = say( 'draft-summary', changes.length, skipped.length );
	/** @type {Map<string, Change[]>} */
	const changesOf = new Map( results.map( ( result ) => [ result.title, [] ] ) );
	changes.forEach( ( change ) => changesOf.get( change.title )?.push( change ) );

	const outcome = element( 'textarea', { id: 'draft-result', readOnly: true, rows: 10 } );
	/** @type {Map<string, HTMLInputElement>} */
	const boxes = new Map();
	const update = () => {
		outcome.value = apply( source, changes.filter( ( change ) => boxes.get( change.title )?.checked ) );
		outcome.dispatchEvent( new Event( 'change' ) );
	};
	const cards = results.filter( ( result ) => changesOf.get( result.title )?.length ).map( ( result ) => {
		const key = `${ result.title }|${ result.local ?? result.match }`;
		const box = element( 'input', { type: 'checkbox', checked: choices[ key ] ?? Boolean( result.confident ) } );
		box.addEventListener( 'change', () => {
			choices[ key ] = box.checked;
			save();
			update();
		} );
		boxes.set( result.title, box );
		const diffs = ( changesOf.get( result.title ) ?? [] ).map( ( change ) => diffOf( source, change ) );
		return cardOf( result, box, diffs );
	} );
	if ( cards.length ) {
		update();
		view.output.append( element( 'p', { className: 'quiet' }, say( 'draft-advice' ) ), ...cards,
			element( 'label', {}, say( 'draft-result' ), outcome ), copyButton( outcome ) );
	}
	if ( skipped.length ) {
		view.output.append( listOf( skipped, cards.length === 0 ) );
	}
}

/**
 * @param {string} source
 * @param {Change[]} changes In the order of the text
 */
function apply( source, changes ) {
	let result = '';
	let at = 0;
	for ( const change of changes ) {
		result += source.slice( at, change.offset ) + change.new;
		at = change.offset + change.old.length;
	}
	return result + source.slice( at );
}

/**
 * @param {Result} result
 * @param {HTMLInputElement} box
 * @param {HTMLElement[]} diffs
 */
function cardOf( result, box, diffs ) {
	const link = result.local ? pageLink( 'source', result.local ) : pageLink( 'target', result.match ?? '' );
	const label = element( 'label', { className: 'choice' },
		box, element( 'span', {}, result.title, ' → ', link ), probabilityOf( result ) );
	const card = element( 'div', { className: 'card' }, label, ...diffs, evidenceOf( result ) );
	if ( result.local ) {
		card.append( element( 'p', {}, say( 'local' ), ' ', result.local ) );
	}
	return card;
}

/**
 * @param {string} source
 * @param {Change} change
 */
function diffOf( source, change ) {
	const end = change.offset + change.old.length;
	const before = source.slice( Math.max( 0, change.offset - CONTEXT ), change.offset ).replace( /^.*\n/s, '' );
	const after = source.slice( end, end + CONTEXT ).replace( /\n.*$/s, '' );
	return element( 'div', { className: 'diff' },
		element( 'span', { className: 'quiet' }, `${ say( 'line', change.line ) }: ` ),
		before.length === CONTEXT ? before.replace( /^\S*/, '…' ) : before,
		element( 'del', {}, change.old ), element( 'ins', {}, change.new ),
		after.length === CONTEXT ? after.replace( /\S*$/, '…' ) : after );
}

/**
 * @param {Skipped[]} skipped
 * @param {boolean} open
 */
function listOf( skipped, open ) {
	const list = element( 'ul', {} );
	for ( const { line, title, explanation } of skipped ) {
		const link = element( 'a', { href: `#lookup?${ new URLSearchParams( { title } ) }`, className: 'red' }, title );
		list.append( element( 'li', {}, `${ say( 'line', line ) }: `, link, ` — ${ explanation }` ) );
	}
	return element( 'details', { open }, element( 'summary', {}, say( 'draft-left', skipped.length ) ), list );
}
