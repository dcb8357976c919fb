// The studio's C++, as src/wasm/site/exports.cpp offers it.
/* global WASM_SIZE */
import instantiate from 'studio-code';
import wasmAddress from 'studio-code.wasm?url';

import {Fault} from './fault.js';
import {Folder} from './folder.js';

/** @import {Answer} from '../messages.js' */

/** Whatever type the server gives it. @param {(share: number) => void} onShare */
async function fetchWasm(onShare) {
  const bytes = new Uint8Array(WASM_SIZE);
  let filled = 0;
  onShare(0);
  try {
    const reader = (await fetch(wasmAddress)).body?.getReader();
    for (let chunk; (chunk = (await reader?.read())?.value); onShare(filled / WASM_SIZE)) {
      bytes.set(chunk, filled);
      filled += chunk.length;
    }
  } catch {
    filled = 0;
  }
  if (filled < WASM_SIZE)
    throw new Fault('the studio could not be fetched', 'check the connection, and reload the page');
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function compile(bytes) {
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    throw new Fault(
      'this browser cannot run the studio, which needs WebAssembly with SIMD and exceptions',
      'update the browser, or use `npx spritekiln studio`',
    );
  }
}

export class Engine {
  #code;

  /** @param {any} code Emscripten's module, which has no types. */
  constructor(code) {
    this.#code = code;
    this.project = new Folder(code.FS, '/my-game');
    /** What the last `/api/bake` wrote. */
    this.atlas = new Folder(code.FS, '/assets');
    code.ccall('kiln_site_open', null, ['string', 'string'], [this.project.root, this.atlas.root]);
  }

  /** @param {{onFetching: (share: number) => void, onCleaning: (path: string) => void}} listeners */
  static async load({onFetching, onCleaning}) {
    const module = await compile(await fetchWasm(onFetching));
    /** @type {(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) => void} */
    const instantiateWasm = (imports, use) => use(new WebAssembly.Instance(module, imports));
    return new Engine(await instantiate({instantiateWasm, onCleaning}));
  }

  /** Bakes the project's files as they are now. */
  catchUp() {
    this.#code._kiln_site_catch_up();
  }

  /** Bakes the rest of the project, if an edit baked only its own sprite. */
  finishEdits() {
    this.#code._kiln_site_finish_edits();
  }

  /** @param {string} url @param {Uint8Array} [body] Of a write. @returns {Answer} */
  answer(url, body) {
    if (body?.length) {
      const place = this.#code._kiln_site_body(body.length);
      if (!place) throw new Fault('out of memory', 'use fewer and smaller sheets');
      this.#code.HEAPU8.set(body, place);
    }
    const answer = {type: '', bytes: new Uint8Array()};
    this.#code.onReply = (/** @type {string} */ type, /** @type {Uint8Array} */ bytes) =>
      Object.assign(answer, {type, bytes});
    this.#code.ccall('kiln_site_answer', null, ['boolean', 'string'], [body !== undefined, url]);
    return answer;
  }

  /** The value of a route that replies in JSON. @param {string} route */
  ask(route) {
    return JSON.parse(new TextDecoder().decode(this.answer(`/api/${route}`).bytes));
  }
}
