// Bakes a project at build time, which finds its faults, and makes the one file that the game ships.
import {Buffer} from 'node:buffer';
import {createHash} from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import {promisify} from 'node:util';
import zlib from 'node:zlib';

import {fileOf, readFile, toCrate} from '../boot/crate.js';
import {hashOfPage} from '../boot/hash.js';
import {Oven} from '../boot/oven.js';
import {buildId} from '../build.js';
import {loadRuntime} from '../wasm/runtime.js';
import {thisThread} from '../wasm/thread.js';

/** @import {Project} from '../boot/oven.js' */
/** @import {Cargo} from '../vite.js' */
/** @typedef {Map<string, Uint8Array>} Records */

/** @type {(value: unknown, level: number) => Promise<Buffer>} */
const gzipped = (value, level) => promisify(zlib.gzip)(Buffer.concat(fileOf(toCrate(value))), {level});

export const sha = (/** @type {string | Uint8Array} */ content) =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** Cleaned sheets, kept from one build to the next. As with the command's, a record that does not fit is a miss. */
export class SheetCache {
  #file;
  /** @type {Records | undefined} */
  #records;

  /** @param {string} file */
  constructor(file) {
    this.#file = file;
  }

  async load() {
    const read = async () => {
      const kept = await readFile(new Blob([new Uint8Array(await fs.readFile(this.#file))]).stream());
      return new Map(kept.buildId === buildId ? kept.records : []);
    };
    return (this.#records ??= /** @type {Records} */ (await read().catch(() => new Map())));
  }

  /** @param {Records} records */
  async save(records) {
    const before = await this.load();
    if (records.size === before.size && [...records].every(([name, record]) => before.get(name) === record)) return;
    this.#records = records;
    const write = async () => {
      await fs.mkdir(path.dirname(this.#file), {recursive: true});
      await fs.writeFile(this.#file, await gzipped({buildId, records: [...records]}, 1));
    };
    await write().catch(() => {});
  }
}

/** @type {(project: Project, built: NonNullable<Project['built']>, ship: Cargo) => import('./bundle.js').Bundle} */
function bundleOf({job}, built, ship) {
  const {sprites} = built.plan;
  const toDraw = new Set(sprites.filter(({sheets}) => ship === 'programs' && sheets.length === 0));
  const needed = new Set([...toDraw].flatMap(({files}) => files));
  const isNeeded = (/** @type {string} */ name) => needed.has(name) || (ship === 'programs' && name.endsWith('.lua'));
  const {manifest, manifestName, pack} = job;
  return {
    manifest,
    manifestName,
    pack,
    files: [...job.files].filter(([name]) => isNeeded(name)).sort(([a], [b]) => (a < b ? -1 : 1)),
    arts: sprites.filter((each) => !toDraw.has(each)).map(({key}) => [key, /** @type {any} */ (job.arts.get(key))]),
    layouts: [...job.layouts],
    built,
  };
}

/**
 * @param {Project} project
 * @param {SheetCache} cache
 * @param {{ship: Cargo, level: number}} how `level` is gzip's.
 */
export async function buildArt(project, cache, {ship, level}) {
  project.job.cache = await cache.load();
  const runtime = await loadRuntime();
  const oven = new Oven(runtime, project);
  const keys = oven.plan.sprites.map(({key}) => key);
  const batch = await oven.bake(thisThread, keys).catch(async (error) => {
    await cache.save(new Map([...(await cache.load()), ...oven.cache]));
    throw error;
  });
  await cache.save(oven.cache);
  batch.warnings.push(...(await oven.checkSpecies(thisThread)));
  const sounds = oven.plan.sounds.map((key) => oven.makeNow('sounds', key));
  const maps = oven.plan.maps.map(({key}) => oven.makeNow('maps', key));
  const built = {plan: oven.plan, warnings: batch.warnings};
  const hashes = () => batch.pages.map((page) => hashOfPage(runtime, page));
  const cargo = ship === 'atlas' ? {batch, hashes: hashes(), sounds, maps} : bundleOf(project, built, ship);
  const file = await gzipped(cargo, level);
  return {file, hash: sha(file), warnings: batch.warnings};
}
