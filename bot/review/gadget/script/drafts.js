// Decisions that are not saved yet, and whether they can be. They are kept in
// the tab's own storage, so that a reload loses none.

const verdicts = require( './verdict.js' );

/**
 * @param {Standing} row
 * @return {string} what an editor decides on
 */
function termsOf( row ) {
	return JSON.stringify( [ row.drawn.title, row.drawn.target, row.drawn.articles ] );
}

/**
 * @param {Standing} row
 * @param {string} user
 * @return {string} changes whenever the bot or another editor says something new
 */
function versionOf( row, user ) {
	const others = row.remarks.filter( ( remark ) => remark.trusted && remark.user !== user );
	return JSON.stringify( [ termsOf( row ), row.drawn.status, others.length ] );
}

/**
 * @param {Draft} draft
 * @param {string} kind
 * @return {{statement?: Statement, problem?: string}} the problem is a message's key
 */
function statementOf( draft, kind ) {
	switch ( draft.choice ) {
		case 'correct': {
			const { title, problem } = verdicts.cleanTitle( draft.typed, kind );
			if ( draft.typed.trim() === '' ) {
				return { problem: 'title-empty' };
			}
			return problem ? { problem } : { statement: { verdict: 'approve', correction: title } };
		}
		case 'reject':
			return { statement: { verdict: 'reject', reason: verdicts.cleanReason( draft.typed ) } };
		case 'respell':
		case 'redirect':
			return { statement: { verdict: 'approve', method: draft.choice } };
		default:
			return { statement: { verdict: draft.choice } };
	}
}

/**
 * @param {Statement} statement
 * @param {Standing} row
 * @return {boolean} whether it asks for something other than the row's approval, if there is one
 */
function departs( statement, row ) {
	const approval = row.approval;
	return approval !== undefined && ( statement.verdict !== 'approve' ||
		( statement.correction || row.drawn.target ) !== approval.target || ( statement.method || '' ) !== approval.method );
}

/**
 * @param {Standing} row
 * @param {string} user
 */
const othersObject = ( row, user ) => row.objectors.size > Number( row.objectors.has( user ) );

/**
 * @param {Statement} statement
 * @param {Standing} row
 * @param {string} user
 * @return {boolean} whether it would set another editor's words aside
 */
function overrules( statement, row, user ) {
	const theirs = row.approval !== undefined && row.approval.user !== user;
	if ( statement.verdict === 'reject' ) {
		// A "no" does not wait, unless it would also sink a correction that the heading does not show.
		return theirs && row.status === 'approved' && departs( { verdict: 'approve', method: row.method }, row );
	}
	return othersObject( row, user ) || theirs && departs( statement, row );
}

/**
 * @param {Statement} statement
 * @param {Standing} row
 * @param {string} user
 * @return {Statement[]} what must be written for it to count as the editor means it
 */
function spellOut( statement, row, user ) {
	if ( statement.verdict !== 'approve' || !othersObject( row, user ) && !departs( statement, row ) ) {
		return [ statement ];
	}
	/** @type {Statement} */
	const undo = { verdict: 'undo' };
	// The first may take back only the editor's own verdict.
	return row.mayHaveVerdict( user ) && othersObject( row, user ) ? [ undo, undo, statement ] : [ undo, statement ];
}

/**
 * Works out what saving a draft would write, or why it must wait.
 *
 * @param {Draft} draft
 * @param {Standing|undefined} row as it is now
 * @param {string} shown the terms that the browser shows
 * @param {string} user
 * @return {{lines: string[], problem?: string}} the problem is a message's key
 */
function assess( draft, row, shown, user ) {
	if ( !row || row.body === '' || termsOf( row ) !== shown ) {
		return { lines: [], problem: 'row-stale' };
	}
	const { statement, problem } = statementOf( draft, row.drawn.kind );
	if ( !statement ) {
		return { lines: [], problem };
	}
	if ( statement.verdict !== 'reject' && ( row.altered || row.gap || row.unseen.length > 0 ) ) {
		return { lines: [], problem: 'row-altered' };
	}
	// A "no" never waits for what others have said, and neither does agreement.
	const agrees = statement.verdict === 'approve' && row.status === 'approved' && !departs( statement, row );
	const unseen = draft.version !== versionOf( row, user );
	const changed = unseen && !agrees && ( statement.verdict !== 'reject' || draft.terms !== shown );
	// To take back one's own "no" leaves the others' standing.
	const retreats = statement.verdict === 'undo' && row.objectors.has( user );
	if ( changed || !retreats && overrules( statement, row, user ) && ( unseen || !draft.insisted ) ) {
		return { lines: [], problem: 'conflict' };
	}
	return { lines: spellOut( statement, row, user ).map( ( each ) => verdicts.write( each, row.drawn.kind ) ) };
}

// The page's number outlasts a move.
const storageKey = () => [ 'redlinkbot', mw.config.get( 'wgArticleId' ), mw.config.get( 'wgUserId' ) ].join( ':' );

/** @return {Map<number, Draft>} by the row's number */
function load() {
	return new Map( mw.storage.session.getObject( storageKey() ) || [] );
}

/** @param {Map<number, Draft>} drafts */
function store( drafts ) {
	mw.storage.session.setObject( storageKey(), Array.from( drafts ) );
}

module.exports = { termsOf, versionOf, assess, load, store };
