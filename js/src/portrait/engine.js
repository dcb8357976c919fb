// Starts the module of src/wasm/portrait, and moves values in and out of its memory.
import {SpritekilnError} from '../error.js';
import {unpack} from '../inflate.js';
import packed from '../portrait-code.js';

/** @import {Pixels} from '../portrait.js' */

/**
 * Encodes each UTF-16 unit by itself, because TextEncoder would replace a lone surrogate and so change the hash.
 * @param {string} text
 */
export function bytesOf(text) {
  const bytes = [];
  for (let at = 0; at < text.length; ++at) {
    const unit = text.charCodeAt(at);
    if (unit < 0x80) bytes.push(unit);
    else if (unit < 0x800) bytes.push(0xc0 | (unit >> 6), 0x80 | (unit & 63));
    else bytes.push(0xe0 | (unit >> 12), 0x80 | ((unit >> 6) & 63), 0x80 | (unit & 63));
  }
  return bytes;
}

export class Engine {
  #memory;
  #bytes = new Uint8ClampedArray();
  #words = new Uint32Array();
  #outputAt;

  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.calls = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.calls._initialize();
    this.#outputAt = this.calls.output() >>> 2;
  }

  /** Memory that has grown leaves the old views empty. */
  #refresh() {
    if (this.#bytes.length > 0) return;
    this.#bytes = new Uint8ClampedArray(this.#memory.buffer);
    this.#words = new Uint32Array(this.#memory.buffer);
  }

  /** @param {number} length */
  #makeRoom(length) {
    const at = this.calls.input(length);
    this.#refresh();
    return at;
  }

  /** @param {ArrayLike<number>} bytes */
  putBytes(bytes) {
    const at = this.#makeRoom(bytes.length);
    this.#bytes.set(bytes, at);
  }

  /** @param {readonly number[]} numbers */
  putNumbers(numbers) {
    this.putBytes(new Uint8Array(Float64Array.from(numbers).buffer));
  }

  /** @param {string} text */
  putText(text) {
    this.putBytes(bytesOf(text));
  }

  /** @param {Pixels['data']} [spare] Is filled and given back, if its length is right. */
  takeBytes(spare) {
    this.#refresh();
    const start = this.#words[this.#outputAt];
    const bytes = this.#bytes.subarray(start, start + this.#words[this.#outputAt + 1]);
    if (spare?.length !== bytes.length) return bytes.slice();
    spare.set(bytes);
    return spare;
  }

  takeText() {
    return new TextDecoder().decode(this.takeBytes());
  }

  /** @type {(spare?: Pixels['data']) => Pixels} */
  takePixels(spare) {
    const data = this.takeBytes(spare);
    return {width: this.#words[this.#outputAt + 2], height: this.#words[this.#outputAt + 3], data};
  }

  /**
   * Gives a call's result, or throws the error that it left.
   * @param {number} result
   */
  check(result) {
    if (result !== 0) return result;
    const [field, mend, ...cause] = this.takeText().split('\n');
    throw new SpritekilnError({field, mend, cause: cause.join('\n')});
  }
}

/** The module calls out only to say that its memory grew, and to give up when that failed. @param {string} name */
function importFor(name) {
  return () => {
    if (name !== 'emscripten_notify_memory_growth') throw new Error('out of memory; use a smaller picture');
  };
}

async function start() {
  const binary = await unpack(packed);
  const imports = new Proxy({}, {get: (_, name) => importFor(String(name))});
  const {instance} = await WebAssembly.instantiate(binary, {env: imports, wasi_snapshot_preview1: imports});
  return new Engine(instance.exports);
}

/** @type {Promise<Engine> | undefined} */
let started;

/** The one engine, which all species share. */
export const loadEngine = () => (started ??= start());
