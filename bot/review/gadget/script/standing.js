// Where a row stands now: as the bot drew it, and then what each later revision
// did to it. This follows the rules of package review, but errs one way: a row is
// approved only if the bot is certain to agree, and is on hold wherever there is doubt.

const { readDrawing } = require( './sections.js' );
const verdicts = require( './verdict.js' );

/** How many lines that one edit adds to a row are read. No discussion has more, and a flood would be slow. */
const MAX_LINES = 20;

/**
 * @param {string} user
 * @return {Approval} one that the bot may have read, and that no "yes" agrees with
 */
const unknownApproval = ( user ) => ( { target: '', method: '', user } );

/** @param {string} line */
const isReply = ( line ) => /^(?:[:#;]|\*[*:#;])/.test( line );

class Standing {
	/** @param {Section} section from a revision of the bot's */
	constructor( section ) {
		this.drawn = readDrawing( section );
		this.status = this.drawn.status;
		/** Who brought it to that status. */
		this.by = this.drawn.by;
		/** @type {Approval|undefined} the one in force, or on hold */
		this.approval = [ 'approved', 'held' ].includes( this.status ) ?
			{ target: this.drawn.target, method: this.drawn.method, user: this.drawn.by } : undefined;
		/** Those whose "no" stands, or may stand. */
		this.objectors = new Set( this.drawn.objectors );
		if ( this.status === 'rejected' && this.objectors.size === 0 ) {
			this.objectors.add( this.drawn.by );
		}
		/** @type {Remark[]} */
		this.remarks = [];
		/** A part of the history since the drawing cannot be read. */
		this.gap = false;
		/** The edit that is being read also approves, so its undo takes back everyone's verdict. */
		this.overruling = false;
		/** The discussion as the bot drew it. */
		this.earlier = section.lines.filter( isReply );
		this.body = section.body;
		this.below = section.below;
		/** @type {Line[]} */
		this.lines = section.lines.map( ( text ) => ( { text, trusted: true } ) );
		/** @type {Line[]} those that an untrusted user took out, and put nothing in place of */
		this.lost = [];
		/** @type {string[]} what trusted editors wrote, and an untrusted user has taken out of sight */
		this.unseen = [];
	}

	/** Whether the row is not as the bot wrote it. */
	get altered() {
		return this.body !== this.drawn.body;
	}

	/** Whether the row's work is over, so that there is nothing to approve. */
	get closed() {
		return ![ 'open', 'approved', 'held', 'rejected' ].includes( this.status );
	}

	/** @return {Method} that of the approval */
	get method() {
		return this.approval ? this.approval.method : '';
	}

	/** Whether the drawn target is certainly approved, so that its edits may be made. */
	get applicable() {
		const target = this.approval && this.approval.target;
		return this.status === 'approved' && !this.altered && target === this.drawn.target;
	}

	/**
	 * Takes in the next revision.
	 *
	 * @param {Section|undefined} section the row there, unless it was removed
	 * @param {Edit} edit
	 */
	read( section, edit ) {
		const wasAltered = this.altered;
		const body = section ? section.body : '';
		const alters = body !== this.body && body !== this.drawn.body;
		const restoring = edit.restoring || wasAltered && body !== this.body;
		this.body = body;
		const { added, removed } = this.replaceLines( section ? section.lines : [], edit, restoring );
		const erased = removed.filter( ( line ) => line.text !== this.drawn.label );
		const reverts = restoring && this.lost.length === 0 && erased.every( ( line ) => this.isJunk( line ) );
		this.unseen = this.unseen.filter( ( text ) => !this.lines.some( ( line ) => line.text === text ) );
		if ( !edit.trusted ) {
			this.unseen.push( ...erased.filter( ( line ) => line.trusted ).map( ( line ) => line.text ) );
			this.lost = added.length ? [] : this.lost.concat( erased.filter( ( line ) => line.trusted ) );
		} else if ( alters ) {
			this.hold( edit.user, true );
		} else if ( erased.length && !reverts ) {
			// A later "yes" inherits the method only if the approval has outlived this.
			this.approval = this.method ? unknownApproval( edit.user ) : this.approval;
			this.doubt( edit.user );
		}
		const below = section ? section.below : '';
		if ( edit.trusted && below !== '' && below !== this.below ) {
			this.doubt( edit.user ); // they may object under a heading of their own
		}
		this.below = below;

		const lines = added.slice( -MAX_LINES ).map( ( line ) => {
			const label = line.startsWith( this.drawn.label ) ? this.drawn.label : '';
			const words = line.slice( label.length ).replace( /^[*:#;]+/, '' ).trim();
			const said = verdicts.unsigned( words, edit.user );
			return { line, words, said, statement: verdicts.read( said, this.drawn.kind ) };
		} );
		// A "yes" must stand alone, or after an undo.
		const others = lines.filter( ( { said, statement } ) => said && !( statement && statement.verdict === 'undo' ) );
		const approving = others.length === 1 && !isReply( others[ 0 ].line ) &&
			( others[ 0 ].statement || { verdict: '' } ).verdict === 'approve';
		for ( const { line, words, said, statement } of lines ) {
			if ( said === '' ) {
				continue;
			}
			const clear = !statement || statement.verdict !== 'approve' || approving && this.isClear( said, statement );
			this.overruling = approving;
			this.remarks.push( { user: edit.user, revision: edit.id, text: said, trusted: edit.trusted } );
			if ( edit.trusted && isReply( line ) ) {
				this.hearReply( said, edit.user );
			} else if ( edit.trusted ) {
				const fresh = clear && !restoring && ( said !== words || !edit.erasing );
				this.hearVerdict( said, edit.user, fresh && line.startsWith( '*' ) && !this.altered && !this.gap );
			}
		}
		if ( edit.trusted && added.length > MAX_LINES ) {
			this.hold( edit.user, true );
		}
	}

	/**
	 * @param {string[]} texts
	 * @param {Edit} edit
	 * @param {boolean} restoring whether lines that were lost may be coming back
	 * @return {{added: string[], removed: Line[]}}
	 */
	replaceLines( texts, edit, restoring ) {
		/** @type {Map<string, Line[]>} */
		const known = new Map();
		for ( const line of restoring ? this.lost.concat( this.lines ) : this.lines ) {
			const copies = known.get( line.text ) || [];
			copies.push( line );
			known.set( line.text, copies );
		}
		/** @type {string[]} */
		const added = [];
		const before = this.lines;
		this.lines = texts.map( ( text ) => {
			const kept = ( known.get( text ) || [] ).pop();
			if ( !kept ) {
				added.push( text );
			}
			return kept || { text, trusted: edit.trusted };
		} );
		const present = new Set( this.lines );
		this.lost = this.lost.filter( ( line ) => !present.has( line ) );
		return { added, removed: before.filter( ( line ) => !present.has( line ) ) };
	}

	/**
	 * @param {Line} line one that was erased
	 * @return {boolean} whether it was an untrusted user's, and the bot cannot mistake it for a trusted editor's
	 */
	isJunk( line ) {
		const wordsOf = ( /** @type {Line} */ { text } ) => verdicts.fold( text.replace( this.drawn.label, '' ) )
			.replace( /[\s*.,:;!'"«»]/g, '' );
		const words = wordsOf( line );
		return !line.trusted && !this.lines.some( ( other ) => other.trusted && wordsOf( other ) === words );
	}

	/**
	 * @param {string} said
	 * @param {Statement} approval
	 * @return {boolean} false if it may agree with somebody's objection, or go on with a list
	 */
	isClear( said, approval ) {
		if ( this.unseen.length > 0 ) {
			return false;
		}
		if ( approval.correction ) {
			return !this.earlier.concat( this.remarks.map( ( remark ) => remark.text ) ).slice( -1 )
				.some( ( text ) => /(?::|&#58;)$/.test( text ) );
		}
		return Boolean( approval.method ) || verdicts.isFirm( said ) || this.status === 'approved' ||
			this.earlier.length + this.remarks.length === 0;
	}

	/**
	 * Takes in a trusted editor's line in the place for verdicts.
	 *
	 * @param {string} said
	 * @param {string} user
	 * @param {boolean} own whether it is certainly new, and about the row as the bot drew it
	 */
	hearVerdict( said, user, own ) {
		const statement = verdicts.read( said, this.drawn.kind );
		if ( statement && statement.verdict === 'reject' ) {
			this.objectors.add( user );
			this.approval = own ? undefined : unknownApproval( user );
			this.enter( 'rejected', user );
		} else if ( !statement || !own ) {
			this.approval = unknownApproval( user );
			this.hold( user, verdicts.mayReject( said ) );
		} else if ( statement.verdict === 'undo' ) {
			this.undo( user );
		} else if ( !this.closed ) {
			this.approve( statement, user );
		}
	}

	/**
	 * Takes in a trusted editor's reply.
	 *
	 * @param {string} said
	 * @param {string} user
	 */
	hearReply( said, user ) {
		const statement = verdicts.read( said, this.drawn.kind );
		if ( verdicts.mayReject( said ) ) {
			this.hold( user, true );
		} else if ( !statement || statement.verdict !== 'approve' || statement.correction || statement.method ) {
			this.doubt( user );
		}
	}

	/**
	 * @param {string} user
	 * @return {boolean} whether they may have a verdict standing, which is all that their undo takes back
	 */
	mayHaveVerdict( user ) {
		// An approval outlasts another editor's "no". The undo itself is the last remark.
		const spoke = this.remarks.slice( 0, -1 ).some( ( remark ) => remark.user === user ) ||
			this.earlier.some( ( line ) => verdicts.unescape( line ).includes( '>' + user + ' (' ) );
		return this.objectors.has( user ) || this.approval !== undefined || spoke && !this.overruling;
	}

	/** @param {string} user */
	undo( user ) {
		if ( !this.mayHaveVerdict( user ) ) {
			this.objectors.clear();
		}
		this.objectors.delete( user );
		this.approval = undefined;
		if ( this.objectors.size === 0 ) {
			this.enter( 'open', user );
		}
	}

	/**
	 * @param {Statement} statement
	 * @param {string} user
	 */
	approve( statement, user ) {
		this.objectors.delete( user );
		if ( this.objectors.size > 0 ) {
			return;
		}
		const standing = this.approval;
		const target = statement.correction || this.drawn.target;
		// A plain "yes" joins another editor's method, but changes one's own.
		const differs = standing && ( statement.method || standing.user === user ) &&
			( statement.method || '' ) !== standing.method;
		if ( standing && ( target !== standing.target || differs ) ) {
			// Which of the two holds is for the bot to say.
			this.approval = unknownApproval( '' );
			this.enter( 'held', user );
		} else {
			this.approval = standing || { target, method: statement.method || '', user };
			this.enter( 'approved', user );
		}
	}

	/**
	 * @param {string} user whose words only the bot can judge
	 * @param {boolean} objects whether it may read a "no" in them
	 */
	hold( user, objects ) {
		if ( objects ) {
			this.objectors.add( user );
		}
		if ( this.status !== 'rejected' && !this.closed ) {
			this.enter( 'held', user );
		}
	}

	/** @param {string} user who has put the approval in doubt, if there is one */
	doubt( user ) {
		if ( this.status === 'approved' ) {
			this.enter( 'held', user );
		}
	}

	/** Notes that a revision cannot be read, which may have held a "no". */
	miss() {
		this.gap = true;
		this.doubt( '' );
	}

	/**
	 * @param {string} status
	 * @param {string} user
	 */
	enter( status, user ) {
		this.by = status === this.status ? this.by : user;
		this.status = status;
	}
}

module.exports = { Standing };
