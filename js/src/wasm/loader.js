import {SpritekilnError} from '../error.js';
import {unpack} from '../inflate.js';
import {importFromNode} from '../node.js';
import {Door} from './door.js';

const wasmType = 'application/wasm';

/** @param {URL} url */
async function compileFile(url) {
  if (typeof location === 'undefined' && url.protocol === 'file:') {
    return WebAssembly.compile(await (await importFromNode('node:fs/promises')).readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Browsers keep compiled code only for the response as it came, but many servers do not know the type.
  const isTyped = response.headers.get('content-type') === wasmType;
  return WebAssembly.compileStreaming(
    isTyped ? response : new Response(response.body, {headers: {'content-type': wasmType}}),
  );
}

/**
 * @typedef {object} Forms
 * @property {string} name
 * @property {() => URL} [file]
 * @property {() => Promise<{default: string}>} [text] The same, for a bundler that left the file behind.
 */

/** @param {Forms} forms */
async function compile({name, file, text}) {
  const fromText = async () => WebAssembly.compile(await unpack((await /** @type {any} */ (text)()).default));
  try {
    return await (file ? compileFile(file()) : fromText());
  } catch (error) {
    const refusal = new SpritekilnError({
      file: name,
      cause: `it could not be loaded (${/** @type {Error} */ (error).message})`,
      mend: "serve it with the game's other files, and allow script-src 'wasm-unsafe-eval'",
    });
    return file && text ? fromText().catch(() => Promise.reject(refusal)) : Promise.reject(refusal);
  }
}

/**
 * Gives a function that loads a module once, for all calls to share. After a failure it tries again.
 * @param {Forms} forms
 */
export function loaderOf(forms) {
  /** @type {Promise<Door> | undefined} */
  let loading;
  return () => {
    if (!loading) {
      loading = compile(forms).then(Door.open);
      loading.catch(() => (loading = undefined));
    }
    return loading;
  };
}
