// Makes the changes that the bot has worked out. The gadget parses no article:
// a change is a string, how often it occurs, and which occurrences to replace.

/**
 * @param {string} text
 * @param {string} part
 * @return {number[]} where it occurs
 */
function offsets( text, part ) {
	const found = [];
	for ( let at = text.indexOf( part ); at >= 0 && part !== ''; at = text.indexOf( part, at + part.length ) ) {
		found.push( at );
	}
	return found;
}

/**
 * @param {string} text
 * @param {Change[]} changes
 * @return {boolean} whether the text still has the links that the bot saw
 */
function fit( text, changes ) {
	// A change that only adds to a link leaves the count as it was.
	const repeats = ( /** @type {Change} */ change ) => change.new.includes( change.old ) && text.includes( change.new );
	return changes.length > 0 &&
		changes.every( ( change ) => offsets( text, change.old ).length === change.of && !repeats( change ) );
}

/**
 * @param {string} text
 * @param {Change[]} changes
 * @return {number} how often the text holds what they would write
 */
function made( text, changes ) {
	return changes.reduce( ( count, change ) => count + offsets( text, change.new ).length, 0 );
}

/**
 * @param {string} text
 * @param {Change[]} changes that fit it
 * @return {Replacement[]} in the text's order
 */
function locate( text, changes ) {
	return changes.flatMap( ( change ) => {
		const found = offsets( text, change.old );
		return change.at.map( ( n ) => ( { offset: found[ n ], old: change.old, new: change.new } ) );
	} ).sort( ( a, b ) => a.offset - b.offset );
}

/**
 * @param {string} text
 * @param {Replacement[]} replacements
 * @return {string}
 */
function replace( text, replacements ) {
	let done = 0;
	return replacements.map( ( r ) => {
		const before = text.slice( done, r.offset );
		done = r.offset + r.old.length;
		return before + r.new;
	} ).join( '' ) + text.slice( done );
}

module.exports = { fit, made, locate, replace };
