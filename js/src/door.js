// The JavaScript side of src/wasm/bake. It imports nothing, because it is also part of the worker's source.

/**
 * @typedef {object} Job
 * @property {string} [manifest]
 * @property {string} manifestName
 * @property {Map<string, Uint8Array>} files
 * @property {Map<string, {cause: string, mend: string}>} faults Why a file could not be fetched.
 * @property {string} pack As JSON.
 *
 * @typedef {object} Outcome
 * @property {import('./types.js').Diagnostic} [error]
 * @property {import('./types.js').Diagnostic[]} warnings
 * @property {import('./types.js').Pixels[]} images
 *
 * @typedef {object} World
 * @property {string} atlas
 * @property {[string, string][]} firstAnimations By key, as an object of them would put a name like "2" first.
 * @property {import('./types.js').Sound[]} sounds
 * @property {import('./types.js').TileMap[]} maps
 * @property {string[]} missing The files that the bake asked for in vain.
 *
 * @typedef {Uint8Array | string | undefined | void} Answer
 * @typedef {Record<string, Answer | ((message: Uint8Array) => Answer)>} Topics
 * @typedef {Awaited<ReturnType<typeof openDoor>>} Door
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const text = (/** @type {Uint8Array} */ bytes) => decoder.decode(bytes);
const json = (/** @type {Uint8Array} */ bytes) => JSON.parse(text(bytes));
const copy = (/** @type {Uint8Array} */ bytes) => bytes.slice().buffer;
const plays = ['loop', 'once', 'pingpong'];
const notGiven = {cause: 'there is no such file', mend: 'add it to `files`, or give the manifest\'s `url`'};

/**
 * @param {(settings: object) => Promise<any>} instantiate Emscripten's glue.
 * @param {WebAssembly.Module} module
 */
export async function openDoor(instantiate, module) {
  /** @type {Topics} */
  let topics = {};
  /** @type {Uint8Array | undefined} */
  let answer;
  let size = {width: 0, height: 0};

  const engine = await new Promise((resolve, reject) => {
    instantiate({
      instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {(instance: object) => void} */ receive) {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
      ask(/** @type {Uint8Array} */ topic, /** @type {Uint8Array} */ message) {
        const listener = topics[text(topic)];
        const given = typeof listener === 'function' ? listener(message) : listener;
        answer = typeof given === 'string' ? encoder.encode(given) : given || undefined;
        return answer?.length ?? -1;
      },
      takeAnswer() {
        const taken = answer;
        answer = undefined;
        return taken;
      },
    }).then(resolve, reject);
  });

  const pixels = (/** @type {Uint8Array} */ bytes) => ({...size, data: new Uint8ClampedArray(copy(bytes))});

  /** @type {(name: string, own: Topics) => Outcome} */
  function call(name, own) {
    /** @type {Outcome} */
    const outcome = {warnings: [], images: []};
    const outer = topics;
    topics = {
      error: (message) => void (outcome.error = json(message)),
      warning: (message) => void outcome.warnings.push(json(message)),
      size: (message) => void (size = json(message)),
      image: (message) => void outcome.images.push(pixels(message)),
      ...own,
    };
    try {
      engine[`_kiln_${name}`]();
    } finally {
      topics = outer;
    }
    return outcome;
  }

  return {
    call,

    /** The files that a job's manifest names. */
    namedFiles(/** @type {Job} */ {manifest, manifestName}) {
      /** @type {string[]} */
      const paths = [];
      call('name_files', {manifest, manifestName, named: (path) => void (path.length > 0 && paths.push(text(path)))});
      return paths;
    },

    /** @returns {Outcome & World} */
    bake(/** @type {Job} */ {manifest, manifestName, files, faults, pack}) {
      /** @type {World} */
      const world = {atlas: '', firstAnimations: [], sounds: [], maps: [], missing: []};
      /** @type {any} The sound or map whose arrays come next. */
      let latest;
      const inFolder = (/** @type {string} */ folder) =>
        [...files.keys()].filter((path) => path.startsWith(`${folder}/`) && !path.includes('/', folder.length + 1));
      const listing = (/** @type {string[]} */ paths) => paths.map((path) => `${path}\0`).join('');
      const outcome = call('bake', {
        manifest,
        manifestName,
        pack,
        programs: listing(inFolder('programs').filter((path) => path.endsWith('.lua'))),
        list: (path) => listing(inFolder(text(path))),
        read: (path) => files.get(text(path)) ?? void world.missing.push(text(path)),
        cause: (path) => (faults.get(text(path)) ?? notGiven).cause,
        mend: (path) => (faults.get(text(path)) ?? notGiven).mend,
        atlas: (message) => void (world.atlas = text(message)),
        firstAnimation: (message) => void world.firstAnimations.push(json(message)),
        sound: (message) => void world.sounds.push((latest = json(message))),
        samples: (message) => void (latest.samples = new Int16Array(copy(message))),
        map: (message) => void world.maps.push((latest = json(message))),
        cells: (message) => void (latest.cells = message.slice()),
        tiles: (message) => void (latest.tiles = new Int32Array(copy(message))),
        tileset: (message) => void (latest.tileset = pixels(message)),
      });
      return {...outcome, ...world};
    },

    /** @type {(headings: number, angle: number) => number} */
    headingAt: (headings, angle) => engine._kiln_heading_at(headings, angle),

    frameAt(/** @type {import('./types.js').Animation} */ {frames, durations, play}, /** @type {number} */ time) {
      if (frames.length === 1) return frames[0];
      const stack = engine.stackSave();
      const address = engine.stackAlloc(4 * durations.length);
      engine.HEAP32.set(durations, address / 4);
      const step = engine._kiln_step_at(address, durations.length, plays.indexOf(play), time);
      engine.stackRestore(stack);
      return frames[step];
    },
  };
}
