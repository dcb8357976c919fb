// Where in a sprite's entry each thing is written. These change the entry that they are given, so it is a copy.

/** @import {Animation, Fields, Use} from '../../replies.js' */

export const compass = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
export const sheetMends = ['keep', 'erase', 'strokes', 'boxes'];
export const frameMends = ['sequence', 'adjust'];

/** The compass name for any that the manifest takes. @param {string} name */
export function facingOf(name) {
  const letters = name
    .toLowerCase()
    .replace(/north|up/, 'n')
    .replace(/south|down/, 's');
  const short = letters
    .replace(/east|right/, 'e')
    .replace(/west|left/, 'w')
    .replace(/[-_ ]/g, '');
  return compass[['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'].indexOf(short)];
}

/**
 * Sets each field, or removes it for undefined or an empty list. Any name is safe, `__proto__` too.
 * @param {Fields} holder
 * @param {Fields} fields
 */
export function put(holder, fields) {
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined || (Array.isArray(value) && value.length === 0)) delete holder[name];
    else Object.defineProperty(holder, name, {value, enumerable: true, writable: true, configurable: true});
  }
  return holder;
}

/** Removes these fields, and gives those that it had. @param {Fields} holder @param {string[]} names */
export function take(holder, names) {
  const taken = Object.fromEntries(Object.entries(holder).filter(([name]) => names.includes(name)));
  for (const name of names) delete holder[name];
  return taken;
}

/** What an entry must say to play like this animation of its program's or its file's. @param {Animation} animation */
function spelledOut({frames, durations, play}) {
  const first = Math.min(...frames);
  const inOrder = frames.every((frame, step) => frame === first + step);
  const sequence = inOrder ? undefined : frames.map((frame) => frame - first);
  return put({}, {range: [first, Math.max(...frames)], sequence, durations, play});
}

/**
 * Gives the entry `anims`, if it has none, that play as its sprite does now.
 * @param {Fields} entry
 * @param {Animation[]} animations
 * @returns {Record<string, Fields>}
 */
export function nameAnimations(entry, animations) {
  if (entry.anims && Object.keys(entry.anims).length > 0) return entry.anims;
  const own = take(entry, [...frameMends, 'resize', 'durations', 'play']);
  const lone = animations.length === 1;
  return (entry.anims = Object.fromEntries(animations.map((each) => [each.name, lone ? own : spelledOut(each)])));
}

/** One of `anims`, as an object. @param {Fields} entry @param {string} name @returns {Fields} */
export function namedAnimation({anims}, name) {
  const anim = anims[name];
  return Array.isArray(anim) ? put(anims, {[name]: put({}, {range: anim.slice(0, 2), fps: anim[2]})})[name] : anim;
}

/**
 * What holds an animation's fields, which for a sprite's only one may be the entry.
 * @param {Fields} entry
 * @param {Animation[]} animations
 * @param {string} name
 */
export function animationFields(entry, animations, name) {
  if (!entry.anims && animations.length === 1) return entry;
  nameAnimations(entry, animations);
  return namedAnimation(entry, name);
}

/** The entry or the animation whose `file` this is. @param {Fields} entry @param {Use} use */
export const ownerOf = (entry, use) => (use.own ? namedAnimation(entry, use.anim) : entry);

/**
 * What holds a sheet's `file`, hints and mends.
 * @param {Fields} entry
 * @param {Use} use
 * @returns {Fields}
 */
export function sheetFields(entry, use) {
  const owner = ownerOf(entry, use);
  if (typeof owner.file === 'string') return owner;
  const name = Object.keys(owner.file).find((each) => facingOf(each) === use.facing) ?? '';
  if (typeof owner.file[name] === 'string') owner.file[name] = {file: owner.file[name]};
  return owner.file[name];
}

/** Writes as a bare path each facing's sheet that has no hints. @param {Fields} entry */
export function tidy(entry) {
  for (const {file} of [entry, ...Object.values(entry.anims ?? {})]) {
    for (const [name, sheet] of typeof file === 'object' ? Object.entries(file) : []) {
      if (typeof sheet === 'object' && Object.keys(sheet).length === 1) file[name] = sheet.file;
    }
  }
  return entry;
}

/**
 * The fields of each animation that plays from this sheet.
 * @param {Fields} entry
 * @param {Use} use
 * @returns {Fields[]}
 */
export const playersOf = (entry, use) =>
  use.own || !entry.anims ? [ownerOf(entry, use)] : Object.values(entry.anims).filter(({file}) => !file);

/** Whether its mends were made for another picture. @param {Fields} entry @param {Use} use */
export const isStale = (entry, use) => (sheetFields(entry, use).mendedOn ?? use.fingerprint) !== use.fingerprint;

/** Records which picture the sheet's mends are for, if it has any. @param {Fields} entry @param {Use} use */
export function stamp(entry, use) {
  const sheet = sheetFields(entry, use);
  const mended =
    sheetMends.some((name) => name in sheet) ||
    playersOf(entry, use).some((anim) => frameMends.some((name) => name in anim));
  put(sheet, {mendedOn: (mended && use.fingerprint) || undefined});
}

/** @param {Fields} entry @param {Use} use */
export function discardMends(entry, use) {
  take(sheetFields(entry, use), [...sheetMends, 'mendedOn']);
  for (const anim of playersOf(entry, use)) take(anim, anim.sequence ? [...frameMends, 'durations'] : frameMends);
}
