import {refuse} from '../api.js';
import {menu, textButton} from '../controls.js';
import {h} from '../dom.js';
import {removeMark, setMark} from '../entry/marks.js';
import {headingOf} from './pose.js';

/** @import {Marker} from '../../replies.js' */
/** @import {Scene, Session} from './session.js' */

/** @type {[string, string][]} */
const shapes = [
  ['point', 'Point'],
  ['box', 'Box'],
  ['body', 'Body, from the art'],
  ['bounds', 'Each frame’s bounds'],
  ['polygon', 'Each frame’s outline'],
];

/** In the middle of the frame, for the user to drag. @type {(scene: Scene, shape: string) => any} */
function startOf({details: {frame}}, shape) {
  const at = (/** @type {number} */ x, /** @type {number} */ y) => ({
    x: frame.x + Math.round((x * frame.w) / 4),
    y: frame.y + Math.round((y * frame.h) / 4),
  });
  if (shape === 'point') return [at(2, 2)];
  return shape === 'box' ? [at(1, 1), at(3, 1), at(3, 3), at(1, 3)] : shape;
}

/**
 * For adding and removing points and hitboxes, under the stage.
 * @param {Session} session
 * @param {Scene} scene
 */
export function markControls(session, {details}) {
  const {pose} = session;
  const spot = () => ({heading: headingOf(details, pose), step: pose.step ?? 0, alone: pose.oneFrame});
  const chosen = details.markers.find(({kind, name}) => pose.mark === `${kind} ${name}`);

  const name = h('input', {id: 'mark-name', className: 'text', placeholder: 'muzzle', ariaLabel: 'Name'});
  name.required = true;
  const shape = Object.assign(menu('mark-shape', shapes, 'point', () => {}), {ariaLabel: 'Shape'});
  const add = () => {
    if (!name.reportValidity()) return;
    /** @type {Pick<Marker, 'kind' | 'name'>} */
    const marker = {kind: shape.value === 'point' ? 'points' : 'hitboxes', name: name.value};
    const [where, kind] = [spot(), shape.value];
    pose.mark = `${marker.kind} ${marker.name}`;
    void session.edit(`add ${marker.name}`, (now) => setMark(now, marker, where, startOf(now, kind)));
  };
  name.onkeydown = ({key}) => (key === 'Enter' ? add() : undefined);

  const remove = (/** @type {Marker} */ marker) => {
    const where = spot();
    return session.edit(`remove ${marker.name}`, (now) => {
      if (where.alone) return setMark(now, marker, where, []);
      if (removeMark(now.entry, marker)) return;
      throw refuse(`"${marker.name}" comes from the program or the file`, 'remove it there');
    });
  };
  const alone = h('input', {type: 'checkbox', checked: pose.oneFrame});
  alone.onchange = () => session.strike({oneFrame: alone.checked, ...(alone.checked && {step: pose.step ?? 0})});
  return [
    h('div', 'group', name, shape, textButton('Add', add)),
    details.sprite.frames > 1 && h('label', 'check', alone, 'This frame only'),
    chosen && textButton(`Remove ${chosen.name}`, () => remove(chosen), {className: 'plain accent'}),
  ];
}
