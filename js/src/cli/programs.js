// Other programs, as src/os/posix/program.cpp calls them, one at a time. The C++ never returns to this thread's event
// loop, so each program is tended by a thread of its own, and these calls block on it.
import {Buffer} from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {MessageChannel, receiveMessageOnPort, Worker} from 'node:worker_threads';

/**
 * @typedef {object} Settings What program-thread.js is started with.
 * @property {string[]} words The program, and its arguments.
 * @property {import('node:worker_threads').MessagePort} line Takes 'more' after each piece, or 'stop'.
 * @property {Int32Array} bell Counts the messages that it has sent on the line.
 */
/** @typedef {{status: number, complaints: string}} Ending */
/** @typedef {{started?: true, errorCode?: string, piece?: Uint8Array, ending?: Ending}} News */

/** Milliseconds. */
const longestWait = 60_000;
const onWindows = process.platform === 'win32';

export class Programs {
  /** @type {import('node:worker_threads').MessagePort | undefined} */
  #line;
  #bell = new Int32Array(new SharedArrayBuffer(4));
  /** @type {Uint8Array} */
  #unread = new Uint8Array();
  /** @type {Ending | undefined} */
  #ending;

  /** Its path, which is empty unless an absolute folder of PATH has it. @param {string} name */
  find(name) {
    const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
    const isProgram = (/** @type {string} */ place) => {
      try {
        fs.accessSync(place, fs.constants.X_OK);
        return fs.statSync(place).isFile();
      } catch {
        return false;
      }
    };
    const places = folders.map((folder) => path.join(folder, onWindows ? `${name}.exe` : name));
    return Buffer.from(places.find(isProgram) ?? '');
  }

  /** Gives the code of an error, if there is one. @param {Uint8Array} text Its words, with a zero between them. */
  start(text) {
    let words = Buffer.from(text).toString().split('\0');
    // The C++ sees C:\art as /C:/art.
    if (onWindows) words = words.map((word) => word.replace(/^(file:)?(?:\/.*)?\/(?=[a-z]:\/)/i, '$1'));
    const {port1, port2: line} = new MessageChannel();
    [this.#line, this.#unread, this.#ending] = [port1, new Uint8Array(), undefined];
    /** @type {Settings} */
    const workerData = {words, line, bell: this.#bell};
    new Worker(new URL('./program-thread.js', import.meta.url), {workerData, transferList: [line]}).unref();
    const news = this.#receive(longestWait);
    if (news?.started) return undefined;
    port1.close();
    return news?.errorCode ?? 'ETIMEDOUT';
  }

  /**
   * Gives how many bytes of output it put in `into`: 0 at their end, and -1 if none come in time.
   * @param {Uint8Array} into @param {number} milliseconds
   */
  read(into, milliseconds) {
    while (this.#unread.length === 0 && !this.#ending) {
      const news = this.#receive(milliseconds);
      if (!news) return -1;
      this.#ending = news.ending;
      this.#unread = news.piece ?? this.#unread;
      this.#line?.postMessage('more');
    }
    const piece = this.#unread.subarray(0, into.length);
    into.set(piece);
    this.#unread = this.#unread.subarray(piece.length);
    return piece.length;
  }

  /** Stops it if it still runs, and gives its status. @param {Uint8Array} complaints Gets its standard error. */
  end(complaints) {
    this.#line?.postMessage('stop');
    while (!this.#ending) this.#ending = (this.#receive(longestWait) ?? {ending: {status: -1, complaints: ''}}).ending;
    this.#line?.close();
    complaints.set(Buffer.from(this.#ending.complaints).subarray(0, complaints.length));
    return this.#ending.status;
  }

  /** @param {number} milliseconds @returns {News | undefined} */
  #receive(milliseconds) {
    for (const deadline = performance.now() + milliseconds; ;) {
      const rung = Atomics.load(this.#bell, 0);
      const message = this.#line && receiveMessageOnPort(this.#line)?.message;
      const left = deadline - performance.now();
      if (message || left <= 0) return message;
      Atomics.wait(this.#bell, 0, rung, left);
    }
  }
}
