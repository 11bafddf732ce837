// Run from the top of the project, as `make lint` does.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/node_modules/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['static/js/**', 'src/wasm/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-shadow': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setHTMLUnsafe', 'write'].map((property) => ({
          property,
          message: 'Text must never become markup: build elements with common/dom.js.',
        })),
      ],
    },
  },
  { files: ['static/solvers/**', 'tests/**', 'deploy/**'], languageOptions: { globals: globals.node } },
  // Some of their functions are sent to the page to be run there.
  { files: ['tests/browser/**'], languageOptions: { globals: globals.browser } },
];
