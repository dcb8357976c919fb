import {loaderOf} from './loader.js';

/** Loads the decoders, the cleaner and its weights. See runtime.js for the conditions. */
export const loadSheets = /* @__PURE__ */ loaderOf({
  name: 'sheets.wasm',
  // @ts-ignore
  file: import.meta.env?.DEV ? undefined : () => new URL('./sheets.wasm', import.meta.url),
  // @ts-ignore
  text: import.meta.env?.PROD && !import.meta.env?.SSR ? undefined : () => import('./sheets-text.js'),
});
