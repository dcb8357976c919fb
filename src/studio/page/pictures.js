import {address, ask, Refusal, refusal} from './api.js';
import {app} from './app.js';

/** @import {Size, Sprite} from '../replies.js' */

const mostPixels = 64e6;
const mostPictures = 2000;

/** @type {Map<string, ImageBitmap>} The least recently used first. */
const kept = new Map();
let pixels = 0;

/** @param {string} url */
function forget(url) {
  const picture = kept.get(url);
  pixels -= picture ? picture.width * picture.height : 0;
  kept.delete(url);
}

/**
 * Gives nothing for a picture that a bake has just taken away.
 * @param {string} url
 */
export async function loadPicture(url) {
  const picture = kept.get(url) ?? (await ask(url).then((blob) => createImageBitmap(blob), refusal));
  if (picture instanceof Refusal) return undefined;
  forget(url);
  for (const old of kept.keys()) {
    if (pixels <= mostPixels && kept.size < mostPictures) break;
    forget(old);
  }
  kept.set(url, picture);
  pixels += picture.width * picture.height;
  return picture;
}

/** @param {string} route @param {import('./api.js').Query} query */
export const bakedAddress = (route, query) => address(route, {...query, version: app.project.version});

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
