// The built package and the example project.
import fs from 'node:fs';
import path from 'node:path';
import {pathToFileURL} from 'node:url';

import {skipWithout, sourceDir} from '../support/tools.js';

export const packageDir = path.join(sourceDir, 'js');
export const exampleDir = path.join(sourceDir, 'examples/skirmish');

const entry = path.join(packageDir, 'dist/index.js');
if (!fs.existsSync(entry)) skipWithout('the npm package is not built', 'scripts/build-npm builds it');
export const kiln = await import(pathToFileURL(entry));

/** A project's Lua, as a game's bundle holds it. */
export function luaOf(project, folders = ['programs', 'parts']) {
  const names = folders.flatMap((folder) =>
    fs.readdirSync(path.join(project, folder)).map((name) => `${folder}/${name}`),
  );
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(project, name), 'utf8')]));
}

export const exampleLua = (folders) => luaOf(exampleDir, folders);
