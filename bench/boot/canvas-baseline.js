// What a game without Spritekiln does at boot, given its sprites already drawn: turn, recolour and place each cell.

/**
 * @typedef {object} Source
 * @property {{width: number, height: number, data: number[]}[]} frames Facing up, trimmed, with team paint in magenta.
 * @property {number} headings
 * @property {number[][]} colors One for each team, as RGB. None when it has no team paint.
 */

const pageSide = 2048;

/**
 * Kept in main memory, which is the faster way for pixels that are read back.
 * @type {(width: number, height: number) => CanvasRenderingContext2D}
 */
function makeContext(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), {width, height});
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', {willReadFrequently: true}));
  context.imageSmoothingEnabled = false;
  return context;
}

/** @type {(image: ImageData, color: number[] | undefined) => ImageData} */
function recolor(image, color) {
  const {data} = image;
  for (let at = 0; color && at < data.length; at += 4) {
    const [gray, paint] = [data[at + 1], Math.min(data[at], data[at + 2]) - data[at + 1]];
    if (paint < 40) continue;
    for (let channel = 0; channel < 3; ++channel) data[at + channel] = gray + (color[channel] * paint) / 255;
  }
  return image;
}

/** Hands out squares in rows. */
class Shelves {
  pages = [makeContext(pageSide, pageSide)];
  #x = 0;
  #y = 0;
  #bottom = 0;

  /** @param {number} side */
  take(side) {
    if (this.#x + side > pageSide) [this.#x, this.#y] = [0, this.#bottom];
    if (this.#y + side > pageSide) {
      this.pages.push(makeContext(pageSide, pageSide));
      [this.#x, this.#y, this.#bottom] = [0, 0, 0];
    }
    this.#bottom = Math.max(this.#bottom, this.#y + side);
    this.#x += side;
    return {page: this.pages[this.pages.length - 1], x: this.#x - side, y: this.#y};
  }
}

/** @type {(on: CanvasRenderingContext2D, picture: HTMLCanvasElement, turn: number, x: number, y: number) => void} */
function drawTurned(on, picture, turn, x, y) {
  const [cos, sin] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
  on.setTransform(cos, sin, -sin, cos, x, y);
  on.drawImage(picture, -picture.width / 2, -picture.height / 2);
}

/** @param {ImageData} image */
function toPicture(image) {
  const context = makeContext(image.width, image.height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** @type {Record<string, (frame: ImageData, side: number, source: Source, shelves: Shelves) => void>} */
const orders = {
  // Turns a cell, reads it back, recolours it and places it.
  by_cell(frame, side, {headings, colors}, shelves) {
    const [picture, scratch] = [toPicture(frame), makeContext(side, side)];
    for (let heading = 0; heading < headings; ++heading) {
      scratch.resetTransform();
      scratch.clearRect(0, 0, side, side);
      drawTurned(scratch, picture, heading / headings, side / 2, side / 2);
      for (let team = 0; team < Math.max(colors.length, 1); ++team) {
        const {page, x, y} = shelves.take(side);
        page.putImageData(recolor(scratch.getImageData(0, 0, side, side), colors[team]), x, y);
      }
    }
  },
  // Recolours a frame once for each team, and turns it straight onto the page.
  by_frame(frame, side, {headings, colors}, shelves) {
    for (let team = 0; team < Math.max(colors.length, 1); ++team) {
      const picture = toPicture(recolor(new ImageData(frame.data.slice(), frame.width), colors[team]));
      for (let heading = 0; heading < headings; ++heading) {
        const {page, x, y} = shelves.take(side);
        drawTurned(page, picture, heading / headings, x + side / 2, y + side / 2);
      }
    }
  },
};

/** Gives the milliseconds that it took. @type {(order: string, sources: Source[]) => number} */
export function bakeOnCanvas(order, sources) {
  const jobs = sources.flatMap((source) =>
    source.frames.map(({width, data}) => ({source, frame: new ImageData(Uint8ClampedArray.from(data), width)})),
  );
  const start = performance.now();
  const shelves = new Shelves();
  for (const {source, frame} of jobs) {
    const side = source.headings > 1 ? Math.hypot(frame.width, frame.height) : Math.max(frame.width, frame.height);
    orders[order](frame, Math.ceil(side), source, shelves);
  }
  // A canvas only notes its calls until a pixel is asked for.
  for (const page of shelves.pages) page.getImageData(0, 0, 1, 1);
  return performance.now() - start;
}
