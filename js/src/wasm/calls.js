// The calls that work on a project. All that they take and give can be posted, as they also run in the worker, whose
// source has this file after door.js.
import {copy, json, text} from './door.js';

/** @import {Door, Outcome, Topics} from './door.js' */
/** @import {Pixels, Sound, TileMap} from '../types.js' */

/**
 * @typedef {{cause: string, mend: string}} Fault
 *
 * @typedef {object} Job
 * @property {string} [manifest]
 * @property {string} manifestName
 * @property {Map<string, Uint8Array>} files
 * @property {Map<string, Fault>} faults Why a file could not be fetched.
 * @property {Map<string, Uint8Array>} arts By key: frames that are drawn or cleaned already, in this build's own form.
 * @property {Map<string, Uint8Array>} layouts By key, likewise: the cells of maps.
 * @property {string} pack As JSON.
 * @property {Fault} [noCleaner] Why the second module could not be had.
 * @property {Map<string, Uint8Array>} [cache] What the cleaning of an earlier job gave as its `cache`.
 *
 * @typedef {object} Plan
 * @property {{key: string, sheets: string[], files: string[]}[]} sprites `files` has the sheets too.
 * @property {string[]} speciesFiles
 * @property {string[]} sounds
 * @property {{key: string, file: string}[]} maps
 * @property {string[]} terrainSprites
 * @property {Uint8Array} packing The teams and the options.
 *
 * @typedef {object} Progress
 * @property {string[]} missing The files that were asked for in vain.
 * @property {Job['arts']} arts What was made, even if a later sprite then failed.
 * @property {Job['arts']} doubtfulArts What was made while a file was missing, and so stands only if it cannot be had.
 * @property {Map<string, Tape>} tapes By key: what each program printed.
 *
 * @typedef {{file: string, line: number, start: Uint8Array, length: number}} Print `start` is as much as is shown.
 * @typedef {{first: Print[], last: Print[], count: number}} Tape
 */

/** The command's bounds. */
const [printsAtEachEnd, bytesOfAPrint] = [50, 2000];

/** @type {(tapes: Progress['tapes'], key: string, place: {file: string, line: number}, bytes: Uint8Array) => void} */
function keepPrint(tapes, key, place, bytes) {
  const tape = tapes.get(key) ?? {first: [], last: [], count: 0};
  tapes.set(key, tape);
  const print = {...place, start: bytes.slice(0, bytesOfAPrint), length: bytes.length};
  (tape.count++ < printsAtEachEnd ? tape.first : tape.last).push(print);
  if (tape.last.length > printsAtEachEnd) tape.last.shift();
}

const notGiven = {cause: 'there is no such file', mend: "add it to `files`, or give the manifest's `url`"};
const listing = (/** @type {string[]} */ names) => names.map((name) => `${name}\0`).join('');

/** @type {(job: Job, folder: string) => string[]} */
export const filesIn = ({files}, folder) =>
  [...files.keys()].filter((path) => path.startsWith(`${folder}/`) && !path.includes('/', folder.length + 1));

/** @type {(door: Door, name: string, job: Job, topics: Topics) => Outcome & Progress} */
function callOn(door, name, job, topics) {
  /** @type {Progress} */
  const progress = {missing: [], arts: new Map(), doubtfulArts: new Map(), tapes: new Map()};
  let key = '';
  const place = {file: '', line: 0};
  const outcome = door.call(name, {
    manifest: job.manifest,
    manifestName: job.manifestName,
    pack: job.pack,
    programs: listing(filesIn(job, 'programs').filter((path) => path.endsWith('.lua'))),
    list: (path) => listing(filesIn(job, text(path))),
    read: (path) => job.files.get(text(path)) ?? void progress.missing.push(text(path)),
    cause: (path) => (job.faults.get(text(path)) ?? notGiven).cause,
    mend: (path) => (job.faults.get(text(path)) ?? notGiven).mend,
    noCleanerCause: job.noCleaner?.cause,
    noCleanerMend: job.noCleaner?.mend,
    art: (message) => job.arts.get((key = text(message))),
    made: (art) => {
      const settled = progress.missing.every((path) => job.faults.has(path));
      (settled ? progress.arts : progress.doubtfulArts).set(key, art.slice());
    },
    printFile: (file) => void (place.file = text(file)),
    printLine: (line) => void ([place.line] = new Int32Array(copy(line))),
    print: (bytes) => keepPrint(progress.tapes, key, place, bytes),
    ...topics,
  });
  return {...outcome, ...progress};
}

/** @type {(arts: Job['arts']) => Topics} */
const offerOf = (arts) => ({keys: listing([...arts.keys()]), art: (key) => arts.get(text(key))});

export const runtimeCalls = {
  /** Its warnings are the manifest's own. */
  plan(/** @type {Door} */ door, /** @type {Job} */ job) {
    /** @type {any} */
    let plan;
    const outcome = callOn(door, 'plan', job, {
      plan: (message) => void (plan = json(message)),
      packing: (message) => void (plan.packing = message.slice()),
    });
    return {...outcome, plan: /** @type {Plan} */ (plan)};
  },

  /** Makes the art of those of these sprites that have none, and gives the warnings of all. */
  draw: (/** @type {Door} */ door, /** @type {Job} */ job, /** @type {string[]} */ keys) =>
    callOn(door, 'draw', job, {keys: listing(keys)}),

  /** Packs some sprites on pages of their own. */
  pack(/** @type {Door} */ door, /** @type {Uint8Array} */ packing, /** @type {Job['arts']} */ arts) {
    const packed = {atlas: '', order: '', cells: new Int32Array(), images: /** @type {Pixels[]} */ ([])};
    let unfilled = new Uint8Array();
    const outcome = door.call('pack', {
      packing,
      ...offerOf(arts),
      page: (size) => {
        if (unfilled.length > 0) return;
        const [width, height] = new Int32Array(copy(size));
        unfilled = new Uint8Array(4 * width * height);
        packed.images.push({width, height, data: new Uint8ClampedArray(unfilled.buffer)});
      },
      rows: (rows) => {
        unfilled.set(rows);
        unfilled = unfilled.subarray(rows.length);
      },
      atlas: (message) => void (packed.atlas = text(message)),
      order: (message) => void (packed.order = text(message)),
      cells: (message) => void (packed.cells = new Int32Array(copy(message))),
    });
    return {...outcome, ...packed};
  },

  sound(/** @type {Door} */ door, /** @type {Job} */ job, /** @type {string} */ key) {
    /** @type {any} */
    let made;
    const outcome = callOn(door, 'sound', job, {
      key,
      sound: (message) => void (made = json(message)),
      samples: (message) => void (made.samples = new Int16Array(copy(message))),
    });
    return {...outcome, made: /** @type {Sound} */ (made)};
  },

  layOut(/** @type {Door} */ door, /** @type {Job} */ job, /** @type {string} */ key) {
    let layout = new Uint8Array();
    return {...callOn(door, 'lay_out', job, {key, layout: (message) => void (layout = message.slice())}), layout};
  },

  /** `arts` are those of the terrains. */
  map(/** @type {Door} */ door, /** @type {Uint8Array} */ layout, /** @type {Job['arts']} */ arts) {
    /** @type {any} */
    let made;
    const outcome = door.call('map', {
      layout,
      ...offerOf(arts),
      map: (message) => void (made = json(message)),
      cells: (message) => void (made.cells = message.slice()),
      tiles: (message) => void (made.tiles = new Int32Array(copy(message))),
    });
    if (made) made.tileset = outcome.images[0];
    return {...outcome, made: /** @type {TileMap} */ (made)};
  },
};

export const sheetsCalls = {
  /** Makes the art of these sprites from their sheets. */
  clean(/** @type {Door} */ door, /** @type {Job} */ job, /** @type {string[]} */ keys) {
    /** @type {Map<string, Uint8Array>} */
    const cache = new Map();
    let name = '';
    /** @type {Topics} */
    const store = {
      cached: 'yes',
      load: (message) => {
        const record = job.cache?.get((name = text(message)));
        if (record) cache.set(name, record);
        return record;
      },
      name: (message) => void (name = text(message)),
      save: (record) => void cache.set(name, record.slice()),
    };
    return {...callOn(door, 'clean_sprites', job, {keys: listing(keys), ...(job.cache && store)}), cache};
  },

  checkSpecies: (/** @type {Door} */ door, /** @type {Job} */ job) => callOn(door, 'check_species', job, {}),
};
