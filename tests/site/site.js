// The built site, and what its downloads should be.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import {serve} from '../support/browser.js';
import {needPackage, run, skipWithout, sourceDir, spritekiln, tempDir, writeFiles} from '../support/tools.js';

needPackage('fflate');
export const {unzipSync, zipSync} = await import('fflate');

export const siteDir = path.join(sourceDir, 'build/site');
if (!fs.existsSync(path.join(siteDir, 'index.html')))
  skipWithout('the site is not built', 'scripts/build-site builds it');

/** From a sub-path, with no header but a type. Gives the address. */
export const serveSite = async (t) => `${await serve(t, {'/tools/sprite kiln/': siteDir})}/tools/sprite%20kiln/`;

/** Gives a new folder with what the ZIP holds. */
export function unzip(bytes) {
  const folder = tempDir();
  writeFiles(folder, unzipSync(bytes));
  return folder;
}

/** The downloaded atlas is, byte for byte, what the command bakes from the downloaded project, unzipped. */
export function assertBakesTo(project, atlasZip, format) {
  const baked = path.join(tempDir(), 'assets');
  spritekiln('bake', path.join(project, 'my-game'), '-o', baked, ...(format ? ['--format', format] : []));
  const difference = run('diff', ['--recursive', baked, path.join(unzip(atlasZip), 'assets')]);
  assert.equal(difference.status, 0, difference.stdout + difference.stderr);
}
