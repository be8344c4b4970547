// MediaWiki checks a user's common.js as ES2016, which has no async functions.
// A generator stands in for one: "yield*" is its "await".

/**
 * @template T
 * @param {PromiseLike<T>} promise
 * @return {Task<T>}
 */
function* wait( promise ) {
	return /** @type {T} */ ( yield promise );
}

/**
 * @template T
 * @param {Task<T>} task
 * @return {Promise<T>}
 */
function run( task ) {
	/**
	 * @param {IteratorResult<PromiseLike<unknown>, T>} step
	 * @return {T|Promise<T>}
	 */
	const resume = ( step ) => step.done ? step.value : Promise.resolve( step.value )
		.then( ( value ) => task.next( value ), ( error ) => task.throw( error ) )
		.then( resume );
	return Promise.resolve().then( () => resume( task.next() ) );
}

module.exports = { wait, run };
