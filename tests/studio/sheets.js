// Raw sheets, as an image model might paint them: soft edges and noise, on a flat key.
import {picture} from './studio.js';

const key = [0, 230, 40];
const dark = [40, 28, 36];
export const coat = [200, 60, 50];
export const cell = 120;

/** Where each feature of a creature lies on a sheet. */
export const gapOf = (frame, row = 0) => [frame * cell + 50, row * cell + 70];
export const ballOf = (frame) => [frame * cell + 98, 28];
export const coatOf = (frame) => [frame * cell + 30, 70];

/** The paint at a place in one cell: a body with a hole through it, a head, and an arm that rises with each frame. */
function creature(x, y, frame, {ball, paint}) {
  const from = (across, down) => Math.hypot(x - across, y - down);
  const arm = Math.abs(y - (80 - 8 * frame));
  if (from(50, 70) < 9) return key;
  if (from(50, 70) < 11 || from(56, 26) < 3) return dark;
  if (from(50, 70) < 29) return paint.map((part) => part * (1.1 - from(40, 60) / 200));
  if (from(50, 29) < 14) return [240, 200, 150];
  if (x > 60 && x < 92 && arm < 4) return [70, 90, 200];
  if (from(50, 70) < 31 || from(50, 29) < 16 || (x > 60 && x < 94 && arm < 6)) return dark;
  if (ball && from(98, 28) < 9) return from(98, 28) < 7 ? [250, 220, 40] : dark;
  return key;
}

/** Rows of a creature that waves. With `ball`, a loose ball hangs beside it. */
export function creatureSheet({frames = 4, rows = 1, ball = false, paint = coat, first = 0} = {}) {
  let seed = 1;
  const noise = () => ((seed = (seed * 48271) % 2147483647) % 5) - 2;
  const corners = [0.17, 0.5, 0.83].flatMap((across) => [0.17, 0.5, 0.83].map((down) => [across, down]));
  return picture(frames * cell, rows * cell, (x, y) => {
    const frame = (Math.floor(x / cell) + Math.floor(y / cell) + first) % 4;
    const samples = corners.map(([across, down]) =>
      creature((x % cell) + across, (y % cell) + down, frame, {ball, paint}),
    );
    const mean = (part) => samples.reduce((sum, sample) => sum + sample[part], 0) / samples.length;
    return [...[0, 1, 2].map((part) => Math.max(0, Math.min(255, Math.round(mean(part)) + noise()))), 255];
  });
}

/** A project of one sprite, `imp`, with these fields. */
export const impProject = (fields = {}, sheet = creatureSheet()) => ({
  'manifest.json': JSON.stringify({sprites: [{key: 'imp', file: 'imp.png', ...fields}]}),
  'imp.png': sheet,
});
