// The twin of src/core/atlas.cpp, for a game that ships no WebAssembly.

/** @import {Animation, Cell, Pose, Sprite} from '../types.js' */

/** @type {(headings: number, angle: number) => number} */
const headingAt = (headings, angle) =>
  isFinite(angle) ? (Math.floor(((angle % 360) * headings) / 360 + 0.5) + headings) % headings : 0;

/** @type {(animation: Animation, time: number) => number} */
function frameAt({frames, durations, play}, time) {
  const count = frames.length;
  const steps = play === 'pingpong' && count > 2 ? 2 * count - 2 : count;
  let length = 0;
  for (let step = 0; step < steps; ++step) length += durations[Math.min(step, 2 * count - 2 - step)];
  if (!(length > 0 && time >= 1)) return frames[0];
  const whole = Math.floor(Math.min(time, 9e15));
  let left = play === 'once' ? whole : whole % length;
  for (let step = 0; step < steps; ++step) {
    const index = Math.min(step, 2 * count - 2 - step);
    left -= durations[index];
    if (left < 0) return frames[index];
  }
  return frames[count - 1];
}

/** `first` plays unless the pose names another. @type {(sprite: Sprite, first: Animation, pose?: Pose) => Cell} */
export function cellOf(sprite, first, {animation = '', team = '', angle = 0, time = 0} = {}) {
  const {anims, cells, frames, headings, teams} = sprite;
  const frame = frameAt(Object.hasOwn(anims, animation) ? anims[animation] : first, time);
  return cells[(Math.max(teams.indexOf(team), 0) * headings + headingAt(headings, angle)) * frames + frame];
}
