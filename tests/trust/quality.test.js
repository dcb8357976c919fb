import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import test from 'node:test';

import {needPackage, run, sourceDir, tempDir, writeFiles} from '../support/tools.js';

needPackage('pngjs');

test('the quality benchmark counts right and wrong labels, and names no held-back miss', () => {
  const folder = tempDir();
  const sheet = fs.readFileSync(path.join(sourceDir, 'docs/images/clean-before.png'));
  const [inside, outside] = [[122, 150], [12, 12]];
  const labels = [
    {file: 'right.png', frames: 4, art: [inside], background: [outside]},
    {file: 'wrong.png', frames: 5, art: [outside], marks: [inside]},
    {file: 'secret.png', held_back: true, background: [inside]},
  ];
  writeFiles(folder, Object.fromEntries(labels.map(({file}) => [file, sheet])));
  writeFiles(folder, {'labels.json': JSON.stringify(labels)});
  const {stdout, stderr} = run(process.execPath, [path.join(sourceDir, 'bench/quality.js'), folder]);
  assert.match(stdout, /^wrong.png: miscounted, art, marks$/m, stderr);
  assert.match(stdout, /^all: sheets right 1 of 3; art and background points 2 of 4; marks 0 of 1; miscounted 1;/m);
  assert.doesNotMatch(stdout, /secret/);
});
