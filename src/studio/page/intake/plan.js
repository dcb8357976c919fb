// What a set of dropped sheets would add to the manifest.
import {detailsOf, refuse} from '../api.js';
import {addAnimation} from '../entry/parts.js';
import {put} from '../entry/places.js';

/** @import {Fields, Proposal, Upload} from '../../replies.js' */

/**
 * @typedef {object} Sheet
 * @property {File} file
 * @property {Upload} upload
 * @property {string} action Its name as an animation.
 * @property {string} key Its name as a sprite of its own.
 * @property {Fields} hints
 */

/**
 * @typedef {object} Plan
 * @property {'character' | 'sprites' | 'join'} kind
 * @property {string} key The character's, or that of the sprite to join.
 * @property {Sheet[]} sheets
 * @property {number | undefined} height
 * @property {boolean} rotated
 */

/** A program's key makes the sheet override it. @param {string} key @param {Fields} fields */
async function newSprite(key, fields) {
  const there = await detailsOf(key);
  if (there?.hasSheet) throw refuse(`the sprite "${key}" has a sheet already`, 'choose another key');
  return {key, entry: put(there?.entry ?? {key}, fields)};
}

/** @param {string[]} names @param {string} noun */
function checkNames(names, noun) {
  if (names.includes('')) throw refuse(`a ${noun} has no name`, 'type the name that the game will ask for');
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) throw refuse(`two ${noun}s are named "${twice}"`, 'give each its own name');
}

/** @param {Sheet} sheet */
const fieldsOf = ({upload, hints}) => ({file: upload.path, ...hints});

/** @param {Plan} plan @returns {Promise<Proposal['sprites']>} */
async function spritesOf({kind, key, sheets, height, rotated}) {
  const shared = {height, rotated: rotated || undefined};
  if (kind === 'sprites') {
    checkNames(
      sheets.map((sheet) => sheet.key),
      'sprite',
    );
    return Promise.all(sheets.map((sheet) => newSprite(sheet.key, {...fieldsOf(sheet), ...shared})));
  }
  checkNames([key], 'character');
  checkNames(
    sheets.map(({action}) => action),
    'sheet',
  );
  if (kind === 'character') {
    const anims = Object.fromEntries(sheets.map((sheet) => [sheet.action, fieldsOf(sheet)]));
    return [await newSprite(key, {...shared, anims})];
  }
  const there = await detailsOf(key);
  if (!there?.entry) throw refuse(`the project has no sprite "${key}" now`, 'add the sheets as a new one');
  const {entry, sprite} = there;
  const directions = entry.directions ? {directions: false} : {};
  for (const sheet of sheets) addAnimation(entry, sprite.animations, sheet.action, {...fieldsOf(sheet), ...directions});
  return [{key, entry}];
}

/** @param {Plan} plan @returns {Promise<Proposal>} */
export const proposalOf = async (plan) => ({
  sprites: await spritesOf(plan),
  sheets: plan.sheets.map(({upload}) => upload.id),
});
