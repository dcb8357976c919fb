// Hands a bake to Phaser, as if it had loaded the files of `--format phaser`.
import {toAudioBuffer, toCanvas} from '../canvas.js';
import {Catalog, needPage, timesOf} from './catalog.js';

/** @import {Baked} from '../types.js' */

/** @type {WeakMap<object, Catalog>} By Phaser's texture. */
const catalogs = new WeakMap();

/** @param {import('./catalog.js').Track} track */
function describeAnimation(track) {
  // Up to 3.70, Phaser adds a frame's `duration` to the time that the rate gives it, and later ones use it instead.
  const noTime = 1e6;
  const times = timesOf(track);
  const isEven = times.every((time) => time === times[0]);
  return {
    key: track.name,
    type: 'frame',
    defaultTextureKey: 'atlas',
    frameRate: isEven ? 1000 / times[0] : noTime,
    repeat: track.animation.play === 'once' ? 0 : -1,
    yoyo: track.animation.play === 'pingpong',
    frames: track.frames.map(({name}, step) => (isEven ? {frame: name} : {frame: name, duration: times[step]})),
  };
}

/** @type {(texture: any, frame: import('./catalog.js').Frame) => void} */
function addFrame(texture, {name, page, members}) {
  const {frame: rect, trimmed, sourceSize, spriteSourceSize: trim, anchor} = members;
  const frame = texture.add(name, page, rect.x, rect.y, rect.w, rect.h);
  if (trimmed) frame.setTrim(sourceSize.w, sourceSize.h, trim.x, trim.y, trim.w, trim.h);
  Object.assign(frame, {customPivot: true, pivotX: anchor.x, pivotY: anchor.y});
  frame.customData = {filename: name, ...members};
}

/** Each is made when Phaser first asks for it. @type {(audio: any, sounds: Baked['sounds']) => void} */
function addSounds(audio, sounds) {
  const unmade = {};
  for (const key of Object.keys(sounds)) audio.add(key, unmade);
  const get = audio.get.bind(audio);
  audio.get = (/** @type {string} */ key) => {
    if (get(key) === unmade) audio.add(key, toAudioBuffer(sounds[key]));
    return get(key);
  };
}

/**
 * Adds the texture `atlas`, its animations, and each sound by its key. Call it again after `rest`, to add that.
 * @param {{textures: any, anims: any, cache: any}} scene A `Phaser.Scene`, or a `Phaser.Game` that has booted.
 * @param {Baked} baked
 */
export async function addToPhaser({textures, anims, cache}, baked) {
  needPage(baked);
  if (!textures.exists('atlas')) {
    const made = textures.addAtlasJSONArray('atlas', toCanvas(baked.pages[0]), {frames: []});
    catalogs.set(made, new Catalog(['__BASE', '__proto__', 'hasOwnProperty']));
    addSounds(cache.audio, baked.sounds);
  }
  const texture = textures.get('atlas');
  const catalog = catalogs.get(texture);
  if (!catalog) throw new TypeError('the game has another texture named "atlas"; rename or remove it');
  const {frames, tracks} = catalog.takeNew(baked.atlas);
  const TextureSource = texture.source[0].constructor;
  for (const page of baked.pages.slice(texture.source.length)) {
    texture.source.push(new TextureSource(texture, toCanvas(page)));
  }
  for (const frame of frames) addFrame(texture, frame);
  anims.fromJSON({anims: tracks.map(describeAnimation)});
}
