import {openDoor} from './door.js';
import {SpritekilnError} from './error.js';

/** @typedef {{door: import('./door.js').Door, module: WebAssembly.Module, workerSource: string}} Engine */

/** @type {Promise<Engine> | undefined} */
let loading;

/** @param {string} base64 */
function decode(base64) {
  if ('fromBase64' in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(base64);
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/**
 * Vite will not build a game's own worker that has a dynamic import in it, so there the code is an asset instead.
 * @returns {Promise<typeof import('./engine-code.js')>}
 */
function importCode() {
  // @ts-ignore Only Vite has `env`, and it must see these very words.
  if (import.meta.env?.PROD && !import.meta.env?.SSR) {
    return import(/* @vite-ignore */ /* webpackIgnore: true */ new URL('./engine-code.js', import.meta.url).href);
  }
  return import('./engine-code.js');
}

async function load() {
  const {instantiate, wasmBase64, workerSource} = await importCode();
  const module = await WebAssembly.compile(decode(wasmBase64));
  return {door: await openDoor(instantiate, module), module, workerSource};
}

/**
 * Runs `use` with the one instance that all calls share.
 * @template T
 * @param {(engine: Engine) => T | Promise<T>} use
 */
export async function withEngine(use) {
  try {
    return await use(await (loading ??= load()));
  } catch (error) {
    // Anything but a refusal, such as running out of memory, may have left the instance unfit.
    if (!(error instanceof SpritekilnError)) loading = undefined;
    throw error;
  }
}

/**
 * @template {import('./door.js').Outcome} T
 * @param {T} outcome
 */
export function orThrow(outcome) {
  if (outcome.error) throw new SpritekilnError(outcome.error);
  return outcome;
}

/**
 * One of Node's own modules, named where no bundler will look for it.
 * @param {string} name
 */
export const importFromNode = (name) => import(/* @vite-ignore */ /* webpackIgnore: true */ name);
