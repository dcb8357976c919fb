// The command on videos that ffmpeg makes here.
import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import test from 'node:test';

import {Programs} from '../../js/src/cli/programs.js';
import {codeInDocs, command, run, spritekiln, tempDir, writeFiles} from '../support/tools.js';
import {ffmpeg, film, filmWalk, framesOf, h264, looping, pipFrames, walkPoses} from '../support/video.js';

const folder = tempDir();
const at = (name) => path.join(folder, name);
const poses = walkPoses();
const walk = filmWalk(at('walk.mp4'), poses);
const withoutFfmpeg = {env: {PATH: folder}};
const convert = (...args) => assert.equal(run(ffmpeg, ['-v', 'error', '-y', ...args]).status, 0);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function cleaned(video, ...flags) {
  const strip = path.join(tempDir(), 'strip.png');
  const report = spritekiln('clean', video, '-o', strip, ...flags);
  assert.deepEqual(report.warnings, []);
  return {...report, images: framesOf(strip, report.frames)};
}

/** The pixels of each frame, within the box round them all. */
function trimmed(frames) {
  const {width} = frames[0];
  const places = [...Array(frames[0].data.length / 4).keys()];
  const shown = places.filter((place) => frames.some(({data}) => data[4 * place + 3] > 0));
  const columns = shown.map((place) => place % width);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const rows = places.slice(shown[0] - columns[0], shown.at(-1) - columns.at(-1) + width);
  const inside = rows.filter((place) => place % width >= left && place % width <= right);
  const visible = (pixel) => (pixel[3] > 0 ? [...pixel] : [0, 0, 0, 0]);
  return frames.map(({data}) => inside.map((place) => visible(data.subarray(4 * place, 4 * place + 4))));
}

/** Which of `drawn` each frame is. Each must be that one at its true size, in all but a few pixels. */
function orderOf(frames, drawn) {
  const [got, truth] = [trimmed(frames), trimmed(drawn)];
  assert.equal(got[0].length, truth[0].length, 'the frames are not at their true size');
  const differs = (a, b) => a.some((sample, channel) => Math.abs(sample - b[channel]) > 48);
  return got.map((frame) => {
    const misses = truth.map((pose) => pose.filter((pixel, place) => differs(pixel, frame[place])).length);
    assert.ok(Math.min(...misses) <= frame.length / 100, `the nearest pose is wrong in ${Math.min(...misses)} pixels`);
    return misses.indexOf(Math.min(...misses));
  });
}

function assertWalks({images, durations}, milliseconds, step = 1) {
  const order = orderOf(images, poses);
  assert.deepEqual(order, Array.from({length: 6 / step}, (_, index) => (order[0] + index * step) % 6));
  assert.ok(Math.abs(sum(durations) - milliseconds) <= milliseconds / 50, `the cycle takes ${sum(durations)} ms`);
}

/** The share of the pixels that are the same in every pose, which are not the same in every frame. */
function flickerOf(frames) {
  const holds = (all, place) => all.every((each) => `${each[place]}` === `${all[0][place]}`);
  const [got, truth] = [trimmed(frames), trimmed(poses)];
  const still = [...truth[0].keys()].filter((place) => truth[0][place][3] > 0 && holds(truth, place));
  assert.ok(still.length > 500);
  return still.filter((place) => !holds(got, place)).length / still.length;
}

function errorOf(args, options) {
  const {status, stdout} = run(command, [...args, '--json'], options);
  assert.equal(status, 1, stdout);
  const [{file, cause, mend}] = JSON.parse(stdout).errors;
  return `${path.basename(file)}: ${cause}; ${mend}`;
}
const refusalOf = (video, options) => errorOf(['clean', video, '-o', at('never.png')], options);

test('three and a third lossy cycles between bars give six poses in order, and what is still does not flicker', (t) => {
  const result = cleaned(walk);
  assertWalks(result, 750);
  t.diagnostic(`${100 * flickerOf(result.images)}% of the still pixels change`);
  assert.ok(flickerOf(result.images) <= 0.02);
  assert.equal(result.movement, 'cycle');
  assertWalks(cleaned(walk, '--frames', '3'), 750, 2);
});

test('a still lead-in, drift and zoom are taken out, at a pace that does not divide the frame rate', () => {
  const shot = (time) => ({...looping(poses, 10, 0.5)(time), x: 12 * time - 15, y: -3 * time, zoom: 1 + 0.03 * time});
  const encoding = ['-vf', 'pad=iw+160:ih:80:0', ...h264];
  const how = {seconds: 2.5, size: [256, 256], scale: 4.6, ground: [200, 200, 205], encoding};
  const result = cleaned(film(at('drift.mp4'), shot, how));
  assertWalks(result, 600);
  assert.ok(flickerOf(result.images) <= 0.02);
});

test('alpha in a WebM, a turned MOV and a variable frame rate are read as they are shown', () => {
  const vp9 = ['-c:v', 'libvpx-vp9', '-deadline', 'realtime', '-crf', '20', '-b:v', '0', '-pix_fmt', 'yuva420p'];
  const clear = cleaned(film(at('clear.webm'), looping(poses, 8), {seconds: 1.5, ground: null, encoding: vp9}));
  assertWalks(clear, 750);
  assert.equal(clear.background.kind, 'alpha');

  film(at('lying.mp4'), looping(poses, 8), {seconds: 1.5, encoding: ['-vf', 'transpose=clock', ...h264]});
  const isNew = run(ffmpeg, ['-h', 'full']).stdout.includes('-display_rotation');
  const [before, after] = isNew ? [['-display_rotation', '90'], []] : [[], ['-metadata:s:v', 'rotate=90']];
  convert(...before, '-i', at('lying.mp4'), '-c', 'copy', ...after, at('turned.mov'));
  assertWalks(cleaned(at('turned.mov')), 750);

  const lingering = (time) => ({pose: poses[[0, 0, 0, 1, 2, 3, 4, 5][Math.floor(time * 10) % 8]]});
  const encoding = ['-vf', 'mpdecimate', '-vsync', 'vfr', ...h264];
  const variable = cleaned(film(at('variable.mp4'), lingering, {seconds: 2.5, fps: 30, encoding}));
  assertWalks(variable, 800);
  assert.deepEqual([...variable.durations].sort(), [100, 100, 100, 100, 100, 300]);
});

test('one action loses its rests, and plays once', () => {
  const fall = pipFrames('death').slice(0, 4);
  const project = tempDir();
  const shot = (time) => ({pose: fall[Math.min(3, Math.floor(Math.max(0, time - 0.5) * 8))], x: 6 * time});
  const result = cleaned(film(path.join(project, 'fall.mp4'), shot, {seconds: 1.75, scale: 5}));
  assert.deepEqual(orderOf(result.images, fall), [0, 1, 2, 3]);
  assert.deepEqual([result.movement, result.durations], ['action', [125, 125, 125, 125]]);
  writeFiles(project, {'manifest.json': '{"sprites": [{"key": "pip", "file": "fall.mp4"}]}'});
  assert.equal(Object.values(baked(project).sprites.pip.anims)[0].play, 'once');
});

test('a span overrules the search', () => {
  assert.deepEqual(orderOf(cleaned(walk, '--span', '0.25,1').images, poses), [2, 3, 4, 5, 0, 1]);
  assert.match(errorOf(['clean', walk, '-o', at('never.png'), '--span', '7,8']), /lasts 2.50 seconds/);
});

function baked(project, options) {
  const out = tempDir();
  const {status, stderr} = run(command, ['bake', project, '--strict', '-o', out], options);
  assert.equal(status, 0, stderr);
  const read = (name) => fs.readFileSync(path.join(out, name));
  return {...JSON.parse(read('atlas.json')), page: read('atlas-0.png')};
}

test('a bake keeps the frames beside the video, and then needs no ffmpeg until the video changes', () => {
  const project = tempDir();
  const inProject = (name) => path.join(project, name);
  const manifest = codeInDocs('video.md', 'In a manifest');
  writeFiles(project, {'walk.mp4': fs.readFileSync(walk), 'manifest.json': manifest});
  const failure = (options) => errorOf(['bake', project, '-o', tempDir()], options);
  assert.match(failure(withoutFfmpeg), /^walk.mp4: .*needs ffmpeg.*apt install ffmpeg/);
  const first = baked(project);
  assert.deepEqual(first.sprites.pip.anims.walk.durations, [250, 250, 250]);
  assert.deepEqual(first.sprites.pip.anims.step.durations, [125, 125]);
  assert.ok(fs.existsSync(inProject('walk.mp4.0-250.frames')));

  fs.rmSync(inProject('walk.mp4.frames'));
  assert.deepEqual(baked(project), first);
  fs.rmSync(inProject('.spritekiln'), {recursive: true});
  assert.deepEqual(baked(project, withoutFfmpeg), first);

  const shipped = tempDir();
  const direct = manifest.replace('.mp4"', '.mp4.frames"').replace('#t=0,0.25', '.0-250.frames');
  fs.cpSync(project, shipped, {recursive: true, filter: (file) => !file.endsWith('.mp4')});
  writeFiles(shipped, {'manifest.json': direct});
  assert.ok(baked(shipped, withoutFfmpeg).page.equals(first.page));

  fs.appendFileSync(inProject('walk.mp4'), Buffer.from('\0\0\0\x08free'));
  assert.match(failure(withoutFfmpeg), /needs ffmpeg/);
  fs.writeFileSync(inProject('walk.mp4.frames'), 'my notes');
  assert.match(failure(), /walk.mp4.frames, which is some other file/);
  assert.equal(fs.readFileSync(inProject('walk.mp4.frames'), 'utf8'), 'my notes');
});

test('import makes a character of videos, and leaves out one that it cannot read', () => {
  const [source, project] = [tempDir(), tempDir()];
  const bytes = fs.readFileSync(walk);
  writeFiles(source, {'pip-walk.mp4': bytes, 'pip-run.mov': bytes, 'trailer.webm': 'nothing'});
  const {warnings} = spritekiln('import', source, '--height', '40', '--key', 'pip', '--into', project);
  assert.deepEqual(warnings.map(({cause}) => cause), ['left out, because this is not an MP4, WebM or MOV file']);
  assert.deepEqual(fs.readFileSync(path.join(project, 'sheets/pip/walk.mp4')), bytes);
  assert.deepEqual(Object.keys(baked(project).sprites.pip.anims).sort(), ['run', 'walk']);
});

test('no name is an option, a protocol or a command, and no playlist is followed', () => {
  const place = tempDir();
  for (const name of ['-i.mp4', 'concat:a|b.mp4', "$(touch x) 'a' \"b\" %d;.mp4"]) {
    fs.copyFileSync(walk, path.join(place, name));
    const {status, stderr} = run(command, ['clean', '-o', 'out.png', '--span', '0,0.2', '--', name], {cwd: place});
    assert.equal(status, 0, stderr);
  }
  assert.equal(fs.readdirSync(place).length, 4);
  const playlists = {
    'list.mp4': "ffconcat version 1.0\nfile 'walk.mp4'\n",
    'list.mov': '#EXTM3U\n#EXTINF:2,\nwalk.mp4\n#EXT-X-ENDLIST\n',
  };
  writeFiles(folder, {...playlists, 'sly.mp4': "#   free\nfile 'walk.mp4'\n"});
  for (const name of Object.keys(playlists)) assert.match(refusalOf(at(name)), /is not an MP4, WebM or MOV/);
  assert.match(refusalOf(at('sly.mp4')), /damaged/);
});

test('an ffmpeg in the current folder is not run, and SPRITEKILN_FFMPEG names one', () => {
  const place = tempDir();
  const own = path.join(place, 'ffmpeg');
  fs.writeFileSync(own, `#!/bin/sh\nexec '${ffmpeg}' -cpuflags 0 -threads 1 "$@"\n`, {mode: 0o755});
  assert.match(refusalOf(walk, {cwd: place, env: {PATH: ':.'}}), /needs ffmpeg/);
  // Without its vector code it must give the same bytes.
  const plain = run(command, ['clean', walk, '-o', at('plain.png')], {env: {SPRITEKILN_FFMPEG: own}});
  assert.equal(plain.status, 0, plain.stderr);
  spritekiln('clean', walk, '-o', at('fast.png'));
  assert.ok(fs.readFileSync(at('plain.png')).equals(fs.readFileSync(at('fast.png'))));
});

test('a video that is damaged, empty or past a limit is refused, with the cause', () => {
  const halved = (name) => fs.readFileSync(at(name)).subarray(0, fs.statSync(at(name)).size / 2);
  convert('-i', walk, '-c', 'copy', '-movflags', 'faststart', at('streamed.mp4'));
  convert('-i', walk, '-c', 'copy', '-f', 'matroska', at('streamed.webm'));
  const scrambled = fs.readFileSync(walk).fill(0x5a, 3000, 9000);
  const damaged = {
    'a.mp4': halved('walk.mp4'),
    'b.mp4': halved('streamed.mp4'),
    'c.webm': halved('streamed.webm'),
    'd.mp4': scrambled,
  };
  writeFiles(folder, damaged);
  for (const name of Object.keys(damaged)) {
    assert.match(refusalOf(at(name)), /^\w\.\w+: the video is damaged or cut short \(.+\); download/);
  }
  const refusalOfMade = (source) => {
    convert('-f', 'lavfi', '-i', source, at('made.mp4'));
    return refusalOf(at('made.mp4'));
  };
  assert.match(refusalOfMade('sine=d=0.1'), /has no picture/);
  assert.match(refusalOfMade('color=green:s=64x64:d=0.3'), /nothing but a plain ground/);
  assert.match(refusalOfMade('color=green:s=64x64:r=1:d=70'), /limit of 60 seconds/);
  assert.match(refusalOfMade('color=green:s=4200x16:d=0.1'), /limit of 4,096 pixels/);
  assert.ok(!fs.existsSync(at('never.png')));
});

test("the npm command's way to run a program streams its output, and can stop it", () => {
  const programs = new Programs();
  const [piece, complaints] = [Buffer.alloc(1000), Buffer.alloc(100)];
  const start = (...words) => programs.start(Buffer.from(words.join('\0')));
  assert.equal(`${programs.find('ffmpeg')}`, ffmpeg);
  assert.equal(programs.find('no such program').length, 0);
  assert.equal(start(at('missing')), 'ENOENT');

  const script = 'process.stdout.write("x".repeat(5e6)); console.error(process.argv[1]); process.exitCode = 3';
  assert.equal(start(process.execPath, '-e', script, 'a "b"'), undefined);
  let total = 0;
  for (let size = 1; size > 0; total += size) size = programs.read(piece, 20_000);
  assert.deepEqual([total, programs.end(complaints), `${complaints.subarray(0, 7)}`], [5e6, 3, 'a "b"\n\0']);

  start(ffmpeg, '-v', 'error', '-f', 'lavfi', '-i', 'color', '-f', 'rawvideo', '-');
  assert.ok(programs.read(piece, 20_000) > 0);
  assert.notEqual(programs.end(complaints), 0);
});
