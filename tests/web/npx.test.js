// `npx spritekiln`, from the tarball, against the native command.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import {test} from 'node:test';
import {setTimeout} from 'node:timers/promises';

import {needProgram, run, sourceDir, spritekiln, tempDir, writeFiles} from '../support/tools.js';
import {copyExample, npmOptions, userDir} from './installed.js';
import {orcFile} from './portrait-cases.js';

const npxFile = needProgram('npx');
const npx = (...args) => run(npxFile, ['spritekiln', ...args], npmOptions);

const example = copyExample('skirmish');
const faces = path.dirname(orcFile);
const jobs = {
  init: (out) => [out],
  bake: (out) => [example, '-o', out, '--format', 'phaser', '--no-cache'],
  clean: (out) => [path.join(example, 'sheets/factory.png'), '-o', `${out}/strip.png`],
  pack: (out) => [faces, '-o', out],
  portrait: (out) => [orcFile, '--id', 'Ørk', '--champion', '--scars', '2', '-o', `${out}/face.png`],
  icons: (out) => [faces, '-o', out],
};

for (const [command, argumentsFor] of Object.entries(jobs)) {
  test(`${command} writes the same bytes as the native command`, () => {
    const [native, relative] = [path.join(tempDir(), 'out'), `my ${command} é/out`];
    spritekiln(command, ...argumentsFor(native));
    const {status, stdout, stderr} = npx(command, ...argumentsFor(relative), '--json');
    assert.equal(status, 0, stderr);
    assert.equal(JSON.parse(stdout).ok, true);
    const difference = run('diff', ['--recursive', native, path.join(userDir, relative)]);
    assert.equal(difference.status, 0, difference.stdout + difference.stderr);
  });
}

test('bad input exits with 1 and a wrong call with 2, with plain messages', () => {
  const [bad, wrong] = [npx('clean', 'absent.png', '-o', 'x.png'), npx('bake', '-o', 'out', '--colour')];
  assert.deepEqual([bad.status, wrong.status], [1, 2]);
  assert.match(bad.stderr, /^error: absent\.png: /);
  assert.match(wrong.stderr, /--colour/);
});

test('a command that is native only says so', () => {
  const {status, stderr} = npx('check', example);
  assert.equal(status, 2);
  assert.match(stderr, /check.*native/);
});

test('bake --watch follows an edit', async (t) => {
  const program = (side) => ({
    'programs/box.lua': `return {size = {${side}, ${side}}, draw = function(c) c:fill("red") end}`,
  });
  const [project, out] = [tempDir(), tempDir()];
  writeFiles(project, program(4));
  const watcher = spawn(path.join(userDir, 'node_modules/.bin/spritekiln'), ['bake', project, '-o', out, '--watch']);
  const ended = once(watcher, 'exit');
  t.after(() => (watcher.kill(), ended));
  const atlasFile = path.join(out, 'atlas.json');
  for (const side of [4, 12]) {
    writeFiles(project, program(side));
    while (!fs.existsSync(atlasFile) || JSON.parse(fs.readFileSync(atlasFile, 'utf8')).sprites.box.w !== side) {
      assert.equal(watcher.exitCode, null);
      await setTimeout(50);
    }
  }
});

test('the package has the version of the library, its README and its licences', () => {
  const installed = (name) => fs.readFileSync(path.join(userDir, 'node_modules/spritekiln', name), 'utf8');
  assert.equal(npx('--version').stdout.match(/\d+\.\d+\.\d+/)[0], JSON.parse(installed('package.json')).version);
  assert.match(installed('README.md'), /^# /);
  assert.equal(installed('dist/licenses/spritekiln.txt'), fs.readFileSync(path.join(sourceDir, 'LICENSE'), 'utf8'));
  assert.match(installed('dist/licenses/lua5.4.txt'), /PUC-Rio/);
});
