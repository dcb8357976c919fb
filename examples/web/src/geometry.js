// Angles are Spritekiln's: degrees clockwise from up.

/** @typedef {{x: number, y: number}} Point */

const radians = Math.PI / 180;

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => Math.atan2(to.x - from.x, from.y - to.y) / radians;

/** @type {(from: Point, angle: number, length: number) => Point} */
export const ahead = ({x, y}, angle, length) => ({
  x: x + Math.sin(angle * radians) * length,
  y: y - Math.cos(angle * radians) * length,
});

/** The shorter turn, from -180 to 180. @type {(from: number, to: number) => number} */
export const turnBetween = (from, to) => to - from - 360 * Math.round((to - from) / 360);

/** @type {(from: number, to: number, most: number) => number} */
export const turnTowards = (from, to, most) => from + Math.max(-most, Math.min(most, turnBetween(from, to)));
