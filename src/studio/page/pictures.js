import {address, ask, refusal} from './api.js';
import {app} from './app.js';

/** @import {Size, Sprite} from '../replies.js' */

/** A player holds on to its own picture, so these are only for going back. */
const mostKept = 32;

/** @type {Map<string, Promise<ImageBitmap | undefined>>} The least recently used first. */
const kept = new Map();

/** @param {string} url */
async function fetchPicture(url) {
  const blob = await ask(url).catch(refusal);
  if (blob instanceof Blob) return createImageBitmap(blob);
  kept.delete(url);
  return undefined;
}

/**
 * Gives nothing for a picture that a bake has just taken away.
 * @param {string} url
 */
export function loadPicture(url) {
  const picture = kept.get(url) ?? fetchPicture(url);
  kept.delete(url);
  kept.set(url, picture);
  for (const old of [...kept.keys()].slice(0, -mostKept)) kept.delete(old);
  return picture;
}

/** @param {string} route @param {import('./api.js').Query} query */
export const bakedAddress = (route, query) => address(route, {...query, edition: app.project.edition});

/** @param {string} name */
export const shelvedAddress = (name) => address('picture', {name});

/** @param {Sprite} sprite @param {number} heading */
export const framesAddress = ({key, teams}, heading) => bakedAddress('frames', {key, team: teams && app.team, heading});

/**
 * The nearest zoom below at which each pixel covers a whole number of the screen's. Less than one is left as it is.
 * @param {number} zoom
 */
export const crisp = (zoom) => (zoom < 1 ? zoom : Math.floor(zoom * devicePixelRatio) / devicePixelRatio);

/** @param {Size} size @param {Size} room @param {number} most */
export const zoomToFit = (size, room, most) => crisp(Math.max(0.01, Math.min(most, room.w / size.w, room.h / size.h)));
