// Usage: node scaling.js. Times `spritekiln pack` on 1,000, 10,000 and 100,000 distinct sprites.
import fs from 'node:fs';
import path from 'node:path';

import {measure, median, report, scratchFolder, spritekiln} from '../measure.js';
import {loadPackage} from './files.js';

const {PNG} = loadPackage('pngjs');
const counts = [1_000, 10_000, 100_000];
const rounds = 3;

/**
 * Sides from 4 to 40, which run through every pair.
 * @param {number} index
 */
const mixedSize = (index) => [4 + (index % 37), 4 + ((7 * index + Math.floor(index / 37)) % 37)];

/**
 * A flat rectangle that only its last pixel tells from the others, which is the hardest case for sharing.
 * @param {number} index
 * @param {number[]} size
 */
function spriteFile(index, [width, height]) {
  const data = Buffer.alloc(4 * width * height, Buffer.from([40, 90, 160, 255]));
  data.writeUIntBE(index, data.length - 4, 3);
  return PNG.sync.write({width, height, data}, {filterType: 0, deflateLevel: 1});
}

for (const [kind, sizeOf] of Object.entries({mixed: mixedSize, equal: () => [16, 16]})) {
  // Each set is a folder inside the next larger one.
  const root = scratchFolder();
  const folders = counts.map((_, set) => path.join(root, ...Array(counts.length - 1 - set).fill('fewer')));
  fs.mkdirSync(folders[0], {recursive: true});
  counts.forEach((count, set) => {
    for (let index = counts[set - 1] ?? 0; index < count; ++index) {
      fs.writeFileSync(path.join(folders[set], `sprite${index}x.png`), spriteFile(index, sizeOf(index)));
    }
  });

  const times = Array.from({length: rounds}, () =>
    folders.map((folder) => measure([spritekiln, 'pack', folder, '-o', scratchFolder(), '--threads', '1']).seconds));
  const seconds = counts.map((_, set) => median(times.map((round) => round[set])));
  for (let set = 1; set < counts.length; ++set) {
    const ratio = seconds[set] / seconds[set - 1];
    report(`${kind} sizes, ${counts[set - 1]} to ${counts[set]}: ${seconds[set - 1].toFixed(3)} to ` +
           `${seconds[set].toFixed(3)} s of CPU, ${ratio.toFixed(1)} times`, '15', ratio <= 15);
  }
}
