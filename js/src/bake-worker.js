import {importFromNode} from './engine.js';

/** @typedef {ReturnType<import('./door.js').Door['bake']>} Outcome */

/** @param {string} source */
async function spawn(source) {
  if (typeof Worker === 'undefined') {
    const threads = await importFromNode('node:worker_threads');
    const thread = new threads.Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`));
    thread.on('message', (/** @type {unknown} */ data) => thread.onmessage({data}));
    thread.on('error', (/** @type {Error} */ error) => thread.onerror(error));
    return {worker: /** @type {Worker} */ (thread)};
  }
  const url = URL.createObjectURL(new Blob([source], {type: 'text/javascript'}));
  return {worker: new Worker(url, {type: 'module'}), url};
}

/**
 * A worker that bakes one job at a time, until it is closed.
 * @param {import('./engine.js').Engine} engine
 */
export async function startWorker({module, workerSource}) {
  const {worker, url} = await spawn(workerSource);
  /** @type {Promise<never>} */
  const broken = new Promise((_, reject) => {
    worker.onerror = ({message}) => reject(new Error(message ?? 'the worker did not start; allow worker-src blob:'));
  });
  broken.catch(() => {});
  return {
    /** @type {(job: import('./door.js').Job) => Promise<Outcome>} */
    bake: (job) =>
      new Promise((resolve, reject) => {
        broken.catch(reject);
        worker.onmessage = ({data}) => (data.outcome ? resolve(data.outcome) : reject(data.failure));
        worker.postMessage({module, job});
      }),
    close() {
      worker.terminate();
      if (url) URL.revokeObjectURL(url);
    },
  };
}
