// The individuals and the base that the portrait tests share, and what the native command makes of them.
import {createHash} from 'node:crypto';
import path from 'node:path';

import {pixelAt, readPng} from '../support/png.js';
import {sourceDir, spritekiln, tempDir, writeFiles} from '../support/tools.js';

export const orcFile = path.join(sourceDir, 'examples/react/public/orc.png');

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** The orc with a gradient over it and a translucent right half, which a 2D canvas would not give back unchanged. */
export function softOrc() {
  const {width, height, data} = readPng(orcFile);
  const image = {width, height, data};
  for (let y = 0; y < height; ++y) {
    for (let x = 0; x < width; ++x) {
      const pixel = pixelAt(image, x, y);
      pixel[0] += y % 16;
      if (pixel[3] > 0 && x > width / 2) pixel[3] = 255 - 9 * (x - width / 2);
    }
  }
  return image;
}

/** The hash of each id's face, as the native command draws it with these flags. */
export function nativeHashes(base, ids, ...flags) {
  const folder = tempDir();
  writeFiles(folder, {'ids.txt': ids.join('\n')});
  const sheetFile = path.join(folder, 'sheet.png');
  const made = spritekiln('portrait', base, '--ids', path.join(folder, 'ids.txt'), '-o', sheetFile, ...flags);
  const sheet = readPng(sheetFile);
  return made.individuals.map(({cell: {x, y, w, h}}) => {
    const rowAt = (row) => 4 * ((y + row) * sheet.width + x);
    return sha256(
      Buffer.concat(Array.from({length: h}, (_, row) => sheet.data.subarray(rowAt(row), rowAt(row) + 4 * w))),
    );
  });
}
