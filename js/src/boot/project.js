// The steps that make a project for the oven, wherever its files come from.
import {toBytes} from '../download.js';
import {SpritekilnError} from '../error.js';
import {transcribe} from '../transcribe.js';
import {loadRuntime} from '../wasm/runtime.js';

/** @import {BakeOptions, PackOptions} from '../types.js' */
/** @import {Fault, Job} from '../wasm/calls.js' */

/** @type {(manifest: Pick<Job, 'manifest' | 'manifestName'>, pack: PackOptions) => Job} */
export const newJob = (manifest, pack) => ({
  ...manifest,
  files: new Map(),
  faults: new Map(),
  arts: new Map(),
  layouts: new Map(),
  pack: JSON.stringify(pack),
});

/** @type {(job: Job, programs: NonNullable<BakeOptions['programs']>) => Promise<void>} */
export async function addPrograms({files}, programs) {
  for (const [key, program] of Object.entries(programs)) {
    const path = `programs/${key}.lua`;
    if (!/^[^/\\:\0]+$/.test(key) || files.has(path)) {
      const cause = files.has(path) ? `its key is also that of ${path}` : 'its key cannot be the name of a file';
      throw new SpritekilnError({file: key, cause, mend: 'rename it'});
    }
    files.set(path, toBytes(typeof program === 'string' ? program : transcribe(await loadRuntime(), key, program)));
  }
}

/**
 * @param {Job} job
 * @param {(path: string) => Promise<Uint8Array | Fault>} get
 */
export function fetcherOf({files, faults}, get) {
  /** @type {Set<string>} */
  const fetched = new Set();
  async function fetch(/** @type {string[]} */ paths) {
    const untried = [...new Set(paths)].filter((path) => !files.has(path) && !faults.has(path));
    const fetchOne = async (/** @type {string} */ path) => {
      fetched.add(path);
      const found = await get(path);
      if (found instanceof Uint8Array) files.set(path, found);
      else faults.set(path, found);
    };
    await Promise.all(untried.map(fetchOne));
    return untried.length > 0;
  }
  return {fetch, fetched};
}
