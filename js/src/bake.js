import {startWorker} from './bake-worker.js';
import {absolute, beside, download, toBytes} from './download.js';
import {orThrow, withEngine} from './engine.js';
import {SpritekilnError} from './error.js';
import {transcribe} from './transcribe.js';

/**
 * @typedef {import('./types.js').Baked} Baked
 * @typedef {import('./types.js').BakeOptions} BakeOptions
 * @typedef {import('./types.js').Diagnostic} Diagnostic
 * @typedef {import('./door.js').Door} Door
 * @typedef {import('./door.js').Job} Job
 */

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

/**
 * Fetches those of `paths` that the job has not tried, and tells whether there were any.
 * @type {(job: Job, paths: string[], url: URL) => Promise<boolean>}
 */
async function fetchInto({files, faults}, paths, url) {
  const untried = [...new Set(paths)].filter((path) => !files.has(path) && !faults.has(path));
  const fetchOne = async (/** @type {string} */ path) => {
    const found = await download(beside(path, url));
    if (found instanceof Uint8Array) files.set(path, found);
    else faults.set(path, found);
  };
  await Promise.all(untried.map(fetchOne));
  return untried.length > 0;
}

/** @type {(door: Door, programs: NonNullable<BakeOptions['programs']>, files: Job['files']) => void} */
function addPrograms(door, programs, files) {
  for (const [key, program] of Object.entries(programs)) {
    const path = `programs/${key}.lua`;
    if (!/^[^/\\:\0]+$/.test(key) || files.has(path)) {
      const cause = files.has(path) ? `its key is also that of ${path}` : 'its key cannot be the name of a file';
      throw new SpritekilnError({file: key, cause, mend: 'rename it'});
    }
    files.set(path, toBytes(typeof program === 'string' ? program : transcribe(door, key, program)));
  }
}

/** @type {(door: Door, atlas: import('./types.js').Atlas, firsts: [string, string][]) => Baked['cell']} */
function lookup(door, {sprites}, firsts) {
  const byKey = new Map(firsts.map(([key, name]) => [key, {sprite: sprites[key], first: sprites[key].anims[name]}]));
  return (key, {animation = '', team = '', angle = 0, time = 0} = {}) => {
    const found = byKey.get(key);
    if (!found) throw new SpritekilnError({cause: `there is no sprite ${JSON.stringify(key)}`, mend: 'check its key'});
    const {anims, cells, frames, headings, teams} = found.sprite;
    const frame = door.frameAt(Object.hasOwn(anims, animation) ? anims[animation] : found.first, time);
    return cells[(Math.max(teams.indexOf(team), 0) * headings + door.headingAt(headings, angle)) * frames + frame];
  };
}

/** @type {<T extends {key: string}>(list: T[]) => Record<string, T>} */
const keyed = (list) => Object.fromEntries(list.map((item) => [item.key, item]));

/**
 * Bakes a project's sprites, sounds and maps. A manifest or sheet that cannot be had leaves the programs' drawings in
 * place, with a warning. Any other fault in the input rejects with a `SpritekilnError`.
 * @param {BakeOptions} options
 * @returns {Promise<Baked>}
 */
export async function bake({url: address, manifest, files = {}, programs = {}, pack = {}, worker = false}) {
  const url = address === undefined ? undefined : await absolute(address);
  const finding = findManifest(manifest, url);
  return withEngine(async (engine) => {
    const {door} = engine;
    const {warnings, ...found} = await finding;
    /** @type {Job} */
    const job = {...found, files: new Map(), faults: new Map(), pack: JSON.stringify(pack)};
    for (const [path, content] of Object.entries(files)) job.files.set(path.replace(/^\.\//, ''), toBytes(content));
    addPrograms(door, programs, job.files);

    const thread = worker ? await startWorker(engine) : undefined;
    try {
      if (url) await fetchInto(job, door.namedFiles(job), url);
      let outcome;
      // A part that a program requires is known only once the program has run.
      do outcome = await (thread ?? door).bake(job);
      while (url && (await fetchInto(job, outcome.missing, url)));

      const atlas = JSON.parse(orThrow(outcome).atlas);
      return {
        atlas,
        pages: outcome.images,
        sounds: keyed(outcome.sounds),
        maps: keyed(outcome.maps),
        warnings: [...warnings, ...outcome.warnings],
        cell: lookup(door, atlas, outcome.firstAnimations),
      };
    } finally {
      thread?.close();
    }
  });
}
