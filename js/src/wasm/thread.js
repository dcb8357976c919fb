import {workerSource} from '../build.js';
import {importFromNode} from '../node.js';
import {runtimeCalls, sheetsCalls} from './calls.js';

/** @import {Door} from './door.js' */

/**
 * Where the calls on a project run, one at a time.
 * @typedef {typeof runtimeCalls & typeof sheetsCalls} Calls
 * @typedef {object} Thread
 * @property {<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>) =>
 *   Promise<ReturnType<Calls[Name]>>} run
 * @property {() => void} close
 */

/** @type {Record<string, (...values: any[]) => any>} */
const calls = {...runtimeCalls, ...sheetsCalls};

/** @type {Thread} */
export const thisThread = {run: async (name, ...values) => calls[name](...values), close() {}};

async function spawn() {
  if (typeof Worker === 'undefined') {
    const threads = await importFromNode('node:worker_threads');
    const thread = new threads.Worker(new URL(`data:text/javascript,${encodeURIComponent(workerSource)}`));
    thread.on('message', (/** @type {unknown} */ data) => thread.onmessage({data}));
    thread.on('error', (/** @type {Error} */ error) => thread.onerror(error));
    return {worker: /** @type {Worker} */ (thread)};
  }
  const url = URL.createObjectURL(new Blob([workerSource], {type: 'text/javascript'}));
  return {worker: new Worker(url, {type: 'module'}), url};
}

/** @returns {Promise<Thread>} */
export async function startWorker() {
  const {worker, url} = await spawn();
  /** @type {Promise<never>} */
  const broken = new Promise((_, reject) => {
    worker.onerror = ({message}) => reject(new Error(message ?? 'the worker did not start; allow worker-src blob:'));
  });
  broken.catch(() => {});
  return {
    run: (name, ...[door, ...values]) =>
      new Promise((resolve, reject) => {
        broken.catch(reject);
        worker.onmessage = ({data}) => (data.outcome ? resolve(data.outcome) : reject(data.failure));
        worker.postMessage({module: /** @type {Door} */ (door).module, name, values});
      }),
    close() {
      worker.terminate();
      if (url) URL.revokeObjectURL(url);
    },
  };
}
