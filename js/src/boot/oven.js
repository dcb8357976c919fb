import {orThrow} from '../error.js';
import {filesIn, runtimeCalls} from '../wasm/calls.js';

/** @import {Diagnostic} from '../types.js' */
/** @import {Job, Plan, Progress} from '../wasm/calls.js' */
/** @import {Door, Outcome} from '../wasm/door.js' */
/** @import {Thread} from '../wasm/thread.js' */
/** @import {Batch} from './result.js' */

/**
 * A job, and the means to get what it lacks.
 * @typedef {object} Project
 * @property {Job} job
 * @property {(paths: string[]) => Promise<boolean>} [fetch] Adds to the job those that it has not tried, and tells
 *   whether there were any.
 * @property {Set<string>} [fetched] The paths that it has tried.
 * @property {() => Promise<Door>} [loadSheets] Unset when the sheets were cleaned at build time.
 * @property {{plan: Plan, warnings: Diagnostic[]}} [built] What a bake at build time found.
 */

/** Bakes a project, some sprites at a time. */
export class Oven {
  #runtime;
  #project;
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
    this.#untold = [...warnings];
  }

  /**
   * A part that a program requires is known only once the program has run, so a call is repeated until it lacks none.
   * @template {Outcome & Progress} T
   * @param {() => Promise<T>} call
   */
  async #settle(call) {
    const {job, fetch} = this.#project;
    for (;;) {
      const outcome = await call();
      const again = await fetch?.(outcome.missing);
      for (const [key, art] of [...outcome.arts, ...(again ? [] : outcome.doubtfulArts)]) job.arts.set(key, art);
      if (!again) return orThrow(outcome);
    }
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
    await fetch?.([...sprites.flatMap(({files}) => files), ...this.plan.mapFiles]);
    await this.#cleanSheets(thread, sprites);
    const warnings = this.#untold.splice(0);
    if (!built || keys.some((key) => !job.arts.has(key))) {
      const drawn = await this.#settle(() => thread.run('draw', this.#runtime, job, keys));
      if (!built) warnings.push(...drawn.warnings);
    }
    const arts = new Map([...job.arts].filter(([key]) => wanted.has(key)));
    const {atlas, order, cells, images} = orThrow(await thread.run('pack', this.#runtime, this.plan.packing, arts));
    return {atlas, order, cells, pages: images, warnings};
  }

  /** Gives their warnings. @param {Thread} thread */
  async checkSpecies(thread) {
    const {job, fetch, loadSheets} = this.#project;
    if (!loadSheets || this.plan.speciesFiles.length === 0) return [];
    const [sheets] = await Promise.all([loadSheets(), fetch?.(this.plan.speciesFiles)]);
    return orThrow(await thread.run('checkSpecies', sheets, job)).warnings;
  }

  /** @type {(thread: Thread, call: 'sound' | 'map', key: string) => Promise<unknown>} */
  async make(thread, call, key) {
    return orThrow(await thread.run(call, this.#runtime, this.#project.job, key)).made;
  }
}
