// @ts-nocheck bundle.js puts this after the glue and js/src/door.js, which define these globals.
/* global instantiate, openDoor */
const port = globalThis.postMessage ? globalThis : (await import('node:worker_threads')).parentPort;
let door;

port.addEventListener('message', async ({data: {module, job}}) => {
  try {
    door ??= await openDoor(instantiate, module);
    const outcome = door.bake(job);
    port.postMessage({outcome}, outcome.images.map((image) => image.data.buffer));
  } catch (failure) {
    port.postMessage({failure});
  }
});
