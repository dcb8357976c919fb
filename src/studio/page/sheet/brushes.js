// The tools that teach the matte: a click takes a whole patch, and a drag paints a stroke.
import {clamp} from '../dom.js';
import {put} from '../entry/places.js';
import {mark, trail} from './overlay.js';

/** @import {Fields, Point, Size} from '../../replies.js' */

/** Screen pixels, within which a click is on an earlier one's mark. */
const reach = 7;

/** @param {Point} at @param {Size} size */
export const pixelAt = ({x, y}, size) => [clamp(Math.floor(x), 0, size.w - 1), clamp(Math.floor(y), 0, size.h - 1)];

/** @param {Point} at @param {Size} size */
export const isOn = ({x, y}, size) => x >= 0 && y >= 0 && x < size.w && y < size.h;

/** @param {number[]} one @param {number[]} other */
const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * The same line to within `slack`, in few points, which keeps the manifest short.
 * @param {number[][]} points
 * @param {number} slack
 * @returns {number[][]}
 */
function simplified(points, slack) {
  if (points.length < 3) return points;
  const [first, last] = [points[0], points[points.length - 1]];
  const [across, down] = [last[0] - first[0], last[1] - first[1]];
  const strays = points.map(([x, y]) => {
    const along = clamp(((x - first[0]) * across + (y - first[1]) * down) / (across ** 2 + down ** 2 || 1), 0, 1);
    return apart([x, y], [first[0] + along * across, first[1] + along * down]);
  });
  const corner = strays.indexOf(Math.max(...strays));
  if (strays[corner] <= slack) return [first, last];
  return [...simplified(points.slice(0, corner + 1), slack), ...simplified(points.slice(corner), slack).slice(1)];
}

/**
 * A click on a mark takes it away, and with the other tool also takes its place.
 * @param {Fields} sheet
 * @param {string} tool
 * @param {number[]} point
 * @param {number} near In the sheet's pixels.
 */
function clickOn(sheet, tool, point, near) {
  /** @param {string} name @returns {number[][]} */
  const others = (name) => (sheet[name] ?? []).filter((/** @type {number[]} */ each) => apart(each, point) > near);
  const fresh = others(tool).length === (sheet[tool] ?? []).length;
  put(sheet, {keep: others('keep'), erase: others('erase'), [tool]: fresh ? [...others(tool), point] : others(tool)});
}

/**
 * @param {{session: import('../sprites/session.js').Session, draft: HTMLElement, size: Size, zoom: number}} canvas
 * @param {string} tool `keep`, `erase` or `heal`.
 * @param {number} width
 * @param {Point} start
 * @returns {import('./viewport.js').Gesture}
 */
export function paint({session, draft, size, zoom}, tool, width, start) {
  const mend = session.beginMend();
  /** @param {string} label @param {(sheet: Fields) => unknown} change */
  const save = (label, change) => mend(label, (scene) => void change(scene.sheet));
  const stroke = {tool, width, points: [pixelAt(start, size)]};
  /** @type {Element | undefined} */
  let shown;
  /** @param {Element} element */
  const show = (element) => {
    shown?.remove();
    draft.append((shown = element));
  };
  /** @param {Point} at */
  const extend = (at) => {
    const point = pixelAt(at, size);
    if (apart(point, stroke.points[stroke.points.length - 1]) > 0) stroke.points.push(point);
    show(trail(stroke, size));
  };
  return {
    move: extend,
    cancel: () => shown?.remove(),
    async release(at, dragged) {
      if (dragged || (tool === 'heal' && isOn(at, size))) {
        extend(at);
        stroke.points = simplified(stroke.points, Math.max(0.75, width / 16));
        await save(`${tool} along a stroke`, (sheet) => put(sheet, {strokes: [...(sheet.strokes ?? []), stroke]}));
      } else if (isOn(at, size)) {
        show(mark(tool, stroke.points[0], size));
        await save(`${tool} a patch`, (sheet) => clickOn(sheet, tool, stroke.points[0], reach / zoom));
      }
      shown?.remove();
    },
  };
}
