import {app} from '../app.js';
import {findingNote, textButton} from '../controls.js';
import {h} from '../dom.js';
import {put} from '../entry/places.js';
import {stepsIn} from '../sprites/frame_edits.js';
import {Scene} from '../sprites/session.js';

/** @import {Pose} from '../sprites/pose.js' */

/** A mend names the manifest's fields, and each has its control here. @type {[string, string, Partial<Pose>][]} */
const ways = [
  ['erase', 'Erase on the sheet', {mode: 'sheet', brush: 'erase'}],
  ['boxes', 'Box the frames', {mode: 'sheet', brush: 'boxes'}],
  ['animRegion', 'Draw the region', {mode: 'play', tool: 'region', heat: true}],
  ['adjust', 'Adjust the frame', {mode: 'play', tool: 'move', onion: true}],
  ['play', 'Change how it plays', {mode: 'play', tab: 'animation'}],
  ['outline', 'Choose an outline', {tab: 'sprite'}],
  ['teamPaint', 'Pick the paint', {mode: 'sheet', brush: 'pick', picking: 'teamPaint'}],
];

/**
 * What a check found, with the way to its frame and to the tool that mends it.
 * @param {import('../sprites/session.js').Session} session
 * @param {import('../../replies.js').Finding} finding
 * @param {number} index
 */
export function findingCard(session, finding, index) {
  const {key, rule, animation, frame, heading, mend} = finding;
  const {details, uses, pose} = session;
  const shown = details?.sprite.animations.find(({name, frames}) =>
    animation ? name === animation : frames.includes(frame ?? -1),
  );
  const step = shown?.frames.lastIndexOf(frame ?? -1) ?? -1;
  /** @type {Partial<Pose>} */
  const place = {...(shown && {animation: shown.name}), ...(step >= 0 && {step}), ...(heading !== null && {heading})};
  const scene = details && new Scene(details, uses, {...pose, ...place});
  const [, label, way] = (scene?.mendable && ways.find(([name]) => mend.includes(`"${name}"`))) || [];
  const waive = () =>
    session.edit('waive a finding', () => {
      const rules = Object.hasOwn(app.project.waive, key) ? app.project.waive[key] : [];
      return {waive: put({...app.project.waive}, {[key]: [...rules, rule]})};
    });
  const go = () => session.strike({mode: 'play', ...place, ...way});
  const buttons = [
    (label !== undefined || step >= 0) && textButton(label ?? 'Show the frame', go, {id: `frame-${index}`}),
    textButton('This is meant', waive, {id: `waive-${index}`, title: `Waives ${rule} for this sprite`}),
  ];
  // The timeline counts an animation's own frames, where a check counts the sprite's.
  const number = scene?.mendable && step >= 0 ? stepsIn(scene)[step].frame : frame;
  const note = findingNote({...finding, frame: number, mend: label ? '' : mend});
  note.lastElementChild?.append(h('div', 'actions', buttons));
  return note;
}
