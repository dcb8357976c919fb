// The character of examples/cast. That project's own manifest has defaults, which would fall on a visitor's sheets too.
import {Fault} from './fault.js';

const addresses = {
  'manifest.json': new URL('./sample.json', import.meta.url),
  'sheets/pip-idle.png': new URL('../../../../examples/cast/sheets/pip-idle.png', import.meta.url),
  'sheets/pip-walk.png': new URL('../../../../examples/cast/sheets/pip-walk.png', import.meta.url),
  'sheets/pip-death.png': new URL('../../../../examples/cast/sheets/pip-death.png', import.meta.url),
};

/** @param {[string, URL]} entry @returns {Promise<[string, Uint8Array<ArrayBuffer>]>} */
async function fetchFile([path, address]) {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Fault('the sample could not be fetched', 'check the connection, and try again', path);
  return [path, new Uint8Array(await response.arrayBuffer())];
}

export const sampleFiles = async () => new Map(await Promise.all(Object.entries(addresses).map(fetchFile)));
