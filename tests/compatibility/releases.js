import fs from 'node:fs';
import path from 'node:path';

import {sourceDir, tempDir} from '../support/tools.js';

const home = path.join(sourceDir, 'tests/compatibility');

export const releases = fs.readdirSync(home).filter((name) => /^\d/.test(name));

/** A copy of a release's folder, so that nothing changes the kept one. */
export function copyOf(release) {
  const folder = tempDir();
  fs.cpSync(path.join(home, release), folder, {recursive: true});
  return folder;
}
