import {orThrow} from '../error.js';
import {filesIn, runtimeCalls} from '../wasm/calls.js';
import {printedLines} from './printed.js';

/** @import {Diagnostic} from '../types.js' */
/** @import {Job, Plan, Progress} from '../wasm/calls.js' */
/** @import {Door, Outcome} from '../wasm/door.js' */
/** @import {Thread} from '../wasm/thread.js' */
/** @import {Batch} from './result.js' */

/** @typedef {'sounds' | 'maps'} Kind */

/**
 * A job, and the means to get what it lacks.
 * @typedef {object} Project
 * @property {Job} job
 * @property {(paths: string[]) => Promise<boolean>} [fetch] Adds to the job those that it has not tried, and tells
 *   whether there were any.
 * @property {Set<string>} [fetched] The paths that it has tried.
 * @property {() => Promise<Door>} [loadSheets] Unset when the sheets were cleaned at build time.
 * @property {{plan: Plan, warnings: Diagnostic[]}} [built] What a bake at build time found.
 * @property {(line: string) => void} [print] Shows what a program printed, in place of the console.
 */

/** Bakes a project, some sprites at a time. */
export class Oven {
  #runtime;
  #project;
  #mapFiles;
  /** @type {Diagnostic[]} These go with the first batch. */
  #untold;
  /** @type {Map<string, Uint8Array>} What to give the next job of the same project as its `cache`. */
  cache = new Map();

  /** @param {Door} runtime @param {Project} project */
  constructor(runtime, project) {
    this.#runtime = runtime;
    this.#project = project;
    const {plan, warnings} = project.built ?? orThrow(runtimeCalls.plan(runtime, project.job));
    this.plan = plan;
    this.#mapFiles = plan.maps.map(({file}) => file).filter(Boolean);
    this.#untold = [...warnings];
  }

  /**
   * A part that a program requires is known only once the program has run, so a call is repeated until it lacks none.
   * @template {Outcome & Progress} T
   * @param {() => Promise<T>} call
   */
  async #settle(call) {
    const {job, fetch} = this.#project;
    /** @type {Progress['tapes']} */
    const tapes = new Map();
    for (;;) {
      const outcome = await call();
      const again = await fetch?.(outcome.missing);
      for (const [key, art] of [...outcome.arts, ...(again ? [] : outcome.doubtfulArts)]) job.arts.set(key, art);
      // A program that is run again is heard once.
      for (const [key, tape] of outcome.tapes) tapes.set(key, tape);
      if (again) continue;
      this.#show(tapes, outcome.error && [...outcome.tapes.keys()].at(-1));
      return orThrow(outcome);
    }
  }

  /** @type {(tapes: Progress['tapes'], failed: string | undefined) => void} */
  #show(tapes, failed) {
    if (tapes.size === 0) return;
    const {print = (line) => console.log('%s', line)} = this.#project;
    const keys = this.plan.sprites.map(({key}) => key);
    for (const line of printedLines(tapes, keys, failed)) print(line);
  }

  /** Without the second module, each sheet is as a missing one. */
  async #loadSheets() {
    const {job, loadSheets} = this.#project;
    return loadSheets?.().catch(({cause, mend}) => {
      job.noCleaner = {cause: `reading it needs sheets.wasm, and ${cause}`, mend};
    });
  }

  /** @type {(thread: Thread, sprites: Plan['sprites']) => Promise<void>} */
  async #cleanSheets(thread, sprites) {
    const {job} = this.#project;
    const isThere = (/** @type {string} */ path) => job.files.has(path) || filesIn(job, path).length > 0;
    const raw = sprites.filter(({key, sheets}) => !job.arts.has(key) && sheets.some(isThere));
    const sheets = raw.length > 0 && (await this.#loadSheets());
    if (!sheets) return;
    await this.#settle(async () => {
      const keys = raw.map(({key}) => key).filter((key) => !job.arts.has(key));
      const outcome = await thread.run('clean', sheets, job, keys);
      for (const [name, record] of outcome.cache) this.cache.set(name, record);
      return outcome;
    });
  }

  /** @type {(thread: Thread, keys: string[]) => Promise<Batch>} */
  async bake(thread, keys) {
    const {job, fetch, built} = this.#project;
    const wanted = new Set(keys);
    const sprites = this.plan.sprites.filter(({key}) => wanted.has(key));
    await fetch?.([...sprites.flatMap(({files}) => files), ...this.#mapFiles]);
    await this.#cleanSheets(thread, sprites);
    const warnings = this.#untold.splice(0);
    if (!built || keys.some((key) => !job.arts.has(key))) {
      const drawn = await this.#settle(() => thread.run('draw', this.#runtime, job, keys));
      if (!built) warnings.push(...drawn.warnings);
    }
    // A fault in a map's file costs little to find, and so is not left until the map is asked for.
    for (const {key, file} of this.plan.maps) if (file) this.layoutOf(key);
    const packed = await thread.run('pack', this.#runtime, this.plan.packing, this.#artsOf(keys));
    const {atlas, order, cells, images} = orThrow(packed);
    return {atlas, order, cells, pages: images, warnings};
  }

  /** Gives their warnings. @param {Thread} thread */
  async checkSpecies(thread) {
    const {job, fetch, loadSheets} = this.#project;
    if (!loadSheets || this.plan.speciesFiles.length === 0) return [];
    const [sheets] = await Promise.all([this.#loadSheets(), fetch?.(this.plan.speciesFiles)]);
    // No art comes of this check, so a module that cannot be had must not cost the bake.
    return sheets ? orThrow(await thread.run('checkSpecies', sheets, job)).warnings : [];
  }

  /** @param {string[]} keys @returns {Job['arts']} */
  #artsOf(keys) {
    const [wanted, {arts}] = [new Set(keys), this.#project.job];
    return new Map(this.plan.sprites.flatMap(({key}) => (wanted.has(key) ? [[key, /** @type {any} */ (arts.get(key))]] : [])));
  }

  /** @param {string} key */
  layoutOf(key) {
    const {job} = this.#project;
    const layout = job.layouts.get(key) ?? orThrow(runtimeCalls.layOut(this.#runtime, job, key)).layout;
    job.layouts.set(key, layout);
    return layout;
  }

  /** Makes a sound, or a map whose terrains' sprites are baked. @type {(kind: Kind, key: string) => unknown} */
  makeNow(kind, key) {
    const {made} =
      kind === 'sounds'
        ? orThrow(runtimeCalls.sound(this.#runtime, this.#project.job, key))
        : orThrow(runtimeCalls.map(this.#runtime, this.layoutOf(key), this.#artsOf(this.plan.terrainSprites)));
    return made;
  }

  /** @type {(thread: Thread, kind: Kind, key: string) => Promise<unknown>} */
  async make(thread, kind, key) {
    const {job} = this.#project;
    if (kind === 'sounds') return orThrow(await thread.run('sound', this.#runtime, job, key)).made;
    const layout = job.layouts.get(key) ?? orThrow(await thread.run('layOut', this.#runtime, job, key)).layout;
    job.layouts.set(key, layout);
    return orThrow(await thread.run('map', this.#runtime, layout, this.#artsOf(this.plan.terrainSprites))).made;
  }
}
