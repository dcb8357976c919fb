// `npx spritekiln`, from the tarball, against the native command.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import {test} from 'node:test';
import {setTimeout} from 'node:timers/promises';

import {zipSync} from 'fflate';

import {zip} from '../generate/zip.js';
import {creatureSheet} from '../studio/sheets.js';
import {hutSheet} from '../studio/studio.js';
import {groundFiles} from '../support/ground.js';
import {command, needProgram, run, sourceDir, spritekiln, tempDir, writeFiles} from '../support/tools.js';
import {filmWalk} from '../support/video.js';
import {copyExample, installedCommand, npmOptions, userDir} from './installed.js';
import {orcFile} from './portrait-cases.js';

const npxFile = needProgram('npx');
const npx = (...args) => run(npxFile, ['spritekiln', ...args], npmOptions);

const example = copyExample('skirmish');
const faces = path.dirname(orcFile);
const moss = path.join(tempDir(), 'moss.png');
fs.writeFileSync(moss, groundFiles['grass.png']);
const jobs = {
  init: (out) => [out],
  bake: (out) => [example, '-o', out, '--format', 'phaser', '--no-cache'],
  clean: (out) => [path.join(example, 'sheets/factory.png'), '-o', `${out}/strip.png`],
  pack: (out) => [faces, '-o', out],
  portrait: (out) => [orcFile, '--id', 'Ørk', '--champion', '--scars', '2', '-o', `${out}/face.png`],
  icons: (out) => [faces, '-o', out],
  tile: (out) => [moss, '--variants', '2', '--format', 'tiled,godot', '-o', `${out}/moss.png`],
};

for (const [name, argumentsFor] of Object.entries(jobs)) {
  test(`${name} writes the same bytes as the native command`, () => {
    const [native, relative] = [path.join(tempDir(), 'out'), `my ${name} é/out`];
    spritekiln(name, ...argumentsFor(native));
    const {status, stdout, stderr} = npx(name, ...argumentsFor(relative), '--json');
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

/** Runs the same calls with each command, in twin folders that start with `files`. Gives the last call's result. */
function sameAsNative(files, ...calls) {
  const [native, packaged] = [tempDir(), tempDir()].map((folder) => path.join(folder, 'jeu é'));
  for (const folder of [native, packaged]) writeFiles(folder, files);
  const results = calls.map((args) => {
    const [expected, found] = [
      [command, native],
      [installedCommand, packaged],
    ].map(([program, cwd]) => {
      const {status, stdout, stderr} = run(program, args, {cwd});
      return {status, stdout, stderr};
    });
    assert.deepEqual(found, expected);
    return found;
  });
  const difference = run('diff', ['--recursive', '--exclude=.spritekiln', '--exclude=ledger.jsonl', native, packaged]);
  assert.equal(difference.status, 0, difference.stdout + difference.stderr);
  return {...results.at(-1), read: (name) => fs.readFileSync(path.join(packaged, name), 'utf8')};
}

const rawSheets = {'imp-idle.png': creatureSheet(), '野猫 é.png': creatureSheet({first: 1})};

test('import takes a folder and a ZIP as the native command does', () => {
  const loose = Object.fromEntries(Object.entries(rawSheets).map(([name, bytes]) => [`raw/${name}`, bytes]));
  const {stdout} = sameAsNative(
    {
      ...loose,
      'stored.zip': zip({'hut.png': hutSheet}),
      'packed.zip': zipSync({'notes.txt': new Uint8Array(99), ...rawSheets}),
      'cut.zip': 'PK\x03\x04',
    },
    ['import', 'raw', '--height', '48', '--key', 'imp', '--into', 'game'],
    ['import', 'stored.zip', '--into', 'game', '--json'],
    ['import', 'packed.zip', '--separate', '--into', 'game'],
    ['import', 'cut.zip', '--into', 'game'],
    ['bake', 'game', '-o', 'out', '--json'],
  );
  assert.equal(JSON.parse(stdout).sprites, 4);
});

test('a video is read as the native command reads it', () => {
  const clip = fs.readFileSync(filmWalk(path.join(tempDir(), 'walk.mp4')));
  const {stdout} = sameAsNative(
    {'-é walk.mp4': clip, 'cut.mp4': clip.subarray(0, clip.length >> 1)},
    ['clean', 'cut.mp4', '-o', 'cut.png'],
    ['import', './-é walk.mp4', '--into', 'game'],
    ['bake', 'game', '-o', 'out', '--format', 'grid,ase', '--json'],
  );
  assert.equal(JSON.parse(stdout).cells, 6);
});

test('check finds what the native command finds', () => {
  assert.equal(sameAsNative({'notes.txt': ''}, ['check', example], ['check', example, '--json']).status, 0);
  const sprites = [{key: 'hut', file: 'hut.png', frames: 4, anims: {idle: [0, 3], death: [0, 3]}}];
  const files = {'manifest.json': JSON.stringify({sprites}), 'hut.png': hutSheet, 'stray.png': hutSheet};
  assert.ok(JSON.parse(sameAsNative(files, ['check'], ['check', '--json']).stdout).findings.length >= 2);
});

test("gallery writes the native command's site", () => {
  const {status, read} = sameAsNative({'notes.txt': ''}, ['gallery', example, '-o', 'site', '--scale', '2']);
  assert.equal(status, 0);
  assert.match(read('site/index.html'), /factory/);
});

test('review lists, rejects and accepts as the native command does', () => {
  const takes = [1, 2].map((take) => ({key: 'imp', take, file: `candidates/imp/${take}/image.png`}));
  const records = takes.flatMap(({key, take, file}) => [
    {
      event: 'intent',
      key,
      take,
      kind: 'sprite',
      provider: 'openai',
      model: 'painter-1',
      prompt: 'an imp',
      order: 'earlier',
    },
    {event: 'delivered', key, take, usd: 0.04, files: [file]},
  ]);
  const files = {
    'manifest.json': JSON.stringify({orders: [{key: 'imp', provider: 'openai', prompt: 'an imp', size: [32, 32]}]}),
    'ledger.jsonl': [{format: 'spritekiln-ledger', version: 1}, ...records]
      .map((each) => `${JSON.stringify(each)}\n`)
      .join(''),
    ...Object.fromEntries(takes.map(({take, file}) => [file, creatureSheet({frames: 1, first: take})])),
  };
  const {stderr, read} = sameAsNative(
    files,
    ['review', '--json'],
    ['review', '--reject', 'imp@1', '--accept', 'imp@2'],
    ['review'],
  );
  assert.match(stderr, /accepted +imp@2/);
  assert.match(stderr, /rejected +imp@1/);
  assert.match(read('manifest.json'), /candidates\/imp\/2\/image\.png/);
});

test('only generate is missing, and it says where to get it', () => {
  const commandsIn = ({stdout}) =>
    stdout
      .split('Commands:')[1]
      .split('\n\n')[0]
      .match(/^ {2}\w+/gm)
      .map((name) => name.trim());
  const native = commandsIn(run(command, ['--help']));
  assert.deepEqual(
    commandsIn(npx('--help')),
    native.filter((name) => name !== 'generate'),
  );
  for (const args of [
    ['generate', '--dry-run'],
    ['--json', 'generate'],
  ]) {
    const {status, stderr} = npx(...args);
    assert.equal(status, 2);
    assert.match(stderr, /`generate` is not in the npm package.*Debian package.*Windows/);
  }
});

test('bake --watch follows an edit', async (t) => {
  const program = (side) => ({
    'programs/box.lua': `return {size = {${side}, ${side}}, draw = function(c) c:fill("red") end}`,
  });
  const [project, out] = [tempDir(), tempDir()];
  writeFiles(project, program(4));
  const watcher = spawn(installedCommand, ['bake', project, '-o', out, '--watch']);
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
  assert.match(installed('dist/licenses/lua.txt'), /PUC-Rio/);
});
