// The JavaScript side of src/wasm/door. It imports nothing, because it is also part of the worker's source.

/**
 * @typedef {object} Outcome
 * @property {import('../types.js').Diagnostic} [error]
 * @property {import('../types.js').Diagnostic[]} warnings
 * @property {import('../types.js').Pixels[]} images
 *
 * @typedef {Uint8Array | string | undefined | void} Answer
 * @typedef {Record<string, Answer | ((message: Uint8Array) => Answer)>} Topics
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();
export const text = (/** @type {Uint8Array} */ bytes) => decoder.decode(bytes);
export const json = (/** @type {Uint8Array} */ bytes) => JSON.parse(text(bytes));
/** A message is a view of the module's memory, and lasts only until its listener returns. */
export const copy = (/** @type {Uint8Array} */ bytes) => bytes.slice().buffer;

/** An instance of one of the two modules. Neither keeps anything from one call to the next. */
export class Door {
  /** @type {any} */
  #exports;
  /** @type {Topics | undefined} Those of the call that is running. */
  #topics;
  /** @type {Uint8Array | undefined} */
  #answer;
  /** A call was cut short, as by a lack of memory, and left the heap in no known state. */
  #unfit = false;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.module = module;
  }

  /** @param {WebAssembly.Module} module */
  static async open(module) {
    const door = new Door(module);
    door.#start(await WebAssembly.instantiate(module, door.#imports()));
    return door;
  }

  /** @param {WebAssembly.Instance} instance */
  #start({exports}) {
    this.#exports = exports;
    this.#exports._initialize();
    this.#unfit = false;
  }

  /** @returns {WebAssembly.Imports} */
  #imports() {
    const bytesAt = (/** @type {number} */ at, /** @type {number} */ size) =>
      new Uint8Array(this.#exports.memory.buffer, at, size);
    const memory = () => new DataView(this.#exports.memory.buffer);
    /** @type {Record<string, (...values: any[]) => unknown>} */
    const known = {
      ask: (topic, topicSize, message, messageSize) => {
        const listener = this.#topics?.[text(bytesAt(topic, topicSize))];
        const given = typeof listener === 'function' ? listener(bytesAt(message, messageSize)) : listener;
        this.#answer = typeof given === 'string' ? encoder.encode(given) : given || undefined;
        return this.#answer?.length ?? -1;
      },
      copy_answer: (to) => {
        if (this.#answer) bytesAt(to, this.#answer.length).set(this.#answer);
        this.#answer = undefined;
      },
      emscripten_notify_memory_growth() {},
      clock_time_get: (_clock, _precision, to) =>
        memory().setBigUint64(to, BigInt(Math.round(performance.now() * 1e6)), true),
      environ_sizes_get: (count, size) => [count, size].forEach((to) => memory().setUint32(to, 0)),
      environ_get() {},
    };
    // The C library asks for the rest only on its way to giving up.
    const giveUp = () => {
      throw new Error('Spritekiln ran out of memory; make the project or its sheets smaller');
    };
    const calls = new Proxy({}, {get: (_, name) => known[String(name)] ?? giveUp});
    return {env: calls, kiln: calls, wasi_snapshot_preview1: calls};
  }

  /** @type {(name: string, own: Topics) => Outcome} */
  call(name, own) {
    const outer = this.#topics;
    if (this.#unfit && !outer) this.#start(new WebAssembly.Instance(this.module, this.#imports()));
    /** @type {Outcome} */
    const outcome = {warnings: [], images: []};
    let size = {width: 0, height: 0};
    this.#topics = {
      error: (message) => void (outcome.error = json(message)),
      warning: (message) => void outcome.warnings.push(json(message)),
      size: (message) => void (size = json(message)),
      image: (message) => void outcome.images.push({...size, data: new Uint8ClampedArray(copy(message))}),
      ...own,
    };
    try {
      this.#exports[`kiln_${name}`]();
    } catch (error) {
      this.#unfit = true;
      throw error;
    } finally {
      this.#topics = outer;
    }
    return outcome;
  }
}
