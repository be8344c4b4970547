// Shows a list of the most wanted articles, sortable by its columns.

import { View, byId, element, pageLink, percent, say } from './common.js';

/**
 * @typedef {{
 *   title: string, match: string, probability: number, links: number, confirmed: boolean,
 *   description?: string, size?: number, languages?: number, translate: string
 * }} Row
 * @typedef {{
 *   name: string, value: (row: Row) => string|number|undefined, cell?: (row: Row) => (Node|string)[]
 * }} Column
 */

/** @type {Column[]} */
const columns = [
	{ name: 'article', value: ( row ) => row.title, cell: ( row ) => [ pageLink( 'source', row.title, 'red' ) ] },
	{ name: 'match', value: ( row ) => row.match, cell: matchCell },
	{ name: 'links', value: ( row ) => row.links },
	{ name: 'size', value: ( row ) => row.size && Math.ceil( row.size / 1000 ) },
	{ name: 'languages', value: ( row ) => row.languages }
];

const view = new View( 'wanted' );
const project = byId( 'wanted-project', HTMLSelectElement );

project.addEventListener( 'change', () => {
	location.hash = `wanted?${ new URLSearchParams( { project: project.value } ) }`;
} );

/** @param {URLSearchParams} params */
export async function showWanted( params ) {
	/** @type {?{ project: string, projects: string[], estimated: boolean, rows: Row[] }} */
	const reply = await view.call( `wanted?${ params }` );
	if ( !reply ) {
		return;
	}
	project.replaceChildren( new Option( say( 'wanted-whole' ), '' ),
		...reply.projects.map( ( name ) => new Option( name, name ) ) );
	project.value = reply.project;
	project.labels[ 0 ].hidden = reply.projects.length === 0;
	const intro = reply.project ? 'wanted-intro-project' : 'wanted-intro';
	view.status.textContent = say( intro, say( 'in-target' ), reply.project );
	if ( reply.estimated ) {
		view.status.append( ' ', say( 'wanted-estimated' ) );
	}
	view.output.append( reply.rows.length ? tableOf( reply.rows ) : say( 'wanted-empty' ) );
}

/** @param {Row} row */
function matchCell( row ) {
	const status = row.confirmed ? say( 'wanted-confirmed' ) : say( 'wanted-unconfirmed', percent( row.probability ) );
	return [
		pageLink( 'target', row.match ), row.description ? ` — ${ row.description }` : '',
		element( 'div', { className: 'quiet' }, status )
	];
}

/** @param {Row[]} rows */
function tableOf( rows ) {
	const shown = columns.filter( ( column ) => rows.some( column.value ) );
	const body = element( 'tbody', {} );
	const fill = () => body.replaceChildren( ...rows.map( ( row ) => rowOf( row, shown ) ) );
	const heads = shown.map( ( column ) => {
		const head = element( 'th', { scope: 'col', className: column.cell ? '' : 'number' } );
		const onclick = () => {
			// Numbers start from the largest, and a second click turns the order round.
			const descending = head.ariaSort ? head.ariaSort === 'ascending' : !column.cell;
			heads.forEach( ( other ) => other.removeAttribute( 'aria-sort' ) );
			head.ariaSort = descending ? 'descending' : 'ascending';
			rows.sort( ( a, b ) => ( descending ? -1 : 1 ) * compare( column.value( a ), column.value( b ) ) );
			fill();
		};
		head.ariaSort = column.name === 'links' ? 'descending' : null;
		head.append( element( 'button', { type: 'button', onclick }, say( `wanted-column-${ column.name }` ) ) );
		return head;
	} );
	fill();
	const header = element( 'thead', {}, element( 'tr', {}, ...heads, element( 'td', {} ) ) );
	return element( 'table', { className: 'wanted' }, header, body );
}

/**
 * @param {string|number} a
 * @param {string|number} b
 */
function compare( a = 0, b = 0 ) {
	return typeof a === 'string' ? a.localeCompare( String( b ) ) : a - Number( b );
}

/**
 * @param {Row} row
 * @param {Column[]} shown
 */
function rowOf( row, shown ) {
	const cells = shown.map( ( column ) => {
		if ( column.cell ) {
			return element( 'td', {}, ...column.cell( row ) );
		}
		const cell = element( 'td', { className: 'number' }, String( column.value( row ) ?? '' ) );
		cell.dataset.label = say( `wanted-column-${ column.name }` );
		return cell;
	} );
	const translate = element( 'a', { href: row.translate, target: '_blank' }, say( 'wanted-translate' ) );
	return element( 'tr', {}, ...cells, element( 'td', {}, translate ) );
}
