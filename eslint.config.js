import js from '@eslint/js';
import globals from 'globals';

export default [
  {ignores: ['**/build/', '**/dist/']},
  js.configs.recommended,
  {
    // The newest syntax that Node 18 runs.
    languageOptions: {ecmaVersion: 2023, globals: globals.nodeBuiltin},
    linterOptions: {reportUnusedDisableDirectives: 'error'},
    rules: {eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error'},
  },
  {files: ['src/gallery/page/*.js'], languageOptions: {sourceType: 'script', globals: globals.browser}},
  {files: ['src/studio/{page,site}/**/*.js', 'tests/**/pages/*.js'], languageOptions: {globals: globals.browser}},
  {files: ['bench/boot/*.js', 'examples/{phaser,web}/src/*.js', 'js/src/**/*.js'], languageOptions: {globals: globals.browser}},
];
