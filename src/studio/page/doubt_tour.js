// One key steps through the doubts of the whole project.
import {get, Refusal, refusal} from './api.js';
import {app, spriteLink} from './app.js';
import {toast} from './controls.js';

/** @typedef {import('../replies.js').Findings['doubts']} Doubts */

let last = {index: -1, text: ''};

/** @param {Doubts} doubts @param {number} index */
export function doubtLink(doubts, index) {
  const {key} = doubts[index];
  return spriteLink({key, mode: 'sheet', doubt: doubts.slice(0, index).filter((each) => each.key === key).length});
}

/** @param {1 | -1} way */
export async function showNextDoubt(way) {
  if (app.project.fault) return toast('Nothing was checked, since the bake failed.');
  const found = await get('findings').catch(refusal);
  if (found instanceof Refusal) return toast(found.diagnostic);
  /** @type {Doubts} */
  const doubts = found.doubts;
  if (doubts.length === 0) return toast('No doubts are left.');
  const at = doubts.findIndex((doubt) => JSON.stringify(doubt) === last.text);
  // Once a doubt is settled, the next has taken its place.
  const next = at >= 0 ? at + way : Math.max(0, last.index) + Math.min(0, way);
  const index = (next + doubts.length) % doubts.length;
  last = {index, text: JSON.stringify(doubts[index])};
  location.hash = doubtLink(doubts, index);
}
