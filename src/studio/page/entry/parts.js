// Adding, renaming and removing a sprite's parts.
import {refuse} from '../api.js';
import {app} from '../app.js';
import {nameAnimations, ownerOf, put, sheetFields, sheetMends, stamp, take} from './places.js';

/** @import {Animation, Details, Fields, Proposal, Use} from '../../replies.js' */

/** `wanted`, or that with a number. @param {string} wanted @param {string[]} taken */
export function freeName(wanted, taken) {
  let name = wanted;
  for (let copy = 2; taken.includes(name); ++copy) name = `${wanted}-${copy}`;
  return name;
}

/**
 * @param {Fields} entry
 * @param {Details} details
 * @param {string} key
 * @returns {Partial<Proposal>} What else must change.
 */
export function renameSprite(entry, {sprite, program}, key) {
  if (entry.keys) entry.keys[entry.keys.indexOf(sprite.key)] = key;
  // A program is otherwise found by the old key.
  else put(entry, {key, program: entry.program ?? (program || undefined)});
  const {waive} = app.project;
  return Object.hasOwn(waive, sprite.key)
    ? {waive: put({...waive}, {[sprite.key]: undefined, [key]: waive[sprite.key]})}
    : {};
}

/** Gives what is left of the entry. @param {Fields} entry @param {string} key */
export function withoutSprite(entry, key) {
  if (!entry.keys) return null;
  entry.keys[entry.keys.indexOf(key)] = null;
  return entry.keys.some(Boolean) ? entry : null;
}

/** @param {Fields} entry @param {Animation[]} animations @param {string} name @param {Fields} fields */
export function addAnimation(entry, animations, name, fields) {
  const anims = nameAnimations(entry, animations);
  if (Object.hasOwn(anims, name)) throw refuse(`an animation is named "${name}" already`, 'choose another name');
  put(anims, {[name]: fields});
}

/** @param {Fields} entry @param {Animation[]} animations @param {string} from @param {string} to */
export function renameAnimation(entry, animations, from, to) {
  addAnimation(entry, animations, to, nameAnimations(entry, animations)[from]);
  take(entry.anims, [from]);
}

/** @param {Fields} entry @param {Animation[]} animations @param {string} name */
export function removeAnimation(entry, animations, name) {
  const anims = nameAnimations(entry, animations);
  take(anims, [name]);
  // A sheet that nothing plays would still lend its count to the others.
  if (Object.values(anims).every(({file}) => file)) take(entry, ['file', 'frames', 'mendedOn', ...sheetMends]);
}

/**
 * The old picture's mends stay, marked as its own, for the user to apply or discard.
 * @param {Fields} entry
 * @param {Use} use
 * @param {string} file
 */
export function replaceSheet(entry, use, file) {
  const sheet = sheetFields(entry, use);
  if (!sheet.mendedOn) stamp(entry, use);
  put(sheet, {file, frames: undefined});
}

/**
 * Gives an animation another side. A sheet that was its only one is taken to face the viewer, unless it says otherwise.
 * @param {Fields} entry
 * @param {Use} use
 * @param {string} facing
 * @param {string} file
 */
export function addFacing(entry, use, facing, file) {
  const owner = ownerOf(entry, use);
  if (typeof owner.file === 'string') {
    const {faces = 'south', ...sheet} = take(owner, ['faces', 'mendedOn', ...sheetMends]);
    owner.file = {[faces]: {file: owner.file, ...sheet}};
  }
  owner.file[facing] = file;
}
