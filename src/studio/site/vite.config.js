// For scripts/build-site.
import fs from 'node:fs';
import {fileURLToPath} from 'node:url';

const code = fileURLToPath(new URL('../../../build/wasm/site/studio-code', import.meta.url));

/** @type {import('vite').UserConfig} */
export default {
  base: './',
  resolve: {alias: {'studio-code.wasm?url': `${code}.wasm?url`, 'studio-code': `${code}.js`}},
  define: {WASM_SIZE: fs.statSync(`${code}.wasm`).size},
  // The page's content security policy allows no `data:` address.
  build: {target: 'es2022', assetsInlineLimit: 0, modulePreload: false, emptyOutDir: true},
};
