// What the page's views share: messages, elements and calls to the API.

/**
 * @typedef {{ match?: string, probability?: number, reasons?: string[] }} Candidate
 * @typedef {Candidate & {
 *   title: string, status: string, confident?: boolean, local?: string, template?: string,
 *   linking?: number, linkers?: string[], doubts?: string[], rivals?: Candidate[]
 * }} Result
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @return {T}
 */
export function byId( id, type ) {
	const found = document.getElementById( id );
	if ( !( found instanceof type ) ) {
		throw new Error( `the page has no #${ id }` );
	}
	return found;
}

/** @type {{ messages: Record<string, string>, source: string, target: string }} */
const settings = JSON.parse( byId( 'settings', HTMLScriptElement ).text );

/**
 * Words a message. With no arguments, $1 is "in English".
 *
 * @param {string} key
 * @param {...(string|number)} args
 */
export function say( key, ...args ) {
	const values = args.length ? args : [ settings.messages[ 'in-target' ] ];
	return settings.messages[ key ].replace( /\$([1-9])/g, ( _, n ) => String( values[ n - 1 ] ) );
}

/**
 * Makes an element. Strings among its children are always text.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node|string)} children
 * @return {HTMLElementTagNameMap[Tag]}
 */
export function element( tag, properties, ...children ) {
	const made = Object.assign( document.createElement( tag ), properties );
	made.append( ...children );
	return made;
}

/**
 * Links to a wiki's page, in a new tab so that a draft stays open.
 *
 * @param {'source'|'target'} wiki
 * @param {string} title
 * @param {string} [className]
 */
export function pageLink( wiki, title, className = '' ) {
	const href = `${ settings[ wiki ] }?title=${ encodeURIComponent( title ) }`;
	return element( 'a', { href, className, target: '_blank', dir: 'auto' }, title );
}

/**
 * Stops at 99, since only an editor can be certain.
 *
 * @param {number} probability
 */
export function percent( probability ) {
	return Math.min( 99, Math.floor( 100 * probability + 1e-4 ) );
}

/** @param {Candidate & { confident?: boolean }} candidate */
export function probabilityOf( candidate ) {
	const className = candidate.confident ? 'probability confident' : 'probability';
	return element( 'span', { className }, `${ percent( candidate.probability ?? 0 ) }%` );
}

/** @param {Candidate & { doubts?: string[] }} candidate */
export function evidenceOf( candidate ) {
	return element( 'ul', {},
		...( candidate.reasons ?? [] ).map( ( reason ) => element( 'li', {}, reason ) ),
		...( candidate.doubts ?? [] ).map( ( doubt ) => element( 'li', { className: 'doubt' }, doubt ) ) );
}

/** @param {HTMLInputElement|HTMLTextAreaElement} field */
export function copyButton( field ) {
	const note = element( 'span', { role: 'status', className: 'quiet' } );
	const onclick = async () => {
		field.select();
		try {
			await navigator.clipboard.writeText( field.value );
			note.textContent = say( 'copied' );
		} catch {
			// The clipboard is open only to https and loopback.
			field.focus();
			note.textContent = say( 'copy-by-hand' );
		}
	};
	field.addEventListener( 'change', () => note.replaceChildren() );
	return element( 'p', {}, element( 'button', { type: 'button', onclick }, say( 'copy' ) ), ' ', note );
}

/** A view is one tab of the page, with a status line and a place for results. */
export class View {
	/** @param {string} name */
	constructor( name ) {
		this.status = byId( `${ name }-status`, HTMLElement );
		this.output = byId( `${ name }-output`, HTMLElement );
		this.pending = new AbortController();
	}

	/**
	 * Empties the view, and drops any call that it waits for.
	 *
	 * @param {string} status
	 */
	clear( status = '' ) {
		this.pending.abort();
		this.output.replaceChildren();
		this.status.className = '';
		this.status.textContent = status;
	}

	/**
	 * Calls the API. It gives null after a failure, which it shows, or if a later
	 * call has taken its place.
	 *
	 * @param {string} path
	 * @param {object} [body]
	 * @return {Promise<any>}
	 */
	async call( path, body ) {
		this.clear( say( 'working' ) );
		this.pending = new AbortController();
		const { signal } = this.pending;
		const request = { signal, method: body ? 'POST' : 'GET', body: JSON.stringify( body ) };
		const reply = await fetch( `api/v1/${ path }`, request )
			.then( ( response ) => response.json() )
			.catch( () => ( { error: {} } ) );
		if ( signal.aborted ) {
			return null;
		}
		if ( reply.error ) {
			const key = `error-${ reply.error.code }`;
			this.clear( say( key in settings.messages ? key : 'error' ) );
			this.status.className = 'error';
			return null;
		}
		this.clear();
		const date = reply.dump.replace( /^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3' );
		byId( 'dump', HTMLElement ).textContent = say( 'dump', date );
		return reply;
	}
}
