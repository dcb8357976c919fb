import {h} from '../dom.js';
import {contextOf, drawFrame} from '../player.js';

const tints = [
  {way: -1, color: '#ff3b4699'},
  {way: 1, color: '#2f8bff99'},
];

/**
 * The steps on either side of one: red for the one before, and blue for the one after.
 * @param {HTMLCanvasElement} canvas
 * @param {import('../player.js').Footage} footage
 * @param {import('../../replies.js').Animation} animation
 * @param {number} step
 */
export function paintOnion(canvas, footage, {frames, play}, step) {
  const {w: width, h: height} = footage.reel.bounds;
  const context = contextOf(Object.assign(canvas, {width, height}));
  context.globalAlpha = 0.45;
  for (const {way, color} of tints) {
    const frame = frames[play === 'loop' ? (step + way + frames.length) % frames.length : step + way];
    if (frame === undefined || frames.length === 1) continue;
    const skin = contextOf(h('canvas', {width, height}));
    drawFrame(skin, footage, frame);
    Object.assign(skin, {globalCompositeOperation: 'source-atop', fillStyle: color}).fillRect(0, 0, width, height);
    context.drawImage(skin.canvas, 0, 0);
  }
}
