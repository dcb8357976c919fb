import {field, menu} from '../controls.js';
import {h} from '../dom.js';

/** @import {Details, Sprite} from '../../replies.js' */
/** @import {Pose} from './pose.js' */

/**
 * @param {string} label
 * @param {number} steps In a full turn.
 * @param {number} step
 * @param {(step: number) => void} turn
 */
function dial(label, steps, step, turn) {
  const input = h('input', {
    type: 'range',
    id: label.toLowerCase(),
    min: '0',
    max: String(steps - 1),
    value: String(step),
  });
  const degrees = h('span', 'readout');
  const say = () => (degrees.textContent = input.ariaValueText = `${Math.round((360 * input.valueAsNumber) / steps)}°`);
  input.oninput = () => {
    say();
    turn(input.valueAsNumber);
  };
  say();
  return field(label, input, degrees);
}

/**
 * @param {{details: Details, pose: Pose, turret?: Sprite}} scene
 * @param {(change: Partial<Pose>) => void} change
 * @param {(key: string) => void} mount Takes a turret's key, or an empty one.
 */
export function poseControls({details: {sprite, turrets}, pose, turret}, change, mount) {
  /** @type {[string, string][]} */
  const mountable = turrets.map(({key}) => [key, key]);
  return [
    sprite.headings > 1 && dial('Heading', sprite.headings, pose.heading, (heading) => change({heading})),
    turrets.length > 0 && field('Turret', menu('turret', [['', 'None'], ...mountable], turret?.key ?? '', mount)),
    turret &&
      turret.headings > 1 &&
      dial('Aim', turret.headings, (pose.aim / 360) * turret.headings, (step) =>
        change({aim: (360 * step) / turret.headings}),
      ),
  ];
}
