import {boot} from './boot/boot.js';
import {hashOf} from './boot/hash.js';
import {addPrograms, fetcherOf, newJob} from './boot/project.js';
import {absolute, beside, download, toBytes} from './download.js';
import {SpritekilnError} from './error.js';
import {loadRuntime} from './wasm/runtime.js';
import {loadSheets} from './wasm/sheets.js';

/** @import {Baked, BakeOptions, Diagnostic} from './types.js' */

/**
 * @param {BakeOptions['manifest']} given
 * @param {URL | undefined} url
 * @returns {Promise<{manifest?: string, manifestName: string, warnings: Diagnostic[]}>}
 */
async function findManifest(given, url) {
  const manifestName = url?.pathname.split('/').at(-1) || 'manifest.json';
  if (given !== undefined || !url) {
    return {manifest: typeof given === 'string' ? given : JSON.stringify(given), manifestName, warnings: []};
  }
  const found = await download(url);
  if (found instanceof Uint8Array) return {manifest: new TextDecoder().decode(found), manifestName, warnings: []};
  const parts = {
    file: manifestName,
    line: 0,
    field: '',
    boxes: [],
    token: '',
    ...found,
    cause: `${found.cause}, so only the programs are baked`,
  };
  return {manifestName, warnings: [{...parts, message: new SpritekilnError(parts).message}]};
}

/** @param {BakeOptions} options */
async function openProject({url: address, manifest, files = {}, programs = {}, pack = {}}) {
  const url = address === undefined ? undefined : await absolute(address);
  const {warnings, ...found} = await findManifest(manifest, url);
  const job = newJob(found, pack);
  for (const [path, content] of Object.entries(files)) job.files.set(path.replace(/^\.\//, ''), toBytes(content));
  await addPrograms(job, programs);
  return {job, loadSheets, warnings, ...(url && fetcherOf(job, (path) => download(beside(path, url))))};
}

/**
 * Bakes a project's sprites, sounds and maps. A manifest or sheet that cannot be had leaves the programs' drawings in
 * place, with a warning. Any other fault in the input rejects with a `SpritekilnError`.
 * @param {BakeOptions} options
 * @returns {Promise<Baked>}
 */
export async function bake(options) {
  const opening = openProject(options);
  const hashContent = async () => {
    const {manifest, manifestName, pack, files} = (await opening).job;
    // With a `url`, a file that is not among these may yet be found.
    return hashOf(await loadRuntime(), [JSON.stringify([manifest, manifestName, pack, options.url !== undefined]), ...[...files].flat()]);
  };
  const baked = await boot(opening, hashContent, options);
  baked.warnings.unshift(...(await opening).warnings);
  return baked;
}
