// <nowiki>
// Redlinkbot's review gadget: buttons and keys on the bot's review pages.
//
// To install it, save this text as a .js page, such as User:You/redlinkbot.js,
// and add this line, with that page's title, to Special:MyPage/common.js:
//
//     importScript( 'User:You/redlinkbot.js' );
//
// It saves your decisions as ordinary marks, under your name. It never saves an
// article: "Apply" opens the usual diff. It is ES5, which every wiki accepts.
( function ( /** @type {Settings} */ settings ) {
	'use strict';

	var SIGNATURE = '~~' + '~~';
	/** @type {mw.Api} */
	var api;
	/** @type {Row[]} */
	var rows = [];
	/** @type {Row} */
	var current;
	/** @type {Record<number, RowEdits>} */
	var edits = {};
	var page = mw.config.get( 'wgPageName' ).replace( /_/g, ' ' );
	var saving = false;
	var $save = $( '<button>' ).addClass( 'rlb-save' );
	var $status = $( '<span>' ).addClass( 'rlb-status' ).attr( 'role', 'status' );

	/**
	 * @param {string} key
	 * @param {string|number} [first]
	 * @param {string} [second]
	 * @return {string} plain text
	 */
	function say( key, first, second ) {
		return settings.messages[ key ].replace( /\$(\d)/g, function ( _, n ) {
			return String( n === '1' ? first : second );
		} );
	}

	/** @param {unknown} error an API's code, or our own message */
	function fail( error ) {
		$status.text( say( 'failed', String( error ) ) );
	}

	/**
	 * @param {Record<string, string|number|undefined>} selector
	 * @return {JQuery.Promise<Revision|undefined>}
	 */
	function fetchRevision( selector ) {
		return api.get( $.extend( {
			prop: 'revisions', rvprop: 'ids|timestamp|content', rvslots: 'main', curtimestamp: 1, formatversion: 2
		}, selector ) ).then( function ( reply ) {
			var found = reply.query.pages && ( reply.query.pages[ 0 ].revisions || [] )[ 0 ];
			return found && {
				id: found.revid, time: found.timestamp, read: reply.curtimestamp, text: found.slots.main.content || ''
			};
		} );
	}

	// Deciding

	/** @param {string} text @return {string} wikitext that shows only that text */
	function escape( text ) {
		return text.replace( /[&<>[\]{}|~_]|'(?=')/g, function ( sign ) {
			return '&#' + sign.charCodeAt( 0 ) + ';';
		} );
	}

	/** @param {Row} row @return {string} the mark for its choice, or '' if there is none */
	function markOf( row ) {
		var typed = String( row.$input.val() ).trim();
		var prefix = row.$table.data( 'kind' ) === 'local' ? '' : settings.target + ':';
		if ( row.choice === 'correct' ) {
			typed = typed.replace( /^\[\[|\]\]$/g, '' ).replace( /^:/, '' );
			if ( /^https?:\/\/\S+$/.test( typed ) ) {
				return typed.replace( /~/g, '%7E' );
			}
			typed = typed.indexOf( prefix ) === 0 ? typed.slice( prefix.length ) : typed;
			return /^[^[\]{}<>|#]+$/.test( typed ) ? '[[:' + prefix + typed.replace( /~/g, '%7E' ) + ']]' : '';
		}
		if ( row.choice === 'reject' && typed ) {
			return settings.words.reject + ': ' + escape( typed );
		}
		return row.choice && settings.words[ row.choice ];
	}

	/** @param {Row} row */
	function approved( row ) {
		var verdict = row.choice || row.saved;
		return verdict ? verdict === 'approve' : row.$table.data( 'status' ) === 'approved';
	}

	/** @param {Row} row */
	function draw( row ) {
		var verdict = row.choice || row.saved;
		var asks = row.choice === 'reject' || row.choice === 'correct';
		var unsaved = rows.filter( markOf ).length;
		row.$table.attr( 'data-choice', verdict );
		row.$tools.children( 'button' ).each( function () {
			this.setAttribute( 'aria-pressed', String( this.dataset.verdict === verdict ) );
		} );
		row.$input.toggle( asks ).attr( 'placeholder', say( row.choice === 'correct' ? 'title' : 'reason' ) );
		row.$apply.toggle( approved( row ) && row.$apply.children().length > 0 );
		$save.text( say( 'save', unsaved ) ).prop( 'disabled', saving || unsaved === 0 );
	}

	/** @param {Row} row */
	function select( row ) {
		current.$table.removeClass( 'rlb-current' );
		current = row;
		row.$table.addClass( 'rlb-current' );
	}

	/** @param {number} step */
	function move( step ) {
		select( rows[ rows.indexOf( current ) + step ] || current );
		current.$table[ 0 ].scrollIntoView( { block: 'center' } );
	}

	/** @param {Row} row @param {Verdict} verdict */
	function choose( row, verdict ) {
		select( row );
		if ( row.choice !== verdict ) {
			row.$input.val( '' );
		}
		// Undoing what was never saved needs no mark.
		row.choice = verdict === 'undo' && ( row.choice || !row.marked ) ? '' : verdict;
		draw( row );
		if ( verdict === 'correct' ) {
			row.$input.trigger( 'focus' );
		}
	}

	// Saving

	/**
	 * Finds a row's section in the page's text.
	 *
	 * @param {string} text
	 * @param {number} id
	 * @return {{body: string, end: number, empty: boolean}|undefined} end is that of its marks
	 */
	function locate( text, id ) {
		var table = text.indexOf( 'id="rlb-' + id + '"' );
		var line = text.indexOf( '<!--' + id + '-->', table );
		var marks = text.slice( line ).split( '\n==', 1 )[ 0 ].replace( /\s+$/, '' );
		return table < 0 || line < 0 ? undefined : {
			body: text.slice( text.lastIndexOf( '\n==', table ), line ),
			end: line + marks.length,
			empty: /^<!--\d+-->'''[^\n]*?'''$/.test( marks )
		};
	}

	/**
	 * Adds the marks to the newest text, but only to rows that are as the editor saw them.
	 *
	 * @param {Row[]} chosen
	 * @param {string[]} marks
	 * @param {string} seen
	 * @param {number} retries
	 * @return {JQuery.Promise<Row[]>} the rows that had changed
	 */
	function saveMarks( chosen, marks, seen, retries ) {
		return fetchRevision( { titles: page } ).then( function ( latest ) {
			var text = latest ? latest.text : '';
			var stale = chosen.filter( function ( row, i ) {
				var then = locate( seen, row.id );
				var now = locate( text, row.id );
				if ( !then || !now || then.body !== now.body ) {
					return true;
				}
				text = text.slice( 0, now.end ) + ( now.empty ? ' ' : '\n* ' ) + marks[ i ] + ' --' + SIGNATURE + text.slice( now.end );
				return false;
			} );
			if ( !latest || stale.length === chosen.length ) {
				return stale;
			}
			return api.postWithEditToken( {
				action: 'edit', title: page, text: text, baserevid: latest.id, nocreate: 1, assert: 'user',
				summary: say( 'summary', chosen.length - stale.length )
			} ).then( function ( reply ) {
				return reply.edit.result === 'Success' ? stale : $.Deferred().reject( reply.edit.result );
			}, function ( code ) {
				return code === 'editconflict' && retries > 0 ? saveMarks( chosen, marks, seen, retries - 1 ) : $.Deferred().reject( code );
			} );
		} );
	}

	function save() {
		var chosen = rows.filter( markOf );
		var marks = chosen.map( markOf );
		if ( saving || chosen.length === 0 ) {
			return;
		}
		saving = true;
		draw( current );
		fetchRevision( { revids: mw.config.get( 'wgRevisionId' ) } ).then( function ( seen ) {
			return saveMarks( chosen, marks, seen ? seen.text : '', 3 );
		} ).then( function ( /** @type {Row[]} */ stale ) {
			chosen.forEach( function ( row, i ) {
				if ( stale.indexOf( row ) < 0 ) {
					row.marked = true;
					// The editor may have thought again while it was being saved.
					if ( markOf( row ) === marks[ i ] ) {
						row.saved = row.choice;
						row.choice = '';
					}
				}
			} );
			$status.text( say( 'saved', chosen.length - stale.length ) + ( stale.length ? ' ' + say( 'stale', stale.length ) : '' ) );
		}, fail ).always( function () {
			saving = false;
			chosen.forEach( draw );
		} );
	}

	// Applying

	/**
	 * @param {string} text
	 * @param {Change[]} changes
	 * @return {string|undefined} nothing if the text is no longer what the bot read
	 */
	function applyChanges( text, changes ) {
		/** @type {{offset: number, change: Change}[]} */
		var places = [];
		var fits = changes.every( function ( change ) {
			var parts = text.split( change.old );
			change.at.forEach( function ( n ) {
				places.push( { offset: parts.slice( 0, n + 1 ).join( change.old ).length, change: change } );
			} );
			return parts.length === change.of + 1;
		} );
		places.sort( function ( a, b ) {
			return b.offset - a.offset;
		} ).forEach( function ( place ) {
			text = text.slice( 0, place.offset ) + place.change.new + text.slice( place.offset + place.change.old.length );
		} );
		return fits ? text : undefined;
	}

	/**
	 * @param {string} article
	 * @param {Revision} base
	 * @param {Record<string, string>} fields
	 * @param {string} target the window's name
	 */
	function openDiff( article, base, fields, target ) {
		var $form = $( '<form>' ).attr( { method: 'post', target: target, action: mw.util.getUrl( article, { action: 'submit' } ) } );
		$.each( $.extend( {
			wpDiff: '1', editRevId: base.id, wpEdittime: base.time.replace( /\D/g, '' ), wpStarttime: base.read.replace( /\D/g, '' ),
			wpEditToken: mw.user.tokens.get( 'csrfToken' ), wpUnicodeCheck: 'ℳ𝒲♥𝓊𝓃𝒾𝒸ℴ𝒹ℯ', wpUltimateParam: '1'
		}, fields ), function ( name, value ) {
			$( '<input>' ).attr( { type: 'hidden', name: name } ).val( value ).appendTo( $form );
		} );
		$form.appendTo( document.body ).trigger( 'submit' ).remove();
	}

	/**
	 * Opens an article's diff with all of this page's approved changes to it.
	 *
	 * @param {string} article
	 */
	function apply( article ) {
		var target = 'redlinkbot' + Date.now();
		// A browser opens a tab only at once after the click.
		var tab = window.open( '', target );
		fetchRevision( { titles: article } ).then( function ( latest ) {
			/** @type {Change[]} */
			var changes = [];
			/** @type {string[]} */
			var links = [];
			var text;
			rows.filter( approved ).forEach( function ( row ) {
				( edits[ row.id ] ? edits[ row.id ].articles : [] ).forEach( function ( entry ) {
					if ( latest && entry.title === article && applyChanges( latest.text, entry.changes ) ) {
						changes = changes.concat( entry.changes );
						links.push( edits[ row.id ].title + ' → ' + edits[ row.id ].target );
					}
				} );
			} );
			text = latest && changes.length > 0 && applyChanges( latest.text, changes );
			if ( !latest || !text ) {
				return $.Deferred().reject( say( 'changed', article ) );
			}
			return openDiff( article, latest, { wpTextbox1: text, wpSummary: say( 'summary-apply', page, links.join( '; ' ) ) }, target );
		} ).fail( function ( error ) {
			if ( tab ) {
				tab.close();
			}
			fail( error );
		} );
	}

	/** @param {Row} row */
	function addApplyButtons( row ) {
		row.$apply.text( say( 'apply' ) );
		( edits[ row.id ] ? edits[ row.id ].articles : [] ).forEach( function ( entry ) {
			$( '<button>' ).text( entry.title ).appendTo( row.$apply ).on( 'click', function () {
				$( this ).addClass( 'rlb-opened' );
				apply( entry.title );
			} );
		} );
		draw( row );
	}

	// Anyone can edit the page of edits, so only the bot's own version is read.
	function loadEdits() {
		var bot = settings.bot || mw.config.get( 'wgTitle' ).split( '/' )[ 0 ];
		return fetchRevision( { titles: page + '/edits', rvuser: bot, rvlimit: 1 } ).then( function ( revision ) {
			( revision && revision.text.match( /^\{.*\}$/gm ) || [] ).forEach( function ( line ) {
				var entry = JSON.parse( line );
				edits[ entry.id ] = entry;
			} );
			rows.forEach( addApplyButtons );
		}, fail );
	}

	// Setting up

	/** @type {Record<string, () => void>} */
	var keys = {
		KeyJ: move.bind( null, 1 ),
		KeyK: move.bind( null, -1 ),
		KeyY: function () {
			choose( current, 'approve' );
			move( 1 );
		},
		KeyN: function () {
			choose( current, 'reject' );
			move( 1 );
		},
		KeyR: function () {
			choose( current, 'reject' );
			current.$input.trigger( 'focus' );
		},
		KeyC: function () {
			choose( current, 'correct' );
		},
		KeyU: function () {
			choose( current, 'undo' );
		},
		KeyA: function () {
			current.$apply.children( ':visible:not(.rlb-opened)' ).first().trigger( 'click' );
		},
		KeyS: save
	};

	/** @param {KeyboardEvent} event its code names the key's place, whatever the layout */
	function onKey( event ) {
		var typing = $( /** @type {Element} */ ( event.target ) ).is( 'input, textarea, select, [contenteditable]' );
		if ( keys[ event.code ] && !typing && !event.ctrlKey && !event.altKey && !event.metaKey && !( event.repeat && event.code !== 'KeyJ' && event.code !== 'KeyK' ) ) {
			event.preventDefault();
			keys[ event.code ]();
		}
	}

	/** @param {HTMLElement} table @return {Row} */
	function addTools( table ) {
		var $table = $( table );
		var $marks = $table.next( 'ul' );
		/** @type {Row} */
		var row = {
			id: Number( table.id.replace( 'rlb-', '' ) ), $table: $table, choice: '', saved: '',
			marked: $marks.text().trim() !== $marks.find( 'b' ).first().text(),
			$tools: $( '<div>' ).addClass( 'rlb-tools' ), $input: $( '<input>' ).attr( 'maxlength', 250 ), $apply: $( '<span>' ).addClass( 'rlb-apply' )
		};
		/** @type {Verdict[]} */ ( [ 'approve', 'reject', 'correct', 'undo' ] ).forEach( function ( verdict ) {
			$( '<button>' ).text( say( verdict ) ).attr( 'data-verdict', verdict ).on( 'click', choose.bind( null, row, verdict ) ).appendTo( row.$tools );
		} );
		row.$input.on( 'input', draw.bind( null, row ) ).on( 'keydown', function ( event ) {
			if ( event.key === 'Enter' || event.key === 'Escape' ) {
				row.$input.trigger( 'blur' );
				move( event.key === 'Enter' ? 1 : 0 );
			}
		} );
		$marks.toggle( row.marked );
		$table.after( row.$tools.append( row.$input, row.$apply ) ).on( 'click', select.bind( null, row ) );
		return row;
	}

	function start() {
		var groups = ( mw.config.get( 'wgUserGroups' ) || [] ).filter( function ( group ) {
			return settings.groups.indexOf( group ) >= 0;
		} );
		api = new mw.Api();
		rows = $( 'table.rlb-row' ).toArray().map( addTools );
		current = rows.filter( function ( row ) {
			return !row.marked;
		} )[ 0 ] || rows[ 0 ];
		select( current );
		rows.forEach( draw );
		mw.util.addCSS( settings.css );
		$status.text( groups.length ? '' : say( 'untrusted', settings.groups.join( ', ' ) ) );
		document.addEventListener( 'keydown', onKey );
		window.addEventListener( 'beforeunload', function ( event ) {
			if ( rows.some( markOf ) ) {
				event.preventDefault();
			}
		} );
		loadEdits().always( function () {
			$( '<div>' ).addClass( 'rlb-bar' ).append( $save.on( 'click', save ), $status, $( '<small>' ).text( say( 'keys' ) ) ).appendTo( document.body );
		} );
	}

	$( function () {
		var reading = mw.config.get( 'wgAction' ) === 'view' && mw.config.get( 'wgRevisionId' ) === mw.config.get( 'wgCurRevisionId' );
		if ( reading && mw.config.get( 'wgNamespaceNumber' ) > 0 && $( 'table.rlb-row' ).length > 0 ) {
			mw.loader.using( [ 'mediawiki.api', 'mediawiki.util', 'mediawiki.user' ], start );
		}
	} );
}( SETTINGS ) );
// </nowiki>
