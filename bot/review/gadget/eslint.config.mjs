import js from '@eslint/js';

export default [
	js.configs.recommended,
	{
		files: [ 'gadget.js' ],
		languageOptions: {
			ecmaVersion: 5,
			sourceType: 'script',
			globals: { $: 'readonly', mw: 'readonly', document: 'readonly', window: 'readonly', SETTINGS: 'readonly' }
		},
		rules: { eqeqeq: 'error' }
	}
];
