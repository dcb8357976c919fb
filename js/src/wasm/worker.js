// The end of the worker's source, after door.js and calls.js.
import {runtimeCalls, sheetsCalls} from './calls.js';
import {Door} from './door.js';

/** @type {any} */
const port = 'postMessage' in globalThis ? globalThis : (await import('node:worker_threads')).parentPort;
/** @type {Record<string, (door: Door, ...values: any[]) => any>} */
const calls = {...runtimeCalls, ...sheetsCalls};
/** @type {Map<boolean, Door>} */
const doors = new Map();

port.addEventListener('message', async (/** @type {MessageEvent} */ {data: {module, name, values}}) => {
  try {
    const isRuntime = name in runtimeCalls;
    const door = doors.get(isRuntime) ?? (await Door.open(module));
    doors.set(isRuntime, door);
    const outcome = calls[name](door, ...values);
    port.postMessage(
      {outcome},
      outcome.images.map((/** @type {ImageData} */ image) => image.data.buffer),
    );
  } catch (failure) {
    port.postMessage({failure});
  }
});
