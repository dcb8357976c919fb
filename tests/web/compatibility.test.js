import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import test from 'node:test';

import {copyOf, releases} from '../compatibility/releases.js';
import {run, writeFiles} from '../support/tools.js';
import {packageDir} from './package.js';

for (const release of releases) {
  test(`a program written against ${release} prints the same`, () => {
    const folder = copyOf(release);
    writeFiles(folder, {'package.json': '{"type": "module"}'});
    fs.cpSync(packageDir, path.join(folder, 'node_modules/spritekiln'), {recursive: true});
    const ran = run(process.execPath, ['game.js'], {cwd: folder});
    assert.equal(ran.stdout, fs.readFileSync(path.join(folder, 'printed.txt'), 'utf8'), ran.stderr);
  });
}
