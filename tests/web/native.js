import fs from 'node:fs';
import path from 'node:path';

import {readPng} from '../support/png.js';
import {spritekiln, tempDir} from '../support/tools.js';
import {exampleDir} from './package.js';

/** The command's files, in the shape that `bake` gives. */
export function bakeNatively(project = exampleDir) {
  const folder = tempDir();
  spritekiln('bake', project, '-o', folder, '--no-cache');
  const read = (name) => fs.readFileSync(path.join(folder, name));
  const atlas = JSON.parse(read('atlas.json'));
  const each = (paths, load) => Object.fromEntries(Object.entries(paths).map(([key, name]) => [key, load(name)]));
  return {
    atlas,
    pages: atlas.pages.map(({image}) => readPng(path.join(folder, image))),
    sounds: each(atlas.sounds, (name) => {
      const wav = read(name);
      const start = wav.indexOf('data') + 8;
      return {rate: wav.readUInt32LE(24), samples: wav.subarray(start, start + wav.readUInt32LE(start - 4))};
    }),
    maps: each(atlas.maps, (name) => {
      const {width, layers, tilesets} = JSON.parse(read(name));
      const tiles = Int32Array.from(layers[0].data, (tile) => tile - tilesets[0].firstgid);
      return {width, tiles, tileset: readPng(path.join(folder, 'maps', tilesets[0].image))};
    }),
  };
}
