// `spritekiln/react`: faces from ids, as a hook and as a component. docs/react.md is its guide.
'use client';
import {createElement, useEffect, useMemo, useSyncExternalStore} from 'react';

import {loadingOf, notYet} from './react/loading.js';

/** @import {ComponentProps, ReactElement} from 'react' */
/** @import {Individual, Species} from './portrait.js' */

/** @typedef {Species | Promise<Species> | string | URL} SpeciesSource A species, or the URL of its base portrait. */

/**
 * @typedef {{species: SpeciesSource} & Individual & Omit<ComponentProps<'img'>, 'id' | 'src'>} PortraitProps
 * `id` is the individual's. Whatever is not about the face goes to the `<img>`.
 */

// Holds a face's place, where an image with no source would show as broken.
const blank = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/%3E";

/**
 * The face as a data URL. There is no `src` while the species loads, nor when there is an `error`.
 * @param {SpeciesSource} species
 * @param {Individual} individual
 * @returns {{src?: string, error?: Error}}
 */
export function usePortrait(species, individual) {
  const loading = loadingOf(species);
  const loaded = useSyncExternalStore(loading.subscribe, loading.read, notYet);
  const {id, champion, rosterAccent, variance, scars, size} = individual;
  // The species' cache is what makes a second render free. This keeps a face that the cache has since let go.
  return useMemo(() => {
    try {
      return loaded.species ? {src: loaded.species.dataUrl(individual)} : {error: loaded.error};
    } catch (error) {
      return {error: /** @type {Error} */ (error)};
    }
  }, [loaded, id, champion, rosterAccent, variance, String(scars), size]);
}

/**
 * An `<img>` of the face, which is blank until the species has loaded. An error leaves it blank, and is logged.
 * @param {PortraitProps} props
 * @returns {ReactElement}
 */
export function Portrait({species, id, champion, rosterAccent, variance, scars, size, style, ...image}) {
  const {src = blank, error} = usePortrait(species, {id, champion, rosterAccent, variance, scars, size});
  useEffect(() => {
    if (error) console.error(error);
  }, [error]);
  const look = {imageRendering: /** @type {const} */ ('pixelated'), ...style};
  return createElement('img', {alt: '', width: size, height: size, ...image, src, style: look});
}
