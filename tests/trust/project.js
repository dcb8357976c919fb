import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';

import {encodePng} from '../support/png.js';
import {command, run, tempDir, writeFiles} from '../support/tools.js';

/** Runs the command in `folder`, whatever its status. */
export const runIn = (folder, args, env = {}) => run(command, args, {cwd: folder, env: {...process.env, ...env}});

/** A new folder that holds `files`. */
export function folderWith(files) {
  const folder = tempDir();
  writeFiles(folder, files);
  return folder;
}

/** From each path under `folder` to its bytes. */
export function filesIn(folder) {
  const names = fs.readdirSync(folder, {recursive: true}).filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

/** A PNG of finished art: a block of one colour, with a clear margin. */
export function blockPng([r, g, b], side = 8) {
  const data = Buffer.alloc(4 * side * side);
  for (let y = 1; y < side - 1; ++y) for (let x = 1; x < side - 1; ++x) data.set([r, g, b, 255], 4 * (y * side + x));
  return encodePng({width: side, height: side, data});
}
