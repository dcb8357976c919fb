import {address, ask, get, latestOnly} from '../api.js';
import {h} from '../dom.js';
import {contextOf} from '../player.js';

/** @import {Point, Rect, Use} from '../../replies.js' */

/** The picture that the matte's route describes as runs of visible pixels. @param {Blob} blob */
async function decodeMatte(blob) {
  const words = new Uint32Array(await blob.arrayBuffer());
  const image = new ImageData(words[0], words[1]);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 2; at < words.length; at += 2 + words[at + 1]) {
    pixels.set(words.subarray(at + 2, at + 2 + words[at + 1]), words[at]);
  }
  return image;
}

/** A sheet as it is, and over it what the cleaner kept. */
export class Layers {
  source = h('canvas', {className: 'source', width: 0, height: 0});
  matte = h('canvas', {className: 'matte', width: 0, height: 0});

  /** @type {ImageData | undefined} */
  #kept;
  #asked = {source: '', matte: ''};
  #latestSource = latestOnly();
  #latestMatte = latestOnly();

  /** @param {string} key @param {Use} use */
  show(key, {path, fingerprint, matte, size}) {
    if (this.#asked.source !== fingerprint) {
      this.source.width = this.matte.width = 0;
      void this.#latestSource(ask(address('source', {key, path})).then(createImageBitmap), (picture) => {
        // A folder has no one picture, and an animated file's frames may have been spaced out.
        if (!(picture instanceof ImageBitmap) || picture.width !== size.w) return;
        contextOf(Object.assign(this.source, {width: size.w, height: size.h})).drawImage(picture, 0, 0);
      });
    }
    if (this.#asked.matte !== matte || this.#asked.source !== fingerprint) {
      void this.#latestMatte(get('matte', {key, name: matte}).then(decodeMatte), (image) => {
        this.#kept = image instanceof ImageData ? image : undefined;
        if (!this.#kept) return void (this.#asked.matte = '');
        const {width, height} = this.#kept;
        if (this.matte.width !== width || this.matte.height !== height) Object.assign(this.matte, {width, height});
        contextOf(this.matte).putImageData(this.#kept, 0, 0);
        this.matte.dataset.name = matte;
      });
    }
    this.#asked = {source: fingerprint, matte};
  }

  /** Of the sheet as it is, as `#rrggbb`. @param {Point} at */
  colorAt({x, y}) {
    const canvas = this.source.width > 0 ? this.source : this.matte;
    const {data} = contextOf(canvas).getImageData(x, y, 1, 1);
    return `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
  }

  /**
   * A box in two, parted across or down where the least art lies near its middle.
   * @template {Rect} Box
   * @param {Box} box
   * @returns {Box[]}
   */
  halves(box) {
    const [across, down] = [new Uint32Array(box.w), new Uint32Array(box.h)];
    const kept = this.#kept;
    for (let y = 0; kept && y < box.h; ++y) {
      for (let x = 0; x < box.w; ++x) {
        const alpha = kept.data[4 * ((box.y + y) * kept.width + box.x + x) + 3] ?? 0;
        across[x] += alpha;
        down[y] += alpha;
      }
    }
    /** Of equal places, the nearest to the middle wins. @param {Uint32Array} ink */
    const thinnest = (ink) =>
      [...ink.keys()]
        .slice(Math.ceil(ink.length / 4), Math.ceil((3 * ink.length) / 4))
        .map((at) => ({at, cost: ink[at] + Math.abs(at / ink.length - 0.5)}))
        .reduce((best, each) => (each.cost < best.cost ? each : best), {at: 0, cost: Infinity});
    const [x, y] = [thinnest(across), thinnest(down)];
    if (x.at === 0 && y.at === 0) return [box];
    // Frames lie side by side far more often than one above another.
    return x.cost <= 2 * y.cost + 1
      ? [
          {...box, w: x.at},
          {...box, x: box.x + x.at, w: box.w - x.at},
        ]
      : [
          {...box, h: y.at},
          {...box, y: box.y + y.at, h: box.h - y.at},
        ];
  }
}
