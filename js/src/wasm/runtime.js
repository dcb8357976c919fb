import {loaderOf} from './loader.js';

/** Loads the manifest, Lua, drawing, packing, sounds and maps. */
export const loadRuntime = /* @__PURE__ */ loaderOf({
  name: 'runtime.wasm',
  // Vite's server moves a package without its files. Vite's build keeps them, and must drop the import, which it
  // cannot put in a game's own worker.
  // @ts-ignore Only Vite has `env`, and it must see these very words.
  file: import.meta.env?.DEV ? undefined : () => new URL('./runtime.wasm', import.meta.url),
  // @ts-ignore
  text: import.meta.env?.PROD && !import.meta.env?.SSR ? undefined : () => import('./runtime-text.js'),
});
