// Reads the PNGs that editors write, so that a page need not load the main module for them. It never judges a file:
// whatever is unusual or damaged is left to the real decoder, which has the messages.
import {inflate} from '../inflate.js';

/** @import {Pixels} from '../portrait.js' */

const signature = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const indexed = 3;
const rgba = 6;
const mostSide = 4096;

const crcTable = Int32Array.from({length: 256}, (_, value) => {
  for (let bit = 0; bit < 8; ++bit) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

/** @param {Uint8Array} bytes */
const crcOf = (bytes) => ~bytes.reduce((crc, byte) => (crc >>> 8) ^ crcTable[(crc ^ byte) & 255], -1);

/** @param {Uint8Array} bytes @param {number} at */
const numberAt = (bytes, at) => (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];

/**
 * The chunks that bear on the pixels, if they are whole and in a still picture's order.
 * @param {Uint8Array<ArrayBuffer>} file
 */
function readChunks(file) {
  /** @type {Record<string, Uint8Array<ArrayBuffer>[]>} */
  const chunks = {};
  let order = '';
  for (let at = signature.length; !chunks.IEND; ) {
    const end = at + 8 + (numberAt(file, at) >>> 0);
    if (end + 4 > file.length || crcOf(file.subarray(at + 4, end)) !== numberAt(file, end)) return undefined;
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8));
    (chunks[type] ??= []).push(file.subarray(at + 8, end));
    if (!/^[a-z]/.test(type) || type === 'tRNS' || type === 'acTL') order += type;
    at = end + 4;
  }
  return /^IHDR(PLTE(tRNS)?)?(IDAT)+IEND$/.test(order) ? chunks : undefined;
}

/** @param {number} left @param {number} up @param {number} corner */
function paeth(left, up, corner) {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  if (fromLeft <= fromUp && fromLeft <= fromCorner) return left;
  return fromUp <= fromCorner ? up : corner;
}

/** @type {((left: number, up: number, corner: number) => number)[]} */
const predictors = [() => 0, (left) => left, (_, up) => up, (left, up) => (left + up) >> 1, paeth];

/**
 * Undoes each row's filter in place, and says whether all were known.
 * @param {Uint8Array} rows Each starts with its filter's number.
 * @param {number} stride
 * @param {number} step The bytes from a sample to the same one of the next pixel.
 */
function unfilter(rows, stride, step) {
  for (let start = 0; start < rows.length; start += stride) {
    const predict = predictors[rows[start]];
    if (!predict) return false;
    for (let at = start + 1; at < start + stride; ++at) {
      const hasLeft = at - step > start;
      const corner = hasLeft && start > 0 ? rows[at - stride - step] : 0;
      rows[at] += predict(hasLeft ? rows[at - step] : 0, start > 0 ? rows[at - stride] : 0, corner);
    }
  }
  return true;
}

/**
 * The pixels of a still PNG in 8-bit RGBA or with a palette, not interlaced. Nothing for any other file.
 * @param {Uint8Array<ArrayBuffer>} file
 * @returns {Promise<Pixels | undefined>}
 */
export async function decodePlainPng(file) {
  const chunks = signature.every((byte, at) => file[at] === byte) && readChunks(file);
  if (!chunks) return undefined;
  const [header] = chunks.IHDR;
  const [width, height] = [numberAt(header, 0), numberAt(header, 4)];
  const [depth, type, ...methods] = header.subarray(8);
  const [colors, alphas] = [chunks.PLTE?.[0] ?? [], chunks.tRNS?.[0] ?? []];
  const known = type === indexed ? [1, 2, 4, 8].includes(depth) : type === rgba && depth === 8;
  const sane = [width, height].every((side) => side >= 1 && side <= mostSide) && methods.join() === '0,0,0';
  if (!known || !sane || colors.length % 3 !== 0 || 3 * alphas.length > colors.length) return undefined;

  const step = type === rgba ? 4 : 1;
  const stride = 1 + Math.ceil((width * step * depth) / 8);
  const rows = await inflate(chunks.IDAT, 'deflate', stride * height).catch(() => undefined);
  if (rows?.length !== stride * height || !unfilter(rows, stride, step)) return undefined;

  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; ++y) {
    const row = rows.subarray(y * stride + 1, (y + 1) * stride);
    if (type === rgba) data.set(row, 4 * y * width);
    for (let x = 0; type === indexed && x < width; ++x) {
      const index = (row[(x * depth) >> 3] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
      if (3 * index >= colors.length) return undefined;
      const color = [colors[3 * index], colors[3 * index + 1], colors[3 * index + 2], alphas[index] ?? 255];
      data.set(color, 4 * (y * width + x));
    }
  }
  return {width, height, data};
}
