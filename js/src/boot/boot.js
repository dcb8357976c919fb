// From a project to what a game draws: out of the store, or baked at once, or the first scene and then the rest.
import {buildId} from '../build.js';
import {loadRuntime} from '../wasm/runtime.js';
import {startWorker, thisThread} from '../wasm/thread.js';
import {hashOf, hashOfPage} from './hash.js';
import {Oven} from './oven.js';
import {Result} from './result.js';
import {stagesOf} from './stages.js';
import {hasStore, keeperOf, recall} from './store.js';

/** @import {Baked, BootOptions} from '../types.js' */
/** @import {Job} from '../wasm/calls.js' */
/** @import {Door} from '../wasm/door.js' */
/** @import {Kind, Project} from './oven.js' */

/**
 * The part of a stored bake that names the others.
 * @typedef {object} Index
 * @property {number} batches
 * @property {string[]} sounds
 * @property {string[]} maps
 * @property {string[]} fetched The files that its key does not cover.
 * @property {[string, Uint8Array][]} terrainArts
 */

/** @type {Kind[]} */
const kinds = ['sounds', 'maps'];

/** @type {(runtime: Door, job: Job, fetched: string[]) => string} */
const editionOf = (runtime, {files, faults}, fetched) =>
  hashOf(
    runtime,
    fetched.flatMap((path) => [path, files.get(path) ?? `${faults.get(path)?.cause}`]),
  );

/** @type {(key: string, opening: Promise<Project>) => Promise<Baked | undefined>} */
async function fromStore(key, opening) {
  const parts = await recall(loadRuntime(), key);
  const {edition, value} = parts.get('index') ?? {};
  if (!edition) return undefined;
  /** @type {Index} */
  const index = value;
  const [runtime, project] = await Promise.all([loadRuntime(), opening]);
  await project.fetch?.(index.fetched);
  const part = (/** @type {string} */ name) => (parts.get(name)?.edition === edition ? parts.get(name)?.value : null);
  const batches = Array.from({length: index.batches}, (_, at) => part(`batch/${at}`));
  if (!batches.every(Boolean) || editionOf(runtime, project.job, index.fetched) !== edition) return undefined;

  const result = new Result(batches[0], (page) => hashOfPage(runtime, page));
  for (const batch of batches.slice(1)) result.add(batch);
  const keep = keeperOf(runtime, key, Promise.resolve(edition));
  project.job.arts = new Map(index.terrainArts);
  /** @type {Oven | undefined} */
  let oven;
  for (const kind of kinds) {
    const make = (/** @type {string} */ each) => (oven ??= new Oven(runtime, project)).makeNow(kind, each);
    result.offer(kind, index[kind], (each) => part(`${kind}/${each}`) ?? keep(`${kind}/${each}`, make(each)));
  }
  return Object.assign(result.baked, {cached: true});
}

/** @type {(project: Project, options: BootOptions, key: string | undefined) => Promise<Baked>} */
async function bakeInStages(project, {first, worker = false}, key) {
  const runtime = await loadRuntime();
  const oven = new Oven(runtime, project);
  const stages = stagesOf(oven.plan, first);
  const [sounds, maps] = kinds.map((kind) => stages.flatMap((stage) => stage[kind]));
  /** @type {(edition: string) => void} */
  let publish = () => {};
  /** @type {ReturnType<typeof keeperOf>} */
  const keep = key ? keeperOf(runtime, key, new Promise((resolve) => (publish = resolve))) : (_, value) => value;
  /** @type {Map<string, unknown>} */
  const madeAhead = new Map();

  /** @type {(kind: Kind) => (each: string) => unknown} */
  const makerOf = (kind) => (each) => madeAhead.get(`${kind}/${each}`) ?? keep(`${kind}/${each}`, oven.makeNow(kind, each));

  async function bakeStage(/** @type {number} */ at) {
    const thread = worker || at > 0 ? await startWorker() : thisThread;
    try {
      const batch = await oven.bake(thread, stages[at].sprites);
      if (at === stages.length - 1) batch.warnings.push(...(await oven.checkSpecies(thread)));
      keep(`batch/${at}`, batch);
      // Reading one would make it on this thread, which `worker` promises to spare.
      for (const kind of worker ? kinds : []) {
        for (const each of stages[at][kind]) {
          madeAhead.set(`${kind}/${each}`, keep(`${kind}/${each}`, await oven.make(thread, kind, each)));
        }
      }
      return batch;
    } finally {
      thread.close();
    }
  }

  function finish() {
    const {job} = project;
    job.arts = new Map([...job.arts].filter(([each]) => oven.plan.terrainSprites.includes(each)));
    const fetched = [...(project.fetched ?? [])];
    keep('index', {batches: stages.length, sounds, maps, fetched, terrainArts: [...job.arts]});
    if (key && !job.noCleaner) publish(editionOf(runtime, job, fetched));
  }

  const result = new Result(await bakeStage(0), (page) => hashOfPage(runtime, page));
  result.offer('sounds', sounds, makerOf('sounds'));
  result.offer('maps', stages[0].maps, makerOf('maps'));
  if (stages.length === 1) {
    finish();
    return result.baked;
  }
  result.awaited = new Set(stages[1].sprites);
  const bakeRest = async () => {
    result.add(await bakeStage(1));
    result.offer('maps', stages[1].maps, makerOf('maps'));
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
  const key = cache && hasStore() ? JSON.stringify([buildId, await hashContent(), first]) : undefined;
  return (key && (await fromStore(key, opening))) || bakeInStages(await opening, options, key);
}
