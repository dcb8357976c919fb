// Usage: node compare.js FOLDER|ARCHIVE.tar.gz. Packs the PNG files with spritekiln and with free-tex-packer-core.
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

import {measure, median, report, scratchFolder, spritekiln} from '../measure.js';
import {fromHere, loadPackage, pngsIn} from './files.js';

const rounds = 3;
const threadCounts = [1, 2, 8];

/** @typedef {{width: number, height: number, data: Buffer}} Picture */
/** @typedef {{page: number, x: number, y: number, w: number, h: number, ox: number, oy: number}} Cell */

/** @type {(file: string) => Picture} */
const readPng = (file) => loadPackage('pngjs').PNG.sync.read(fs.readFileSync(file));

/**
 * A pixel as one number, which is 0 for any clear one.
 * @param {Picture} picture
 * @param {number} x
 * @param {number} y
 */
function visibleAt({width, data}, x, y) {
  const start = 4 * (y * width + x);
  return data[start + 3] === 0 ? 0 : data.readUInt32BE(start);
}

/**
 * @param {Picture} source
 * @param {{w: number, h: number, cells: Cell[]} | undefined} sprite
 * @param {Picture[]} pages
 */
function comesBack(source, sprite, pages) {
  if (sprite?.w !== source.width || sprite.h !== source.height) return false;
  const [cell] = sprite.cells;
  for (let y = 0; y < source.height; ++y) {
    for (let x = 0; x < source.width; ++x) {
      const [across, down] = [x - cell.ox, y - cell.oy];
      const inside = across >= 0 && down >= 0 && across < cell.w && down < cell.h;
      const packed = inside ? visibleAt(pages[cell.page], cell.x + across, cell.y + down) : 0;
      if (packed !== visibleAt(source, x, y)) return false;
    }
  }
  return true;
}

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {string} output */
const megabytesIn = (output) => sum(pngsIn(output).map((name) => fs.statSync(path.join(output, name)).size)) / 1e6;

/**
 * @param {string} folder
 * @param {string} output
 */
function reportAtlas(folder, output) {
  /** @type {{pages: {image: string}[], sprites: Record<string, {w: number, h: number, cells: Cell[]}>}} */
  const atlas = JSON.parse(fs.readFileSync(path.join(output, 'atlas.json'), 'utf8'));
  const pages = atlas.pages.map(({image}) => readPng(path.join(output, image)));
  const names = pngsIn(folder);
  const exact = names.filter((name) =>
    comesBack(readPng(path.join(folder, name)), atlas.sprites[name.slice(0, -'.png'.length)], pages));
  report(`${exact.length} of ${names.length} sprites exact`, 'all', exact.length === names.length);

  const cells = Object.values(atlas.sprites).flatMap((sprite) => sprite.cells);
  const occupancy = sum(cells.map(({w, h}) => w * h)) / sum(pages.map(({width, height}) => width * height));
  report(`${(100 * occupancy).toFixed(2)}% of ${pages.length} pages occupied`, '96%', occupancy >= 0.96);
  report(`${megabytesIn(output).toFixed(2)} MB of pages`, '5.1', megabytesIn(output) <= 5.1);
}

let folder = process.argv[2];
if (folder === undefined) throw new Error('name a folder of PNG files, or a .tar.gz of one');
if (folder.endsWith('.tar.gz')) {
  const archive = folder;
  folder = scratchFolder();
  execFileSync('tar', ['-xzf', archive, '-C', folder]);
}

const [ours, theirs] = [scratchFolder(), scratchFolder()];
const command = [spritekiln, 'pack', folder, '-o', ours, '--padding', '1', '--max-size', '2048', '--no-dedupe'];
const results = Array.from({length: rounds}, () => ({
  peer: measure([process.execPath, fromHere('peer.js'), folder, theirs]),
  byThreads: threadCounts.map((threads) => {
    fs.rmSync(ours, {recursive: true});
    return measure([...command, '--threads', String(threads)]);
  }),
}));

const peerSeconds = median(results.map(({peer}) => peer.seconds));
const peerPeak = Math.max(...results.map(({peer}) => peer.mebibytes));
console.log(`free-tex-packer-core: ${peerSeconds.toFixed(2)} s of CPU, ${peerPeak.toFixed(0)} MiB, ` +
            `${megabytesIn(theirs).toFixed(2)} MB of pages`);
reportAtlas(folder, ours);
threadCounts.forEach((threads, index) => {
  const seconds = median(results.map(({byThreads}) => byThreads[index].seconds));
  const peak = Math.max(...results.map(({byThreads}) => byThreads[index].mebibytes));
  const ratio = peerSeconds / seconds;
  report(`--threads ${threads}: ${seconds.toFixed(2)} s of CPU, ${ratio.toFixed(1)} times less`, '7', ratio >= 7);
  report(`--threads ${threads}: a peak of ${peak.toFixed(0)} MiB`, '170', peak < 170);
});
