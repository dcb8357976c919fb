// Pasted sounds against the packages that people made them with. docs/sounds.md states the tolerances.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';
import {it} from 'node:test';

import {decodeWav, envelope, spectrum} from '../support/spectrum.js';
import {needPackage, spritekiln, tempDir, writeFiles} from '../support/tools.js';

['jsfxr', 'zzfx'].forEach(needPackage);
globalThis.AudioContext = class {};
const {default: jsfxr} = await import('jsfxr');
// The package does not declare that it is a module, and Node 18 does not guess.
const zzfxSource = fs.readFileSync(createRequire(import.meta.url).resolve('zzfx'), 'utf8');
const {ZZFX} = await import(`data:text/javascript,${encodeURIComponent(zzfxSource)}`);

function seedRandom(state) {
  Math.random = () => {
    const mixed = Math.imul((state = (state + 0x6d2b79f5) | 0) ^ (state >>> 15), state | 1);
    const more = mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61));
    return ((more ^ (more >>> 14)) >>> 0) / 2 ** 32;
  };
}

function bake(sources) {
  const folder = tempDir();
  writeFiles(folder, {'manifest.json': JSON.stringify({sounds: sources.map((source, at) => ({key: `s${at}`, ...source}))})});
  spritekiln('bake', folder, '-o', folder, '--strict');
  return sources.map((_, at) => decodeWav(fs.readFileSync(path.join(folder, `sounds/s${at}.wav`))));
}

function assertAlike(t, pairs) {
  const worst = {envelope: 0, spectrum: 0};
  pairs.forEach(([{samples, rate}, theirs, tolerance = 0.05], at) => {
    assert.ok(Math.abs(samples.length - theirs.length) <= 1, `sound ${at}: ${samples.length} for ${theirs.length}`);
    // Where the original clips, ours is turned down.
    const fadedIn = theirs.map((sample, now) => Math.abs(sample) * Math.min(1, now / (0.0005 * rate)));
    const gain = Math.min(1, 0.98 / fadedIn.reduce((a, b) => Math.max(a, b)));
    const parts = Math.max(1, Math.min(16, Math.floor(theirs.length / 1000)));
    const wanted = envelope(theirs, parts).map((level) => gain * level);
    const gaps = envelope(samples, parts).map((level, part) => Math.abs(level - wanted[part]) / Math.max(...wanted));
    const bands = spectrum(theirs);
    const moved = spectrum(samples).reduce((sum, share, band) => sum + Math.abs(share - bands[band]), 0) / 2;
    assert.ok(Math.max(...gaps) <= tolerance, `sound ${at}: its envelope is ${Math.max(...gaps)} off`);
    assert.ok(moved <= Math.min(tolerance, 0.1), `sound ${at}: ${moved} of its power is in other bands`);
    Object.assign(worst, {envelope: Math.max(worst.envelope, ...gaps), spectrum: Math.max(worst.spectrum, moved)});
  });
  t.diagnostic(`at worst ${JSON.stringify(worst)}`);
}

it('30 sfxr sounds match jsfxr, as JSON and as share strings', (t) => {
  const kinds = ['pickupCoin', 'laserShoot', 'explosion', 'powerUp', 'hitHurt', 'jump', 'blipSelect', 'synth', 'tone', 'random'];
  seedRandom(1);
  const sliders = [...kinds, ...kinds, ...kinds].map((kind) => new jsfxr.Params()[kind]());
  sliders[3].sample_rate = 11025;
  const sources = sliders.map((each, at) => (at % 2 ? {sfxr: each} : {sfxr: `https://sfxr.me/#${each.toB58()}`}));
  const ours = bake(sources);
  assert.equal(ours[3].rate, 11025);
  assertAlike(t, sliders.map((each, at) => {
    // Both then draw the same noise.
    seedRandom(0);
    const {normalized} = new jsfxr.SoundEffect(at % 2 ? each : each.toB58()).getRawBuffer();
    return [ours[at], normalized.map((sample) => sample || 0)];
  }));
});

it('30 ZzFX lists match zzfx', (t) => {
  seedRandom(2);
  const ranges = [[0.5, 2], [0, 0], [60, 1200], [0, 0.1], [0.1, 0.3], [0.1, 0.4], [0, 0], [0.3, 1.8], [-5, 5], [-9, 9],
    [-200, 400], [0, 0.2], [0.02, 0.2], [0, 1], [0, 40], [0, 0.2], [0, 0.2], [0.4, 1], [0, 0.1], [0, 0.5], [-1500, 900]];
  const lists = Array.from({length: 30}, (_, sound) => ranges.map(([low, high], slot) => {
    if (slot === 6) return sound % 6;
    return slot > 6 && Math.random() < 0.55 ? undefined : Number((low + (high - low) * Math.random()).toFixed(3));
  }));
  const ours = bake(lists.map((list, at) => ({zzfx: at % 2 ? list : `zzfx(...[${list}]); // Sound ${at}`})));
  // Its noise hangs on the last bit of a power, which differs between JavaScript engines too.
  const tolerance = (list) => (list[6] === 4 || list[13] ? 0.2 : 0.01);
  assertAlike(t, lists.map((list, at) => [ours[at], ZZFX.buildSamples(...list), tolerance(list)]));
});
