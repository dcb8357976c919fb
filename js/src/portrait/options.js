// Checks the types of what a game passes, and hands it to the engine, which checks the values.
import {SpritekilnError} from '../error.js';
import {bytesOf} from './engine.js';

/** @import {Engine} from './engine.js' */
/** @import {Champion, Individual, PixelSource, SpeciesOptions} from '../portrait.js' */

const reaches = /** @type {const} */ (['hue', 'widestHue', 'saturation', 'lightness']);

/** @param {boolean} holds @param {string} field @param {string} wanted */
function expect(holds, field, wanted) {
  if (!holds) throw new SpritekilnError({field, cause: `this must be ${wanted}`});
}

/** @param {unknown} value */
const isWhole = (value) => typeof value === 'number' && (value | 0) === value;

/** @param {unknown} list @param {number} [length] */
function isNumbers(list, length) {
  return Array.isArray(list) && list.length === (length ?? list.length) && list.every(Number.isFinite);
}

/** @param {object} options @param {readonly string[]} names */
function refuseOthers(options, names) {
  const field = Object.keys(options).find((name) => !names.includes(name));
  if (field) throw new SpritekilnError({field, cause: 'there is no such option', mend: `use ${names.join(', ')}`});
}

/** @param {PixelSource} pixels @param {string} field */
export function checkPixels(pixels, field) {
  const {width, height, data} = pixels ?? {};
  const whole = isWhole(width) && isWhole(height) && data?.length === 4 * width * height;
  expect(whole, field, '{width, height, data}, with four bytes of data for each pixel');
}

/** @param {Engine} engine @param {PixelSource} pixels */
export function putPixels(engine, {width, height, data}) {
  engine.check(engine.calls.checkImage(width, height));
  engine.putBytes(data);
}

/** @param {Engine} engine @param {NonNullable<SpeciesOptions['variation']>} variation */
function putVariation(engine, variation) {
  refuseOthers(variation, ['families', 'ramps', ...reaches]);
  const {families, ramps} = variation;
  if (families !== undefined) {
    expect(isNumbers(families), 'families', 'a list of hues in degrees');
    engine.putNumbers(families);
    engine.calls.families(families.length);
  }
  if (ramps !== undefined) {
    expect(Array.isArray(ramps) && ramps.every((tone) => isNumbers(tone, 2)), 'ramps', 'a list of pairs of factors');
    engine.putNumbers(ramps.flat());
    engine.calls.ramps(ramps.length);
  }
  reaches.forEach((name, which) => {
    const reach = variation[name];
    if (reach !== undefined) engine.calls.reach(which, reach);
  });
}

/** @param {Engine} engine @param {SpeciesOptions} options */
function putLooks(engine, {scarSet = 'strokes', keepClear, dye}) {
  expect(scarSet === 'strokes' || scarSet === 'wounds', 'scarSet', '"wounds" or "strokes"');
  if (scarSet === 'wounds') engine.calls.wounds();
  if (keepClear !== undefined) {
    const listed = Array.isArray(keepClear) && keepClear.every((region) => isNumbers(region, 4));
    expect(listed, 'keepClear', 'a list of [x0, y0, x1, y1] in fractions of the base');
    engine.putNumbers(keepClear.flat());
    engine.calls.keepClear(keepClear.length);
  }
  if (dye !== undefined) {
    engine.putText(String(dye));
    engine.check(engine.calls.dye());
  }
}

/**
 * @param {Engine} engine
 * @param {SpeciesOptions} options
 * @param {PixelSource} [decals]
 */
export function putSpeciesOptions(engine, options, decals) {
  refuseOthers(options, ['protect', 'crop', 'decals', 'variation', 'finished', 'scarSet', 'keepClear', 'dye']);
  expect(typeof (options.finished ?? true) === 'boolean', 'finished', 'true or false');
  const {protect = [], crop, variation = {}} = options;
  engine.calls.beginSpecies();
  expect(Array.isArray(protect), 'protect', 'a list of colours, such as ["#8f563b"]');
  for (const color of protect) {
    engine.putText(String(color));
    engine.check(engine.calls.protect());
  }
  if (crop !== undefined) {
    expect(isNumbers(crop, 4), 'crop', '[x0, y0, x1, y1] in fractions of the base');
    engine.calls.crop(...crop);
  }
  if (decals) {
    putPixels(engine, decals);
    engine.calls.decals(decals.width, decals.height);
  }
  putVariation(engine, variation);
  putLooks(engine, options);
}

/** Gives its accent, or 0 for none. @param {Champion} champion */
function checkChampion(champion) {
  const {id, rosterAccent} = champion ?? {};
  expect(typeof id === 'string' || typeof id === 'number', 'id', 'a string or a number');
  expect(isWhole(rosterAccent ?? 0), 'rosterAccent', 'a number that `roster` gave');
  return rosterAccent ?? 0;
}

/**
 * @param {Engine} engine
 * @param {number} species
 * @param {readonly Champion[]} champions
 */
export function shareAccents(engine, species, champions) {
  expect(Array.isArray(champions), 'champions', 'a list of {id, rosterAccent}');
  const accents = champions.map(checkChampion);
  const ids = champions.map(({id}) => bytesOf(String(id)));
  engine.putBytes(ids.flat());
  engine.calls.beginRoster();
  let start = 0;
  ids.forEach((id, at) => {
    engine.calls.enlist(start, id.length, accents[at]);
    start += id.length;
  });
  engine.check(engine.calls.roster(species));
  return [...new Int32Array(engine.takeBytes().buffer)];
}

/**
 * Makes this the individual that the engine paints next. Other fields are ignored, so a game may pass its own unit.
 * @param {Engine} engine
 * @param {number} species
 * @param {Individual} individual
 */
export function choose(engine, species, individual) {
  const {id, champion = false, variance = 0, scars = 0, size} = individual ?? {};
  const accent = checkChampion(individual);
  expect(Array.isArray(scars) || isWhole(scars), 'scars', 'a whole number, or a list of kinds');
  expect(size === undefined || isWhole(size), 'size', 'a whole number of pixels');
  const counted = typeof scars === 'number';
  engine.calls.beginIndividual(champion ? 1 : 0, variance, counted ? scars : 0, accent);
  for (const kind of counted ? [] : scars) {
    engine.putText(String(kind));
    engine.check(engine.calls.scar());
  }
  engine.putText(String(id));
  engine.check(engine.calls.choose(species));
}
