// A project on the disk, read by the command's rules.
import fs from 'node:fs/promises';
import path from 'node:path';

import {addPrograms, fetcherOf, newJob} from '../boot/project.js';
import {SpritekilnError} from '../error.js';
import {loadSheets} from '../wasm/sheets.js';

/** @import {Fault} from '../wasm/calls.js' */

const mend = 'check the path, which starts from the folder of the manifest';

/** @param {string} folder */
const namesIn = async (folder) => (await fs.readdir(folder)).filter((name) => !name.startsWith('.')).sort();

/**
 * The folder and the manifest's name, of a path to either.
 * @param {string} place
 */
export async function locate(place) {
  const found = await fs.stat(place).catch(() => undefined);
  if (!found) {
    const cause = 'there is no such folder or manifest';
    throw new SpritekilnError({file: place, cause, mend: "give the plugin's `project`, or run `npx spritekiln init`"});
  }
  const [folder, manifestName] = found.isDirectory()
    ? [place, 'manifest.json']
    : [path.dirname(place), path.basename(place)];
  return {folder: await fs.realpath(folder), manifestName};
}

/**
 * @param {{folder: string, manifestName: string}} place
 * @param {import('../vite.js').PluginOptions} options
 * @param {Set<string>} looked Gets each path that is looked for, whether or not it is there.
 * @returns {Promise<import('../boot/oven.js').Project>}
 */
export async function openFolder({folder, manifestName}, {pack = {}, programs = {}}, looked) {
  const job = newJob({manifestName}, pack);

  /** A folder's files are added to the job. @type {(name: string, mayList?: boolean) => Promise<Uint8Array | Fault>} */
  async function read(name, mayList = true) {
    looked.add(name);
    try {
      const real = await fs.realpath(path.join(folder, name));
      if (!real.startsWith(path.join(folder, path.sep))) {
        const cause = "this path leads outside the project's folder";
        return {cause, mend: 'copy the file into the folder instead of linking to it'};
      }
      const found = await fs.stat(real);
      if (found.isFile()) return new Uint8Array(await fs.readFile(real));
      for (const each of found.isDirectory() && mayList ? await namesIn(real) : []) {
        if (name === 'programs' && !each.endsWith('.lua')) continue;
        const content = await read(`${name}/${each}`, false);
        if (content instanceof Uint8Array) job.files.set(`${name}/${each}`, content);
        else if (name === 'programs') throw new SpritekilnError({file: `${name}/${each}`, ...content});
      }
      return {cause: 'this is not a file', mend};
    } catch (error) {
      if (error instanceof SpritekilnError) throw error;
      const {code, message} = /** @type {NodeJS.ErrnoException} */ (error);
      return {cause: code === 'ENOENT' ? 'there is no such file' : `it cannot be read (${message})`, mend};
    }
  }

  await read('programs');
  await addPrograms(job, programs);
  const manifest = await read(manifestName, false);
  if (manifest instanceof Uint8Array) job.manifest = new TextDecoder().decode(manifest);
  else if (job.files.size === 0 || manifest.cause !== 'there is no such file') {
    throw new SpritekilnError({file: manifestName, ...manifest});
  }
  return {job, loadSheets, ...fetcherOf(job, read)};
}
