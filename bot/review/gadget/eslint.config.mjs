// The paths are relative to the folder bot, where "npm run lint" runs ESLint.
import js from '@eslint/js';
import globals from 'globals';

export default [
	js.configs.recommended,
	{
		rules: {
			eqeqeq: 'error',
			'max-len': [ 'error', { code: 120, tabWidth: 1 } ],
			'no-unused-vars': [ 'error', { caughtErrors: 'none' } ]
		}
	},
	{
		files: [ 'internal/web/**/*.js' ],
		languageOptions: { ecmaVersion: 2020, globals: globals.browser }
	},
	{
		files: [ 'review/gadget/script/*.js' ],
		languageOptions: {
			// MediaWiki 1.43 refuses newer syntax in common.js and in gadgets.
			ecmaVersion: 2016,
			sourceType: 'commonjs',
			globals: { ...globals.browser, $: 'readonly', mw: 'readonly' }
		},
		// A generator stands in for an async function, which need not wait either.
		rules: { 'require-yield': 'off' }
	}
];
