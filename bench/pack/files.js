import fs from 'node:fs';
import {createRequire} from 'node:module';
import {fileURLToPath} from 'node:url';

/** Loads one of this folder's packages, which the type check of the whole repository does without. */
export const loadPackage = createRequire(import.meta.url);

/** @param {string} relative */
export const fromHere = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/**
 * The PNG files under a folder, by their relative paths.
 * @param {string} folder
 */
export const pngsIn = (folder) =>
  fs.readdirSync(folder, {recursive: true, encoding: 'utf8'}).filter((name) => /\.png$/i.test(name)).sort();
