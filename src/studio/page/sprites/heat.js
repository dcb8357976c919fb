import {h} from '../dom.js';
import {contextOf, drawFrame} from '../player.js';

const cool = [124, 58, 237];
const warm = [244, 63, 94];
const hot = [253, 224, 71];

/** @param {number} share From 0 to 1. */
function colorOf(share) {
  const [from, to, along] = share < 0.5 ? [cool, warm, share * 2] : [warm, hot, share * 2 - 1];
  return [...from.map((value, channel) => value + (to[channel] - value) * along), 255];
}

/**
 * Colours each pixel by how often it changes from one frame to the next, and gives the share of the art that ever does.
 * @param {HTMLCanvasElement} canvas
 * @param {import('../player.js').Footage} footage
 * @param {import('../../replies.js').Animation} animation
 */
export function paintHeat(canvas, footage, {frames, play}) {
  const {w: width, h: height} = footage.reel.bounds;
  const scratch = contextOf(h('canvas', {width, height}));
  const changes = new Uint16Array(width * height);
  const drawn = new Uint8Array(width * height);
  const played = play === 'loop' ? [...frames, frames[0]] : frames;
  /** @type {Uint32Array | undefined} */
  let before;
  for (const frame of played) {
    drawFrame(scratch, footage, frame);
    const pixels = new Uint32Array(scratch.getImageData(0, 0, width, height).data.buffer);
    for (let at = 0; at < pixels.length; ++at) {
      if (pixels[at] !== 0) drawn[at] = 1;
      if (before && before[at] !== pixels[at]) ++changes[at];
    }
    before = pixels;
  }

  const heat = new ImageData(width, height);
  changes.forEach((count, at) => count > 0 && heat.data.set(colorOf(count / (played.length - 1)), 4 * at));
  Object.assign(canvas, {width, height});
  contextOf(canvas).putImageData(heat, 0, 0);
  return changes.filter(Boolean).length / Math.max(1, drawn.filter(Boolean).length);
}
