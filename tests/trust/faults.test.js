import assert from 'node:assert/strict';
import {execFile} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import test from 'node:test';
import {promisify} from 'node:util';

import {command, run} from '../support/tools.js';
import {blockPng, filesIn, folderWith, runIn} from './project.js';

/** Each sprite fills a page, so the two projects differ in their pages, their sounds and how many pages they have. */
function projectOf(name, shades, frequency) {
  const sprites = shades.map((shade) => ({key: `s${shade}`, file: `${shade}.png`}));
  return {
    [`${name}/manifest.json`]: JSON.stringify({sprites, sounds: [{key: 'beep', frequency}]}),
    ...Object.fromEntries(shades.map((shade) => [`${name}/${shade}.png`, blockPng([shade, 90, 40], 16)])),
  };
}

const folder = folderWith({...projectOf('old', [10, 20, 30], 300), ...projectOf('new', [110, 120], 500)});
const out = path.join(folder, 'out');
const bakeCall = (project) => ['bake', project, '-o', 'out', '--max-size', '16'];
const withFault = (fault, step) => ({LD_PRELOAD: process.env.KILN_FAULTS, [fault]: `${step}`});

function baked(project) {
  const ran = runIn(folder, bakeCall(project));
  assert.equal(ran.status, 0, ran.stderr);
  return filesIn(out);
}

const [after, before] = ['new', 'old'].map(baked);

function startOver() {
  fs.rmSync(path.join(folder, 'new/.spritekiln'), {recursive: true, force: true});
  assert.deepEqual(baked('old'), before);
}

test('a kill at any step leaves whole files, shows in the page hashes, and is mended by the next bake', () => {
  const pageHashes = (files) => JSON.parse(files['atlas.json']).pages.map((page) => page.hash);
  assert.ok(pageHashes(after).every((hash) => !pageHashes(before).includes(hash)));
  let mixtures = 0;
  for (let step = 0; ; ++step) {
    startOver();
    const ran = runIn(folder, bakeCall('new'), withFault('KILN_KILL_AT', step));
    if (ran.status === 0) break;
    assert.equal(ran.signal, 'SIGKILL', ran.stderr);
    const left = Object.entries(filesIn(out)).filter(([name]) => !path.basename(name).startsWith('.'));
    const isFrom = (files) => ([name, bytes]) => files[name]?.equals(bytes);
    for (const file of left) assert.ok(isFrom(before)(file) || isFrom(after)(file), `${file[0]} at step ${step}`);
    if (!left.every(isFrom(before)) && !left.every(isFrom(after))) {
      // The old atlas.json is still there, so a new page does not have the hash that it lists.
      assert.deepEqual(filesIn(out)['atlas.json'], before['atlas.json']);
      ++mixtures;
    }
    assert.deepEqual(baked('new'), after, `step ${step}`);
  }
  assert.ok(mixtures > 0);
});

test('what a kill left half done needs no flag, though the project has changed again', () => {
  for (let step = 0; ; ++step) {
    startOver();
    const call = [...bakeCall('new'), '--no-cache', '--format', 'godot'];
    if (runIn(folder, call, withFault('KILN_KILL_AT', step)).status === 0) break;
    runIn(folder, [...bakeCall('old'), '--no-cache'], withFault('KILN_KILL_AT', step));
    assert.deepEqual(baked('old'), before, `step ${step}`);
  }
});

test('the next run removes what a killed one had staged', () => {
  const files = {'art/a.png': blockPng([9, 9, 99]), 'manifest.json': '{"sprites": [{"key": "a", "file": "art/a.png"}]}'};
  const calls = ['clean art', 'icons art', 'portrait art/a.png --id grom', 'pack art', 'bake .', 'gallery .'];
  for (const call of calls.map((words) => [...words.split(' '), '-o', 'out'])) {
    let kills = 0;
    for (let step = 0; ; ++step) {
      const here = folderWith(files);
      const staged = () => Object.keys(filesIn(here)).filter((name) => name.endsWith('.tmp'));
      if (runIn(here, call, withFault('KILN_KILL_AT', step)).status === 0) break;
      if (staged().length > 0) ++kills;
      assert.equal(runIn(here, call).status, 0);
      assert.deepEqual(staged(), [], `${call} at step ${step}`);
    }
    assert.ok(kills > 0, call[0]);
  }
});

test('a disk that fills at any write leaves the old output whole', () => {
  let step = 0;
  for (; ; ++step) {
    startOver();
    const ran = runIn(folder, bakeCall('new'), withFault('KILN_FULL_AT', step));
    if (ran.status === 0) break;
    assert.match(ran.stderr, /out\/.*no space left on device; free some space/);
    assert.deepEqual(filesIn(out), before);
  }
  assert.ok(step >= Object.keys(after).length);
  assert.deepEqual(filesIn(out), after);
});

test('clean and import leave a file whole, or as it was, when they are killed', () => {
  for (const [call, file] of [
    [['clean', 'art/a.png', '-o', 'game/b.png'], 'game/b.png'],
    [['import', 'art', '--into', 'game'], 'game/manifest.json'],
  ]) {
    const files = {'art/a.png': blockPng([9, 9, 99]), 'game/b.png': blockPng([99, 9, 9]), 'game/manifest.json': '{}'};
    const killed = [];
    for (let step = 0; ; ++step) {
      const here = folderWith(files);
      const ran = runIn(here, call, withFault('KILN_KILL_AT', step));
      const now = filesIn(here)[file];
      if (ran.signal === 'SIGKILL') {
        killed.push(now);
        continue;
      }
      assert.equal(ran.status, 0, ran.stderr);
      assert.ok(killed.length > 1 && killed.every((left) => left.equals(Buffer.from(files[file])) || left.equals(now)));
      break;
    }
  }
});

test('a read-only project bakes, and a read-only output is left whole', () => {
  startOver();
  // Permissions do not stop root, and another user may not be able to reach the build.
  const stranger = process.getuid() === 0 ? {uid: 65534, gid: 65534} : {};
  fs.copyFileSync(command, path.join(folder, 'spritekiln'));
  fs.mkdirSync(path.join(folder, 'open'));
  run('chmod', ['-R', 'a=rX', folder]);
  fs.chmodSync(path.join(folder, 'open'), 0o777);
  const [refused, done] = ['out', 'open'].map((output) =>
    run('./spritekiln', ['bake', 'new', '-o', output, '--max-size', '16'], {cwd: folder, ...stranger}));
  run('chmod', ['-R', 'u+w', folder]);
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /out\/.*permission denied; check the permissions/);
  assert.deepEqual(filesIn(out), before);
  assert.equal(done.status, 0, done.stderr);
  assert.deepEqual(filesIn(path.join(folder, 'open')), after);
});

test('a read-only project keeps its tile numbers in the output, and says so', () => {
  const here = folderWith({'art/m.png': blockPng([9, 9, 99])});
  const stranger = process.getuid() === 0 ? {uid: 65534, gid: 65534} : {};
  fs.copyFileSync(command, path.join(here, 'spritekiln'));
  const packReadOnly = () => {
    run('chmod', ['-R', 'a+rwX', here]);
    run('chmod', ['-R', 'a-w', path.join(here, 'art')]);
    const ran = run('./spritekiln', ['pack', 'art', '-o', 'out', '--format', 'tiled'], {cwd: here, ...stranger});
    run('chmod', ['-R', 'u+w', here]);
    assert.equal(ran.status, 0, ran.stderr);
    assert.match(ran.stderr, /warning: art\/tile-numbers.json: cannot write/);
    return JSON.parse(filesIn(here)['out/tiled/stills@8x8.tsj']).tiles.map((tile) => tile.properties[0].value);
  };
  assert.equal(runIn(here, ['pack', 'art', '-o', 'first', '--format', 'tiled']).status, 0);
  fs.writeFileSync(path.join(here, 'art/k.png'), blockPng([99, 9, 9]));
  assert.deepEqual(packReadOnly(), ['m', 'k']);
  fs.writeFileSync(path.join(here, 'art/a.png'), blockPng([9, 99, 9]));
  assert.deepEqual(packReadOnly(), ['m', 'k', 'a']);
});

test('bakes at once into one folder leave the whole of one of them', async () => {
  for (let round = 0; round < 8; ++round) {
    await Promise.all(['old', 'new', 'new', 'old'].map((name) => promisify(execFile)(command, bakeCall(name), {cwd: folder})));
    const left = filesIn(out);
    assert.deepEqual(left, left['atlas.json'].equals(after['atlas.json']) ? after : before);
  }
});
