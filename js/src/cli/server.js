// The studio's server, as src/wasm/command/node_server.cpp calls it. The C++ never returns to this thread's event
// loop, so HTTP has a thread of its own, and these calls block on it.
import {MessageChannel, receiveMessageOnPort, Worker} from 'node:worker_threads';

/**
 * @typedef {object} Settings What http-thread.js is started with.
 * @property {string} address
 * @property {number} port
 * @property {number} largestBody
 * @property {Record<string, string>} headers
 * @property {import('node:worker_threads').MessagePort} line
 * @property {Int32Array} bell Counts the messages that it has sent on the line.
 */
/** @typedef {{port?: number, errorCode?: string}} Listening */
/** @typedef {{number: number, parts: Record<string, Uint8Array | undefined>}} Arrival */
/** @typedef {{number: number, status: number, type: string, body: Uint8Array}} Answer */

/** Milliseconds. */
const longestStart = 60_000;

export class Server {
  /** @type {Settings['headers']} */
  #headers = {};
  /** @type {import('node:worker_threads').MessagePort | undefined} */
  #line;
  #bell = new Int32Array(new SharedArrayBuffer(4));
  /** @type {Arrival | undefined} */
  #arrival;

  /** @param {string} name @param {string} value */
  addHeader(name, value) {
    this.#headers[name] = value;
  }

  /** @param {string} address @param {number} port @param {number} largestBody @returns {Listening} */
  listen(address, port, largestBody) {
    const {port1, port2: line} = new MessageChannel();
    this.#line = port1;
    /** @type {Settings} */
    const workerData = {address, port, largestBody, headers: this.#headers, line, bell: this.#bell};
    new Worker(new URL('./http-thread.js', import.meta.url), {workerData, transferList: [line]}).unref();
    return this.#receive(longestStart) ?? {errorCode: 'ETIMEDOUT'};
  }

  /** Gives its number, or 0 if none comes in time. @param {number} milliseconds */
  awaitRequest(milliseconds) {
    this.#arrival = this.#receive(milliseconds);
    return this.#arrival?.number ?? 0;
  }

  /** Of the last request that came. @param {string} name */
  part(name) {
    return this.#arrival?.parts[name];
  }

  /** @param {number} number @param {number} status @param {string} type @param {Uint8Array<ArrayBuffer>} body */
  respond(number, status, type, body) {
    this.#line?.postMessage(/** @satisfies {Answer} */ ({number, status, type, body}), [body.buffer]);
  }

  /** @param {number} milliseconds */
  #receive(milliseconds) {
    const take = () => this.#line && receiveMessageOnPort(this.#line)?.message;
    for (const deadline = performance.now() + milliseconds; ;) {
      const rung = Atomics.load(this.#bell, 0);
      const message = take();
      const left = deadline - performance.now();
      if (message || left <= 0) return message;
      Atomics.wait(this.#bell, 0, rung, left);
    }
  }
}
