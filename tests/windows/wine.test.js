import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';

import {keys} from '../generate/mock.js';
import {order, Project} from '../generate/project.js';
import {creatureSheet, impProject} from '../studio/sheets.js';
import {block, eventually} from '../studio/studio.js';
import {groundFiles} from '../support/ground.js';
import {command, needProgram, run, sourceDir, tempDir, writeFiles} from '../support/tools.js';
import {filmWalk} from '../support/video.js';
import {bystander, env, exe, hold, inConsole, onWindows, start, trust, unpacked, withDrive} from './wine.js';

const [objdump, openssl] = ['x86_64-w64-mingw32-objdump', 'openssl'].map(needProgram);
const sheet = creatureSheet();

/** From each file's path to its bytes, apart from caches. */
function filesIn(folder) {
  const names = fs.readdirSync(folder, {recursive: true}).filter((name) => !name.includes('.spritekiln/'));
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile()).sort();
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

function folderOf(files) {
  const folder = tempDir();
  writeFiles(folder, files);
  return folder;
}

function ok(cwd, ...args) {
  const {status, stdout, stderr} = onWindows(cwd, ...args, '--json');
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

test('the package has every command and its licences, and needs only what Windows has', () => {
  assert.equal(onWindows(unpacked, '--help').stdout, run(command, ['--help']).stdout);
  const needed = [...run(objdump, ['-p', exe]).stdout.matchAll(/DLL Name: (\w+)/g)].map(([, name]) => name.toLowerCase());
  const ofWindows = ['advapi32', 'bcrypt', 'crypt32', 'kernel32', 'msvcrt', 'normaliz', 'ole32', 'secur32', 'shell32', 'user32', 'ws2_32'];
  assert.deepEqual(needed.filter((name) => !ofWindows.includes(name)), []);
  assert.ok(needed.includes('kernel32'));
  for (const name of ['spritekiln', 'lua', 'curl', 'libpng1.6', 'libzip', 'onetbb', 'mingw-w64-common']) {
    assert.match(fs.readFileSync(path.join(unpacked, `licenses/${name}.txt`), 'utf8'), /copyright/i, name);
  }
});

test("each command prints and writes Linux's bytes", () => {
  const example = Object.entries(filesIn(path.join(sourceDir, 'examples/skirmish')));
  const files = {...Object.fromEntries(example.map(([name, bytes]) => [`skirmish/${name}`, bytes])), '野猫 é.png': sheet};
  const [linux, windows] = [0, 1].map(() => folderOf({...files, ...groundFiles}));
  for (const folder of [linux, windows]) {
    fs.utimesSync(path.join(folder, '野猫 é.png'), 1e9, 1e9);
    assert.equal(run('zip', ['-qX', 'Пакет.zip', '野猫 é.png'], {cwd: folder}).status, 0);
  }
  const formats = 'phaser,pixi,aseprite,godot,libgdx,love,tiled,ts,cpp,grid,ase';
  for (const [expected, ...call] of [
    [0, 'init', 'my game'],
    [0, 'import', '野猫 é.png', '--into', 'my game'],
    [0, 'import', 'Пакет.zip', '--into', 'from zip'],
    [0, 'bake', 'my game', '-o', 'out/first'],
    [0, 'bake', 'my game', '-o', 'out/first'],
    [0, 'bake', 'skirmish', '-o', 'out/skirmish', '--format', formats],
    [0, 'clean', '野猫 é.png', '-o', 'out/clean/野猫.png', '--matte', 'out/matte.png'],
    [0, 'clean', 'skirmish/sheets', '-o', 'out/clean'],
    [0, 'pack', 'out/clean', '-o', 'out/packed'],
    [0, 'portrait', 'out/clean/野猫.png', '--id', 'Грум', '--champion', '--scars', '2', '-o', 'out/face.png'],
    [0, 'icons', 'out/face.png', '-o', 'out/icons'],
    [0, 'tile', 'grass.png', '--on', 'dirt.png', '-o', 'out/lawn.png', '--format', 'tiled,godot'],
    [0, 'check', 'skirmish'],
    [0, 'gallery', 'my game', '-o', 'out/gallery'],
    [1, 'clean', 'なし.png', '-o', 'out/none.png'],
  ]) {
    const [theirs, ours] = [onWindows(windows, ...call, '--json'), run(command, [...call, '--json'], {cwd: linux})];
    assert.equal(ours.status, expected, ours.stderr);
    for (const part of ['stderr', 'stdout', 'status']) assert.equal(theirs[part], ours[part], call.join(' '));
  }
  const [theirs, ours] = [filesIn(windows), filesIn(linux)];
  assert.deepEqual(Object.keys(theirs), Object.keys(ours));
  for (const name of Object.keys(ours)) assert.ok(theirs[name].equals(ours[name]), name);
});

test('paths may have a drive, backslashes, another letter case and any length', () => {
  const deep = Array(6).fill('a long name, '.repeat(4).trim()).join('/');
  const folder = tempDir();
  writeFiles(path.join(folder, deep), impProject());
  const output = withDrive(path.join(folder, deep, 'out'));
  assert.ok(output.length > 260);
  const {atlas} = ok(folder, 'bake', withDrive(path.join(folder, deep)).toUpperCase(), '-o', output);
  assert.equal(atlas, `Z:${folder}/${deep}/out/atlas.json`);
  assert.deepEqual(ok(folder, 'bake', deep, '-o', `${deep}\\OUT\\`).written, []);
  const {stderr} = onWindows(folder, 'clean', `${deep}/imp.png`, '-o', `${deep}\\IMP.PNG`, '--force');
  assert.match(stderr, /would overwrite this input/);
  assert.deepEqual(fs.readFileSync(path.join(folder, deep, 'imp.png')), sheet);
});

test('a project may be on a network share', () => {
  const share = path.join(env.WINEPREFIX, 'dosdevices/unc/server/art');
  writeFiles(share, {'野猫.png': sheet});
  const project = '\\\\server\\art\\game';
  assert.equal(ok(share, 'import', '\\\\server\\art\\*.png', '--into', project).manifest, '//server/art/game/manifest.json');
  assert.equal(ok(share, 'bake', project, '-o', `${project}\\out`).sprites, 1);
  assert.deepEqual(ok(share, 'bake', project, '-o', `${project}\\out`).written, []);
  assert.ok(fs.existsSync(path.join(share, 'game/out/atlas-0.png')));
});

test('names that differ only in case, or that Windows forbids, are refused and nothing is lost', () => {
  const folder = folderOf({'a/Élan.png': sheet, 'b/élan.png': sheet});
  assert.match(onWindows(folder, 'clean', 'a/Élan.png', 'b/élan.png', '-o', 'out').stderr, /both this and a\/Élan.png/);
  for (const name of ['what?.png', 'notes:hidden.png']) {
    assert.match(onWindows(folder, 'clean', 'a/Élan.png', '-o', name).stderr, /this system allows no such name/);
  }
  assert.deepEqual(Object.keys(filesIn(folder)), ['a/Élan.png', 'b/élan.png']);
});

test('wildcards are expanded by the program', () => {
  const folder = folderOf({'raw/imp-walk.png': sheet, 'raw/IMP-run.PNG': sheet, 'raw/ogre.png': sheet});
  const inputs = ok(folder, 'clean', 'raw\\imp-*.png', '-o', 'out').files.map((file) => file.input);
  assert.deepEqual(inputs, ['raw/IMP-run.PNG', 'raw/imp-walk.png']);
});

test('a file that another program holds is replaced if it can be, and otherwise nothing changes', async (t) => {
  const folder = folderOf({'programs/crate.lua': block('red')});
  const out = path.join(folder, 'out');
  const inks = ['green', 'blue', 'yellow', 'white'];
  const paint = () => writeFiles(folder, {'programs/crate.lua': block(inks.pop())});
  const assertFresh = () => {
    const fresh = tempDir();
    assert.equal(run(command, ['bake', folder, '-o', fresh]).status, 0);
    assert.deepEqual(filesIn(out), filesIn(fresh));
  };
  ok(folder, 'bake', '.', '-o', 'out');
  for (const sharing of ['write', 'delete']) {
    const close = await hold(t, path.join(out, 'atlas-0.png'), sharing);
    paint();
    ok(folder, 'bake', '.', '-o', 'out');
    await close();
    assertFresh();
  }

  const before = filesIn(out);
  const close = await hold(t, path.join(out, 'atlas.json'), 'read');
  paint();
  assert.match(onWindows(folder, 'bake', '.', '-o', 'out').stderr, /out\/atlas.json: .*another program has it open; close it/);
  assert.deepEqual(filesIn(out), before);

  const waiting = start(t, [exe, 'bake', '.', '-o', 'out'], {cwd: folder});
  await eventually(() => assert.ok(fs.readdirSync(out).some((name) => name.endsWith('.tmp'))));
  await close();
  assert.equal(await waiting.ended, 0);
  assertFresh();
});

test('--watch bakes again after a save', async (t) => {
  const folder = folderOf({'programs/crate.lua': block('red')});
  const watcher = start(t, [exe, 'bake', '.', '-o', 'out', '--watch', '--json'], {cwd: folder});
  assert.equal(JSON.parse(await watcher.line()).sprites, 1);
  writeFiles(folder, {'programs/箱.lua': block('blue')});
  assert.equal(JSON.parse(await watcher.line()).sprites, 2);
});

test('the studio serves and saves, and shares its port with no other', async (t) => {
  const folder = folderOf({'manifest.json': '{"sprites": [{"key": "Élan", "file": "imp.png"}]}', 'imp.png': sheet});
  const {origin, port, searchParams} = new URL(JSON.parse(await start(t, [exe, 'studio', withDrive(folder), '--json']).line()).url);
  const api = async (route, options) => (await fetch(`${origin}/api/${route}`, options)).json();
  await eventually(async () => assert.ok((await api('project')).version > 0));
  assert.match(await (await fetch(origin)).text(), /<title>/);
  assert.equal((await api(`sprites?search=${encodeURIComponent('élan')}`)).total, 1);

  const entry = {key: 'Élan', file: 'imp.png', height: 24};
  const request = {method: 'POST', headers: {'studio-token': searchParams.get('token')}, body: JSON.stringify({sprites: [{key: 'Élan', entry}]})};
  assert.equal((await api(`edit?revision=${(await api('project')).revision}`, request)).error, undefined);
  assert.deepEqual(JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json'), 'utf8')).sprites, [entry]);
  assert.match(onWindows(folder, 'studio', '--port', port).stderr, /address already in use/);
});

test('a double click opens the studio on a folder among the documents, and Ctrl+C ends it', async (t) => {
  const window = inConsole(t, []);
  const users = path.join(env.WINEPREFIX, 'drive_c/users');
  const made = (user) => fs.existsSync(path.join(users, user, 'Documents/Spritekiln'));
  await eventually(() => assert.ok(fs.readdirSync(users).some(made)));
  await sleep(3000);
  await window.pressCtrlC();
  assert.match(await window.screen(), /yourspritesarekeptinC:\/users\/.*Spritekiln.*thestudioisathttp:\/\/127.0.0.1:/);
});

const buying = (project) => ['generate', withDrive(project.folder), '--yes', '--jobs', '1', '--base-url', project.mock.url];

async function buy(t, project) {
  const generate = start(t, [exe, ...buying(project), '--json'], {more: project.env});
  return JSON.parse(await generate.line());
}

test('generate buys from the mock, and after Ctrl+C buys nothing twice', async (t) => {
  const project = await Project.open(t, ['imp', 'Élan', 'ogre'].map((key) => order(key)));
  const window = inConsole(t, buying(project), {more: project.env});
  project.mock.after = () => window.pressCtrlC().then(() => sleep(500));
  assert.equal(await window.ended, 1);
  project.mock.after = () => {};
  assert.equal(project.mock.bought.length, 1);
  // Wine's console shows the codes for colour, which Windows' obeys.
  assert.match(await window.screen(), /\[1;31merror:.\[0m.*interrupted/);

  assert.equal((await buy(t, project)).candidates.length, 3);
  assert.equal(project.mock.bought.length, 3);
  ok(project.folder, 'review', '--accept-all');
  assert.equal((await project.ok('bake', '-o', project.path('out'))).sprites, 3);
  assert.ok(!project.read('ledger.jsonl').includes(keys.PIXELLAB_API_KEY));
});

test("a certificate is trusted only once it is in the system's store", async (t) => {
  const [pem, der] = ['both.pem', 'root.der'].map((name) => path.join(tempDir(), name));
  const subject = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=DNS:127.0.0.1,IP:127.0.0.1'];
  run(openssl, ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', pem, '-out', pem, ...subject]);
  run(openssl, ['x509', '-in', pem, '-outform', 'der', '-out', der]);
  const project = await Project.open(t, [order('imp')], {key: fs.readFileSync(pem), cert: fs.readFileSync(pem)});
  assert.match((await buy(t, project)).errors[0].message, /certificate.*nothing was charged/);
  assert.deepEqual(project.mock.calls, []);
  trust(der);
  assert.deepEqual((await buy(t, project)).candidates, ['imp@1']);
});

test('ffmpeg is given a name whole, its complaint is heard, and a frames file needs none', async (t) => {
  const name = '-野猫 & %PATH% é.mp4';
  const folder = folderOf({'manifest.json': JSON.stringify({sprites: [{key: 'pip', file: name}]})});
  filmWalk(path.join(folder, name));
  const more = {SPRITEKILN_FFMPEG: withDrive(bystander)};
  const refused = start(t, [exe, 'clean', `./${name}`, '-o', 'strip.png', '--json'], {cwd: folder, more});
  assert.match(await refused.line(), /ffmpeg: found and disliked/);
  assert.match(onWindows(folder, 'clean', `./${name}`, '-o', 'strip.png').stderr, /winget install ffmpeg/);
  assert.equal(run(command, ['bake', '.', '-o', 'linux', '--no-cache'], {cwd: folder}).status, 0);
  ok(folder, 'bake', '.', '-o', 'windows');
  assert.deepEqual(filesIn(path.join(folder, 'windows')), filesIn(path.join(folder, 'linux')));
});
