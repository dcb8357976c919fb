// From a project to what a game draws: out of the store, or baked at once, or the first scene and then the rest.
import {buildId} from '../build.js';
import {orThrow, SpritekilnError} from '../error.js';
import {runtimeCalls} from '../wasm/calls.js';
import {loadRuntime} from '../wasm/runtime.js';
import {startWorker, thisThread} from '../wasm/thread.js';
import {hashOf} from './hash.js';
import {Oven} from './oven.js';
import {Result} from './result.js';
import {hasStore, keeperOf, recall} from './store.js';

/** @import {Baked, BootOptions} from '../types.js' */
/** @import {Job, Plan} from '../wasm/calls.js' */
/** @import {Door} from '../wasm/door.js' */
/** @import {Batch} from './result.js' */
/** @import {Project} from './oven.js' */

/**
 * The part of a stored bake that names the others.
 * @typedef {object} Index
 * @property {number} batches
 * @property {string[]} sounds
 * @property {string[]} maps
 * @property {string[]} fetched The files that its key does not cover.
 * @property {[string, Uint8Array][]} terrainArts
 *
 * @typedef {{sprites: string[], sounds: string[], maps: string[]}} Stage
 * @typedef {(name: string, value: unknown) => void} Keep
 */

const worldCalls = /** @type {const} */ ([
  ['sounds', 'sound'],
  ['maps', 'map'],
]);

/** @type {(job: Job, fetched: string[]) => string} */
const editionOf = ({files, faults}, fetched) =>
  hashOf(fetched.flatMap((path) => [path, files.get(path) ?? `${faults.get(path)?.cause}`]));

/** The first stage and the rest. @type {(plan: Plan, first: readonly string[] | undefined) => Stage[]} */
function stagesOf({sprites, sounds, maps, terrainSprites}, first) {
  const all = {sprites: sprites.map(({key}) => key), sounds, maps};
  if (!first) return [all];
  const named = new Set();
  for (const name of first) {
    const pattern = new RegExp(`^${name.replace(/[$()+.?[\\\]^{|}]/g, '\\$&').replaceAll('*', '.*')}$`, 's');
    const keys = [...all.sprites, ...sounds, ...maps].filter((key) => pattern.test(key));
    if (keys.length === 0) {
      const cause = `no sprite, sound or map has the key ${JSON.stringify(name)}`;
      throw new SpritekilnError({field: 'first', cause, mend: 'check its spelling'});
    }
    for (const key of keys) named.add(key);
  }
  const tiles = new Set(maps.some((key) => named.has(key)) ? terrainSprites : []);
  return [true, false].map((isFirst) => ({
    sprites: all.sprites.filter((key) => (named.has(key) || tiles.has(key)) === isFirst),
    sounds: sounds.filter((key) => named.has(key) === isFirst),
    maps: maps.filter((key) => named.has(key) === isFirst),
  }));
}

/** @type {(runtime: Door, job: Job, keep: Keep) => (call: 'sound' | 'map', key: string) => unknown} */
const makerOf = (runtime, job, keep) => (call, key) => {
  const {made} = orThrow(runtimeCalls[call](runtime, job, key));
  keep(`${call}/${key}`, made);
  return made;
};

/** @type {(key: string, opening: Promise<Project>) => Promise<Baked | undefined>} */
async function fromStore(key, opening) {
  const parts = await recall(key);
  const {edition, value} = parts.get('index') ?? {};
  if (!edition) return undefined;
  /** @type {Index} */
  const index = value;
  const part = (/** @type {string} */ name) => (parts.get(name)?.edition === edition ? parts.get(name)?.value : null);
  const {job, fetch} = await opening;
  await fetch?.(index.fetched);
  if (editionOf(job, index.fetched) !== edition) return undefined;

  const runtime = await loadRuntime();
  /** @type {Batch[]} */
  const batches = [];
  for (let at = 0; at < index.batches; ++at) {
    const batch = part(`batch/${at}`);
    if (!batch) return undefined;
    for (const {hash} of JSON.parse(batch.atlas).pages) {
      const page = part(`page/${at}/${batch.pages.length}`);
      if (!page || runtimeCalls.hashPage(runtime, page) !== hash) return undefined;
      batch.pages.push(page);
    }
    batches.push(batch);
  }

  const result = new Result(batches[0]);
  for (const batch of batches.slice(1)) result.add(batch);
  const keep = keeperOf(key, Promise.resolve(edition));
  const make = makerOf(runtime, {...job, arts: new Map([...job.arts, ...index.terrainArts])}, keep);
  for (const [kind, call] of worldCalls) {
    result.offer(kind, index[kind], (each) => part(`${call}/${each}`) ?? make(call, each));
  }
  return Object.assign(result.baked, {cached: true});
}

/** @type {(project: Project, options: BootOptions, key: string | undefined) => Promise<Baked>} */
async function bakeInStages(project, {first, worker = false}, key) {
  const runtime = await loadRuntime();
  const {job} = project;
  const oven = new Oven(runtime, project);
  const {sounds, maps, terrainSprites} = oven.plan;
  const stages = stagesOf(oven.plan, first);

  /** @type {(edition: string) => void} */
  let publish = () => {};
  /** @type {Keep} */
  const keep = key ? keeperOf(key, new Promise((resolve) => (publish = resolve))) : () => {};
  const make = makerOf(runtime, job, keep);
  /** @type {Map<string, unknown>} */
  const madeAhead = new Map();
  const offer = (/** @type {Result} */ result, /** @type {0 | 1} */ which, /** @type {string[]} */ keys) => {
    const [kind, call] = worldCalls[which];
    result.offer(kind, keys, (each) => madeAhead.get(`${call}/${each}`) ?? make(call, each));
  };

  async function bakeStage(/** @type {number} */ at) {
    const thread = worker || at > 0 ? await startWorker() : thisThread;
    try {
      const batch = await oven.bake(thread, stages[at].sprites);
      if (at === stages.length - 1) batch.warnings.push(...(await oven.checkSpecies(thread)));
      keep(`batch/${at}`, {...batch, pages: []});
      batch.pages.forEach((page, index) => keep(`page/${at}/${index}`, page));
      // Reading one would make it on this thread, which `worker` promises to spare.
      for (const [kind, call] of worker ? worldCalls : []) {
        for (const each of stages[at][kind]) {
          madeAhead.set(`${call}/${each}`, await oven.make(thread, call, each));
          keep(`${call}/${each}`, madeAhead.get(`${call}/${each}`));
        }
      }
      return batch;
    } finally {
      thread.close();
    }
  }

  function finish() {
    job.arts = new Map([...job.arts].filter(([each]) => terrainSprites.includes(each)));
    const fetched = [...(project.fetched ?? [])];
    keep('index', {batches: stages.length, sounds, maps, fetched, terrainArts: [...job.arts]});
    if (key && !job.noCleaner) publish(editionOf(job, fetched));
  }

  const result = new Result(await bakeStage(0));
  offer(result, 0, sounds);
  offer(result, 1, stages[0].maps);
  if (stages.length === 1) {
    finish();
    return result.baked;
  }
  result.awaited = new Set(stages[1].sprites);
  const bakeRest = async () => {
    result.add(await bakeStage(1));
    offer(result, 1, stages[1].maps);
    finish();
  };
  // The game gets its turn first.
  result.baked.rest = new Promise((resolve) => setTimeout(resolve)).then(bakeRest);
  return result.baked;
}

/**
 * @param {Promise<Project>} opening
 * @param {() => Promise<string>} hashContent Of all that the project has before it fetches anything.
 * @param {BootOptions} options
 * @returns {Promise<Baked>}
 */
export async function boot(opening, hashContent, options) {
  loadRuntime();
  // Its failure is reported where it is awaited.
  opening.catch(() => {});
  const {cache = true, first} = options;
  const key = cache && hasStore() ? hashOf([buildId, await hashContent(), JSON.stringify(first ?? null)]) : undefined;
  return (key && (await fromStore(key, opening))) || bakeInStages(await opening, options, key);
}
