// The dialog that shows one page's changes after another, and saves those that
// the editor agrees to.

const { Dialog } = require( './dialog.js' );
const { say, explain } = require( './messages.js' );
const { run } = require( './task.js' );
const { diff, link, message } = require( './widgets.js' );

/**
 * @param {Plan} plan
 * @return {JQuery}
 */
const diffOf = ( plan ) => diff( plan.text, plan.replacements );

class ApplyDialog {
	/**
	 * @param {Edits} edits
	 * @param {string[]} pages
	 * @param {(report: string) => void} onClose
	 */
	constructor( edits, pages, onClose ) {
		this.edits = edits;
		this.pages = pages;
		this.index = -1;
		this.saved = 0;
		this.skipped = 0;
		/** @type {Promise<void>} the step under way, which closing the dialog does not stop */
		this.step = Promise.resolve();
		const report = () => onClose( say( 'applied', this.saved, this.skipped ) );
		this.dialog = new Dialog( 'modal', () => this.step.then( report ) );
		this.attempt( () => this.next() );
	}

	/**
	 * Runs a step. If it fails, the editor may look at the same page again, or skip it.
	 *
	 * @param {() => Task<void>} step
	 */
	attempt( step ) {
		this.step = run( step() ).catch( ( error ) => this.ask( {
			$notice: message( 'error', explain( error ) ),
			yes: this.retry()
		} ) );
	}

	/** @return {Answer} */
	retry() {
		return { label: say( 'retry' ), act: () => this.attempt( () => this.next( 0 ) ) };
	}

	/** @param {Partial<Question>} question about the current page */
	ask( question ) {
		const skip = () => {
			this.skipped++;
			this.attempt( () => this.next() );
		};
		this.dialog.ask( Object.assign( {
			$title: link( this.pages[ this.index ] ),
			subtitle: say( 'progress', this.index + 1, this.pages.length ),
			no: { label: say( 'skip' ), act: skip }
		}, question ) );
	}

	/**
	 * Shows the next page that has something to do or to explain.
	 *
	 * @param {number} [step] 0 to look at the current one again
	 * @return {Task<void>}
	 */
	*next( step = 1 ) {
		for ( this.index += step; this.dialog.open && this.index < this.pages.length; this.index++ ) {
			const plan = yield* this.edits.plan( this.pages[ this.index ] );
			if ( plan.jobs.length || plan.notes.length ) {
				this.show( plan );
				return;
			}
		}
		this.dialog.close();
	}

	/**
	 * @param {Plan} plan
	 * @param {string} [warning]
	 */
	show( plan, warning ) {
		const warnings = [ warning || '', plan.source.refusal, ...plan.notes ].filter( Boolean );
		const label = say( plan.source.latest ? 'publish' : 'create' );
		const save = { label, act: () => this.attempt( () => this.save( plan ) ) };
		this.ask( {
			$notice: $( '<div>' ).append( warnings.map( ( text ) => message( 'warning', text ) ) ),
			$content: diffOf( plan ),
			yes: plan.source.refusal ? this.retry() : plan.jobs.length ? save : undefined
		} );
	}

	/**
	 * Saves what was shown, if that is still what the rows and the page call for.
	 *
	 * @param {Plan} shown
	 * @return {Task<void>}
	 */
	*save( shown ) {
		const plan = yield* this.edits.plan( shown.source.title );
		if ( diffOf( plan ).html() === diffOf( shown ).html() ) {
			yield* this.edits.save( plan );
			this.saved++;
			yield* this.next();
		} else if ( shown.jobs.every( ( job ) => this.edits.isDone( job ) ) ) {
			yield* this.next( 0 );
		} else {
			const withdrawn = shown.jobs.find( ( job ) => this.edits.jobs( job.id ).length === 0 );
			this.show( plan, withdrawn ? say( 'withdrawn', withdrawn.title ) : say( 'redrawn' ) );
		}
	}
}

module.exports = { ApplyDialog };
