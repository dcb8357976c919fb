// `spritekiln/portrait`: faces from ids. docs/react.md is its guide.
import {loadEngine} from './portrait/engine.js';
import {choose, checkPixels, putPixels, putSpeciesOptions, shareAccents} from './portrait/options.js';
import {readPicture} from './portrait/picture.js';
import {RecentTexts} from './portrait/recent-texts.js';

export {SpritekilnError} from './error.js';

/** @import {Engine} from './portrait/engine.js' */

/** @typedef {{width: number, height: number, data: Uint8ClampedArray<ArrayBuffer>}} Pixels RGBA, not premultiplied. */
/** @typedef {{width: number, height: number, data: Uint8Array | Uint8ClampedArray}} PixelSource */
/** @typedef {'slash' | 'claw' | 'crack' | 'bite' | 'burn' | 'acid' | 'gash' | 'stitch'} ScarKind */

/**
 * @typedef {object} Individual
 * @property {string | number} id A number counts as its text.
 * @property {boolean} [champion]
 * @property {number | null} [rosterAccent] A champion's accent, as `roster` gave it. Without it the id chooses.
 * @property {number} [variance] From 0 to 1: how far a regular's hue may stray.
 * @property {number | readonly ScarKind[]} [scars] How many the id is to choose, up to 64, or their kinds.
 * @property {number} [size] The side of a square icon, up to 4,096. Without it the face has the base's size.
 */

/** @typedef {Pick<Individual, 'id' | 'rosterAccent'>} Champion One of a roster. A newcomer has no accent yet. */

/**
 * @typedef {object} Variation
 * @property {readonly number[]} [families] Champions' hues, in degrees.
 * @property {readonly (readonly number[])[]} [ramps] Champions' tones, as factors for saturation and lightness.
 * @property {number} [hue] How many degrees a regular strays either way at variance 0.
 * @property {number} [widestHue] The same at variance 1.
 * @property {number} [saturation] How far a regular's factor strays from 1.
 * @property {number} [lightness] Likewise.
 */

/**
 * @typedef {object} SpeciesOptions
 * @property {readonly string[]} [protect] Colours that never change, such as `'#8f563b'`.
 * @property {readonly number[]} [crop] What a sized face shows: `[x0, y0, x1, y1]` in fractions of the base.
 * @property {string | URL | PixelSource} [decals] The species' own scars: a row of 6 to 8 squares.
 * @property {Variation} [variation]
 * @property {'strokes' | 'wounds'} [scarSet] Wounds are painted into the skin. Flat strokes are the default.
 * @property {readonly (readonly number[])[]} [keepClear] Where no wound goes, in place of the eyes that are found.
 * @property {string} [dye] Lets a grey species' champions wear colours, starting from this one.
 * @property {boolean} [finished] True keeps the base's background, and false removes it whatever it looks like.
 */

/**
 * @typedef {object} Species
 * @property {readonly string[]} warnings Says when individuals will look alike.
 * @property {(individual: Individual & {reuse?: Pixels}) => Pixels} portrait The face, in pixels that are the caller's
 *   to keep. They are written over those of `reuse`, when it is of the same size.
 * @property {(individual: Individual) => string} dataUrl The face as a PNG for an `<img>`. Recent ones are cached.
 * @property {(clip: PixelSource, individual: Individual) => Pixels} recolor A frame or a strip in the face's colour.
 * @property {(champions: readonly Champion[]) => number[]} roster A distinct accent for each, to store as its
 *   `rosterAccent`. Those who have one keep it.
 */

const cachedLetters = 8 << 20;

/** @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((free) => free());

/**
 * A species' place in the engine's memory, which is freed once nothing can reach the result.
 * @param {Engine} engine
 * @param {number} address
 */
function hold(engine, address) {
  const held = {address};
  forgotten.register(held, engine.calls.freeSpecies.bind(null, address));
  return held;
}

/** @param {Uint8ClampedArray} png */
function toDataUrl(png) {
  const mostArguments = 8192;
  let letters = '';
  for (let at = 0; at < png.length; at += mostArguments) {
    letters += String.fromCharCode(...png.subarray(at, at + mostArguments));
  }
  return `data:image/png;base64,${btoa(letters)}`;
}

/**
 * @param {Engine} engine
 * @param {{address: number}} held
 * @param {string[]} warnings
 * @returns {Species}
 */
function speciesOf(engine, held, warnings) {
  const urls = new RecentTexts(cachedLetters);
  /** @param {Individual} individual */
  function paint(individual) {
    choose(engine, held.address, individual);
    engine.check(engine.calls.portrait(held.address, individual.size === undefined ? 0 : 1, individual.size ?? 0));
  }
  return {
    warnings,
    portrait(individual) {
      paint(individual);
      return engine.takePixels(individual.reuse?.data);
    },
    dataUrl(individual) {
      const {id, champion, rosterAccent, variance = 0, scars = 0, size} = individual ?? {};
      const traits = JSON.stringify([scars, rosterAccent]);
      return urls.get(`${!champion}|${variance}|${traits}|${size}|${typeof id}|${id}`, () => {
        paint(individual);
        engine.calls.encodePng();
        return toDataUrl(engine.takeBytes());
      });
    },
    recolor(clip, individual) {
      checkPixels(clip, 'clip');
      choose(engine, held.address, individual);
      putPixels(engine, clip);
      engine.calls.recolor(held.address, clip.width, clip.height);
      return engine.takePixels();
    },
    roster: (champions) => shareAccents(engine, held.address, champions),
  };
}

/**
 * Prepares a base portrait, from an image's URL or from its pixels. Nothing needs freeing.
 * @param {string | URL | PixelSource} source
 * @param {SpeciesOptions} [options]
 * @returns {Promise<Species>}
 */
export async function loadSpecies(source, options = {}) {
  const [engine, base, decals] = await Promise.all([
    loadEngine(),
    readPicture(source, 'source', options.finished),
    options.decals === undefined ? undefined : readPicture(options.decals, 'decals', true),
  ]);
  putSpeciesOptions(engine, options, decals);
  putPixels(engine, base);
  const held = hold(engine, engine.check(engine.calls.loadSpecies(base.width, base.height)));
  return speciesOf(engine, held, engine.takeText().split('\n').slice(0, -1));
}
