// Shows how the bot stands: its last run, and the last 30 days as charts.

import { View, element, say } from './common.js';

/**
 * @typedef {{ date: string, approved: number, rejected: number, backlog: ?number }} Day
 * @typedef {{
 *   last_night: ?{ started: string, outcome: string, proposed: number },
 *   open: number, held: number, approved: number, accepted: number, decided: number, days: Day[]
 * }} State
 */

const view = new View( 'state' );

export async function showState() {
	/** @type {?State} */
	const state = await view.call( 'status' );
	if ( !state ) {
		return;
	}
	const { last_night: night, days } = state;
	view.status.textContent = night ?
		say( `night-${ night.outcome }`, `${ night.started.slice( 0, 16 ).replace( 'T', ' ' ) } UTC`, night.proposed ) :
		say( 'night-none' );
	if ( days.length ) {
		const highest = Math.max( 1, ...days.map( ( day ) => day.backlog ?? 0 ) );
		view.output.append(
			element( 'dl', {},
				figureOf( say( 'state-open' ), state.open ),
				figureOf( say( 'state-held' ), state.held ),
				figureOf( say( 'state-approved' ), state.approved ),
				figureOf( say( 'state-accepted', state.accepted, state.decided ),
					share( state.accepted, state.decided )?.toString().concat( '%' ) ?? '—' ) ),
			chartOf( say( 'chart-backlog' ), days, ( day ) => day.backlog, highest, '' ),
			chartOf( say( 'chart-acceptance' ), days, acceptanceOn, 100, '%' ),
			tableOf( days ) );
	}
}

/**
 * Gives per cent, rounded down, or null for a share of nothing.
 *
 * @param {number} count
 * @param {number} total
 */
function share( count, total ) {
	return total ? Math.floor( 100 * count / total ) : null;
}

/** @param {Day} day */
function acceptanceOn( day ) {
	return share( day.approved, day.approved + day.rejected );
}

/**
 * @param {string} label
 * @param {number|string} value
 */
function figureOf( label, value ) {
	return element( 'div', { className: 'card' }, element( 'dt', {}, label ), element( 'dd', {}, String( value ) ) );
}

/**
 * Draws a bar for each day that has a value. Screen readers get the table instead.
 *
 * @param {string} caption
 * @param {Day[]} days
 * @param {(day: Day) => ?number} valueOf
 * @param {number} top
 * @param {string} unit
 */
function chartOf( caption, days, valueOf, top, unit ) {
	const bars = days.map( ( day ) => {
		const bar = element( 'div', {} );
		const value = valueOf( day );
		if ( value !== null ) {
			bar.title = `${ day.date }: ${ value }${ unit }`;
			bar.style.height = `${ 100 * value / top }%`;
		}
		return bar;
	} );
	const ends = [ days[ 0 ], days[ days.length - 1 ] ].map( ( day ) => element( 'span', {}, day.date ) );
	return element( 'figure', {},
		element( 'figcaption', {}, caption ),
		element( 'div', { className: 'axis' }, top + unit ),
		element( 'div', { className: 'bars', role: 'img', ariaLabel: caption }, ...bars ),
		element( 'div', { className: 'axis' }, ...ends ) );
}

/** @param {Day[]} days */
function tableOf( days ) {
	const columns = /** @type {const} */ ( [ 'date', 'backlog', 'approved', 'rejected' ] );
	const heads = columns.map( ( column ) => element( 'th', { scope: 'col' }, say( `days-${ column }` ) ) );
	const rows = days.filter( ( day ) => day.backlog !== null || day.approved || day.rejected ).reverse()
		.map( ( day ) => columns.map( ( name ) => element( 'td', {}, String( day[ name ] ?? '' ) ) ) )
		.map( ( cells ) => element( 'tr', {}, ...cells ) );
	return element( 'details', {}, element( 'summary', {}, say( 'days' ) ), element( 'table', { className: 'days' },
		element( 'thead', {}, element( 'tr', {}, ...heads ) ), element( 'tbody', {}, ...rows ) ) );
}
