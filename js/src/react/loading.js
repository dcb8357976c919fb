// One load for each source, however many components ask, in the form that `useSyncExternalStore` takes.
import {SpritekilnError} from '../error.js';
import {loadSpecies} from '../portrait.js';

/** @import {Species} from '../portrait.js' */
/** @import {SpeciesSource} from '../react.js' */

/** @typedef {{species?: Species, error?: Error}} Loaded */
/** @typedef {{read: () => Loaded, subscribe: (listener: () => void) => () => void}} Loading */

/** @type {Loaded} */
const nothing = {};

/** What a server renders, since it does not wait. */
export const notYet = () => nothing;

/**
 * Starts when a component first mounts. One that failed starts again when a component mounts after all had gone.
 * @param {() => Species | Promise<Species>} load
 * @param {Loaded} loaded
 * @returns {Loading}
 */
function makeLoading(load, loaded = nothing) {
  /** @type {Set<() => void>} */
  const listeners = new Set();
  let busy = false;
  async function start() {
    busy = true;
    try {
      loaded = {species: await load()};
    } catch (error) {
      loaded = {error: /** @type {Error} */ (error)};
    }
    busy = false;
    for (const listener of listeners) listener();
  }
  return {
    read: () => loaded,
    subscribe(listener) {
      if (!loaded.species && !busy && listeners.size === 0) start();
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** @type {Map<string, Loading>} */
const byUrl = new Map();
/** @type {WeakMap<object, Loading>} */
const byObject = new WeakMap();

/** @param {SpeciesSource} source */
export function loadingOf(source) {
  if (typeof source === 'string' || source instanceof URL) {
    const url = String(source);
    const loading = byUrl.get(url) ?? makeLoading(() => loadSpecies(url));
    byUrl.set(url, loading);
    return loading;
  }
  if (typeof source !== 'object' || !source || !('then' in source || 'dataUrl' in source)) {
    throw new SpritekilnError({field: 'species', cause: 'this must be a URL, or what loadSpecies gives'});
  }
  const loading = byObject.get(source) ?? makeLoading(() => source, 'then' in source ? nothing : {species: source});
  byObject.set(source, loading);
  return loading;
}
