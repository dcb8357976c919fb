/** @import {Details, Sprite} from '../../replies.js' */

/**
 * How the open sprite is shown.
 * @typedef {object} Pose
 * @property {string} mode `play`, `line-up`, `sheet` or `stages`.
 * @property {string} tab Of the panel.
 * @property {string} animation
 * @property {number | null} step The place in the animation where it is paused.
 * @property {number[]} chosen The steps that an edit is for, while it is paused.
 * @property {number} heading
 * @property {boolean} oneFacing A frame's adjustment is for that heading alone.
 * @property {number} aim The turret's degrees from the hull's heading.
 * @property {string} tool On the stage: `look`, `move`, `pivot`, `points` or `region`.
 * @property {string} mark The kind and the name of the point or hitbox that is chosen.
 * @property {boolean} oneFrame A change to it is for the frame that shows alone.
 * @property {boolean} heat
 * @property {boolean} onion
 * @property {number | null} zoom Null fits the stage.
 * @property {string | null} facing Which of the animation's sheets shows, where each facing has one.
 * @property {string} brush The tool on the sheet.
 * @property {string} picking The setting that a picked colour is for.
 * @property {{index: number, place?: number} | null} doubt The one that is pointed out. A new object zooms to it.
 */

/** @param {Sprite} sprite @param {Pose} pose */
export const animationOf = ({animations}, pose) =>
  animations.find(({name}) => name === pose.animation) ?? animations[0];

/**
 * The manifest's places are in the unturned frame, so that is what shows while they are edited.
 * @param {Details} details
 * @param {Pose} pose
 */
export const headingOf = ({sprite, painted}, pose) =>
  pose.tool === 'look' || painted ? pose.heading % sprite.headings : 0;
