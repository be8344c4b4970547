// Requests to the wiki's API.

const { say, Failure } = require( './messages.js' );
const { wait } = require( './task.js' );

/** How many titles the API takes at once. */
const BATCH = 50;

/**
 * Errors that have a message of ours, which says what to do. For the rest, such
 * as a block or a filter, the wiki's own words are the best.
 *
 * @type {Record<string, string>}
 */
const MESSAGES = {
	assertuserfailed: 'error-login',
	assertnameduserfailed: 'error-login',
	badtoken: 'error-login',
	ratelimited: 'error-rate',
	protectedpage: 'error-protected',
	protectedtitle: 'error-protected',
	protectednamespace: 'error-protected',
	cascadeprotected: 'error-protected',
	editconflict: 'error-conflict',
	articleexists: 'error-conflict',
	readonly: 'error-readonly'
};

/**
 * @param {{code: string, text: string}} error as the API reports it
 * @return {Failure}
 */
function refusal( error ) {
	const key = MESSAGES[ error.code ];
	return new Failure( key ? say( key ) : say( 'failed', error.text ), error.code );
}

/**
 * @param {string} code
 * @param {any} details as mw.Api gives them
 * @return {Failure}
 */
function failure( code, details ) {
	if ( details && details.errors ) {
		return refusal( details.errors[ 0 ] );
	}
	const status = details && details.xhr ? details.xhr.status : 0;
	if ( status === 429 ) {
		return new Failure( say( 'error-rate' ), code );
	}
	return new Failure( say( status ? 'error-server' : 'error-offline' ), code );
}

/**
 * @param {(api: mw.Api) => JQuery.Promise<any, any>} send
 * @param {string} [foreign] the API of another wiki, which is asked without a login
 * @return {Task<any>}
 */
function request( send, foreign ) {
	const options = { parameters: { formatversion: 2, errorformat: 'plaintext', errorlang: 'content' }, anonymous: true };
	const api = foreign ? new mw.ForeignApi( foreign, options ) : new mw.Api( options );
	return wait( new Promise( ( resolve, reject ) => {
		send( api ).then( resolve, ( code, details ) => reject( failure( code, details ) ) );
	} ) );
}

/**
 * A query is posted, since fifty titles can be too long for an address.
 *
 * @param {Params} params
 * @param {string} [foreign] the API of another wiki
 * @return {Task<any>}
 */
function query( params, foreign ) {
	return request( ( api ) => api.post( params ), foreign );
}

/**
 * Queries any number of titles or users.
 *
 * @param {'titles'|'ususers'} name
 * @param {string[]} values
 * @param {Params} params
 * @param {string} [foreign] the API of another wiki
 * @return {Task<any[]>} the pages or the users
 */
function* queryEach( name, values, params, foreign ) {
	const found = [];
	for ( let i = 0; i < values.length; i += BATCH ) {
		const reply = yield* query( Object.assign( { [ name ]: values.slice( i, i + BATCH ) }, params ), foreign );
		found.push( ...( reply.query.pages || reply.query.users || [] ) );
	}
	return found;
}

const REVISIONS = { prop: 'revisions', rvprop: 'ids|timestamp|user|tags|content', rvslots: 'main' };

/**
 * @param {any} page as the API gives it
 * @return {Revision[]}
 */
function revisionsOf( page ) {
	return ( page.revisions || [] ).map( ( /** @type {any} */ r ) => ( {
		id: r.revid,
		parent: r.parentid,
		time: r.timestamp,
		user: r.user || '',
		tags: r.tags,
		text: r.slots.main.content || '',
		hidden: r.user === undefined || r.slots.main.content === undefined
	} ) );
}

/**
 * @param {string} title
 * @param {Params} params which of its revisions
 * @return {Task<{revisions: Revision[], more: boolean}>}
 */
function* history( title, params ) {
	const reply = yield* query( Object.assign( { titles: title }, REVISIONS, params ) );
	return { revisions: revisionsOf( reply.query.pages[ 0 ] ), more: Boolean( reply.continue ) };
}

/**
 * @param {string} title
 * @return {Task<number|undefined>}
 */
function* latestId( title ) {
	return ( yield* query( { titles: title, prop: 'info' } ) ).query.pages[ 0 ].lastrevid;
}

/**
 * @param {string} title
 * @param {string} user
 * @param {number} [until] the last revision to consider
 * @return {Task<Revision|undefined>}
 */
function* latestBy( title, user, until ) {
	return ( yield* history( title, { rvuser: user, rvstartid: until, rvlimit: 1 } ) ).revisions[ 0 ];
}

/**
 * Reads a page in order to edit it.
 *
 * @param {string} title
 * @return {Task<Source>}
 */
function* open( title ) {
	const reply = yield* query( Object.assign( {}, REVISIONS, {
		titles: title, prop: 'revisions|info', intestactions: 'edit', intestactionsdetail: 'full', curtimestamp: true
	} ) );
	const page = reply.query.pages[ 0 ];
	const obstacle = page.actions.edit[ 0 ];
	return {
		title,
		latest: revisionsOf( page )[ 0 ],
		read: reply.curtimestamp,
		refusal: obstacle ? refusal( obstacle ).message : ''
	};
}

/**
 * Finds the pages that were edited at or after a time.
 *
 * @param {string[]} titles
 * @param {string} time
 * @return {Task<Map<string, string>>} their texts, by title
 */
function* editedSince( titles, time ) {
	const edited = ( yield* queryEach( 'titles', titles, { prop: 'revisions', rvprop: 'timestamp' } ) )
		.filter( ( page ) => page.revisions && page.revisions[ 0 ].timestamp >= time )
		.map( ( page ) => page.title );
	// The API leaves texts out of a reply that grows too large.
	const pages = ( yield* queryEach( 'titles', edited, REVISIONS ) ).filter( ( page ) => page.revisions );
	return new Map( pages.map( ( page ) => [ page.title, revisionsOf( page )[ 0 ].text ] ) );
}

/**
 * @param {string} title
 * @param {string} time
 * @return {Task<string|undefined>} who has deleted the page since then
 */
function* deletedSince( title, time ) {
	const reply = yield* query( { list: 'logevents', letitle: title, leaction: 'delete/delete', leend: time } );
	const event = reply.query.logevents[ 0 ];
	return event && ( event.user || '?' );
}

/**
 * @param {string[]} names
 * @param {string[]} groups
 * @return {Task<string[]>} those who are in one of the groups, and not blocked from the whole wiki
 */
function* membersAmong( names, groups ) {
	return ( yield* queryEach( 'ususers', names, { list: 'users', usprop: 'groups|blockinfo' } ) )
		.filter( ( user ) => groups.some( ( group ) => ( user.groups || [] ).includes( group ) ) )
		.filter( ( user ) => !user.blockid || user.blockpartial )
		.map( ( user ) => user.name );
}

/**
 * Saves a page under the name of the user who loaded the gadget, and no other.
 *
 * @param {Pick<Source, 'title'|'latest'|'read'>} source what the text was made from
 * @param {string} text
 * @param {string} summary
 * @return {Task<void>}
 */
function* save( source, text, summary ) {
	const user = mw.config.get( 'wgUserName' );
	if ( !user ) {
		throw new Failure( say( 'error-login' ) );
	}
	const base = source.latest ? { baserevid: source.latest.id, nocreate: true } : { createonly: true };
	const params = {
		action: 'edit', title: source.title, text, summary, assertuser: user, starttimestamp: source.read,
		// A hundred small edits should not fill the editor's watchlist.
		watchlist: 'nochange'
	};
	const reply = yield* request( ( api ) => api.postWithEditToken( Object.assign( params, base ) ) );
	if ( reply.edit.result !== 'Success' ) {
		throw new Failure( say( 'error-captcha' ) );
	}
}

module.exports = {
	BATCH, query, queryEach, history, latestId, latestBy, open, editedSince, deletedSince, membersAmong, save
};
