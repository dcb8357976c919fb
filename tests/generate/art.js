// What the mock draws: a small creature, in the poses that the services are asked for.
import {Buffer} from 'node:buffer';
import {createHash} from 'node:crypto';

import {pixelAt} from '../support/png.js';

const blank = (width, height) => ({width, height, data: Buffer.alloc(4 * width * height)});

/** Its colour comes from `name`. `stride` lifts a leg, from -1 to 1, and `fall` lays it on its back, from 0 to 1. */
export function creature(name, {size = 64, stride = 0, fall = 0} = {}) {
  const [hue] = createHash('md5').update(name).digest();
  const coat = [200, 70 + (hue % 60), 40 + (hue >> 3)];
  const [sine, cosine] = [Math.sin((fall * Math.PI) / 2), Math.cos((fall * Math.PI) / 2)];
  const colorAt = (px, py) => {
    const [dx, dy] = [((px + 0.5) * 64) / size - 32 - 16 * fall, ((py + 0.5) * 64) / size - 54 + 7 * sine];
    const [x, y] = [dx * cosine - dy * sine, dx * sine + dy * cosine];
    if (Math.hypot(x - 2, y + 33) < 1.5) return [250, 250, 240];
    if (Math.hypot(x, y + 32) < 6.5) return coat.map((part) => part + 40);
    if (Math.abs(x) < 7 && y > -26 && y < -11) return x > 3 ? coat.map((part) => part - 30) : coat;
    const inLeg = Math.abs(x) > 1.5 && Math.abs(x) < 6 && y >= -11 && y < -4 * Math.max(0, stride * Math.sign(x));
    return inLeg ? [70, 80, 140] : null;
  };
  const image = blank(size, size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const isRim = () => colorAt(x - 1, y) || colorAt(x + 1, y) || colorAt(x, y - 1) || colorAt(x, y + 1);
      const color = colorAt(x, y) ?? (isRim() ? [30, 24, 36] : null);
      if (color) pixelAt(image, x, y).set([...color, 255]);
    }
  }
  return image;
}

const poses = {
  walk: (at, count) => ({stride: Math.sin((2 * Math.PI * (at + 0.25)) / count)}),
  death: (at, count) => ({fall: at / (count - 1)}),
  deathAndBack: (at, count) => ({fall: Math.sin((Math.PI * at) / (count - 1))}),
};

export const clip = (name, motion, count, size) =>
  Array.from({length: count}, (_, at) => creature(name, {size, ...poses[motion](at, count)}));

/** In one row. With `zoom`, they are enlarged onto a green key, as a painting model gives them. */
export function sheet(frames, zoom = 1) {
  const side = frames[0].width * zoom;
  const image = blank(side * frames.length, side);
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const pixel = pixelAt(frames[Math.floor(x / side)], Math.floor((x % side) / zoom), Math.floor(y / zoom));
      pixelAt(image, x, y).set(pixel[3] > 0 || zoom === 1 ? pixel : [0, 255, 0, 255]);
    }
  }
  return image;
}
