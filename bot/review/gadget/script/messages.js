// What the gadget says, in the wiki's language. All of it is plain text.

const settings = require( './settings.js' );

/**
 * @param {string} key without "gadget-"
 * @param {...(string|number)} args
 * @return {string}
 */
function say( key, ...args ) {
	return settings.messages[ key ].replace( /\$(\d)/g, ( _, n ) => String( args[ n - 1 ] ) );
}

/** A request that failed. Its message is fit to show. */
class Failure extends Error {
	/**
	 * @param {string} message
	 * @param {string} [code] the API's
	 */
	constructor( message, code ) {
		super( message );
		this.code = code;
	}
}

/** @param {unknown} error */
function explain( error ) {
	return error instanceof Failure ? error.message : say( 'failed', String( error ) );
}

module.exports = { say, Failure, explain };
