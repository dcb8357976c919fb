// For games that draw on a 2D canvas and play through Web Audio.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {import('./types.js').Pose} Pose */

/**
 * A canvas that shows a page, a tileset or a frame: an element in a page, and an `OffscreenCanvas` in a worker.
 * @param {import('./types.js').Pixels} pixels
 * @returns {HTMLCanvasElement | OffscreenCanvas}
 */
export function toCanvas({width, height, data}) {
  const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(width, height);
  Object.assign(canvas, {width, height});
  /** @type {Context} */ (canvas.getContext('2d')).putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/**
 * Gives a function that draws a sprite with its pivot at (x, y), and returns where its mount is, or else its pivot.
 * @param {import('./types.js').Baked} baked
 * @returns {(context: Context, key: string, x: number, y: number, pose?: Pose) => [number, number]}
 */
export function spritePainter(baked) {
  const pages = baked.pages.map(toCanvas);
  return (context, key, x, y, pose) => {
    const cell = baked.cell(key, pose);
    const {pivot, scale, mounts} = baked.atlas.sprites[key];
    /** @type {(point: import('./types.js').Pair) => [number, number]} */
    const place = (point) => [x + (point[0] - pivot[0]) / scale, y + (point[1] - pivot[1]) / scale];
    if (cell.w > 0) {
      const [left, top] = place([cell.ox, cell.oy]).map((edge) => Math.round(edge * scale) / scale);
      // The pages of `rest` come later.
      const page = (pages[cell.page] ??= toCanvas(baked.pages[cell.page]));
      context.drawImage(page, cell.x, cell.y, cell.w, cell.h, left, top, cell.w / scale, cell.h / scale);
    }
    return place(mounts?.[cell.heading] ?? pivot);
  };
}

/**
 * Draws a whole map from (0, 0).
 * @param {Context} context
 * @param {import('./types.js').TileMap} map
 */
export function drawMap(context, {tileset, tiles, width, tileWidth, tileHeight}) {
  const source = toCanvas(tileset);
  /** @type {(index: number, columns: number) => [number, number, number, number]} */
  const box = (index, columns) => [
    (index % columns) * tileWidth,
    Math.floor(index / columns) * tileHeight,
    tileWidth,
    tileHeight,
  ];
  tiles.forEach((tile, at) => context.drawImage(source, ...box(tile, tileset.width / tileWidth), ...box(at, width)));
}

/**
 * @param {import('./types.js').Sound} sound
 * @returns {AudioBuffer}
 */
export function toAudioBuffer({samples, rate}) {
  const buffer = new AudioBuffer({length: Math.max(samples.length, 1), sampleRate: rate});
  const channel = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; ++at) channel[at] = samples[at] / 32767;
  return buffer;
}
