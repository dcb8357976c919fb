/** @import {Sprite} from '../../replies.js' */

/**
 * How the open sprite is shown.
 * @typedef {object} Pose
 * @property {string} animation
 * @property {number | null} step The place in the animation where it is paused.
 * @property {number} heading
 * @property {number} aim The turret's degrees from the hull's heading.
 * @property {string} tool `look`, `pivot` or `region`.
 * @property {boolean} heat
 * @property {number | null} zoom Null fits the stage.
 */

/** @param {Sprite} sprite @param {Pose} pose */
export const animationOf = ({animations}, pose) =>
  animations.find(({name}) => name === pose.animation) ?? animations[0];

/**
 * The manifest's fractions are of the unturned frame, so that is what shows while they are edited.
 * @param {import('../../replies.js').Details} details
 * @param {Pose} pose
 */
export const headingOf = ({sprite, painted}, pose) =>
  pose.tool === 'look' || painted ? pose.heading % sprite.headings : 0;
