// Usage: node bench/boot.js [LINE]..., after scripts/build-npm. Times the boot of release 0.1's example in Chromium
// with the CPU slowed 4 times, turn about with a Canvas 2D baseline. Each turn starts with nothing cached or compiled.
import {Buffer} from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';

import {build} from 'vite';

import {scratchFolder} from './measure.js';

// By URL, because the tests' harness has no types to check.
const fromTests = (/** @type {string} */ name) => import(new URL(`../tests/${name}`, import.meta.url).href);
const {launchWithProfile, serve, withPage} = await fromTests('support/browser.js');
const {kiln, luaOf, packageDir} = await fromTests('web/package.js');
const {default: spritekiln} = await import(new URL('../js/dist/vite.js', import.meta.url).href);

/** @import {Page} from 'playwright-core' */
/** @import {Baked} from 'spritekiln' */

const turns = 5;
const slowdown = 4;
const settleMs = 1000;
const inCheckout = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));
const exampleDir = inCheckout('../tests/compatibility/0.1/example');
const files = luaOf(exampleDir);
const firstScene = [
  'delta', 'tank', 'turret', 'heavy_tank', 'heavy_turret', 'scout', 'scout_turret', 'artillery', 'truck', 'harvester',
  'rifleman',
];

/**
 * Each frame of each sprite, as the baseline takes it.
 * @returns {Promise<import('./boot/canvas-baseline.js').Source[]>}
 */
async function drawSources() {
  const url = path.join(exampleDir, 'manifest.json');
  const manifest = JSON.parse(fs.readFileSync(url, 'utf8'));
  /** @type {Baked} */
  const {atlas, pages} = await kiln.bake({
    url,
    files,
    manifest: {...manifest, teams: [{name: 'paint', color: '#ff00ff'}]},
  });
  const colors = manifest.teams.map((/** @type {{color: string}} */ {color}) => [
    ...Buffer.from(color.slice(1), 'hex'),
  ]);
  return Object.values(atlas.sprites).map(({cells, headings, teams}) => ({
    headings,
    colors: teams.length > 0 ? colors : [],
    frames: cells
      .filter(({heading, w}) => heading === 0 && w > 0)
      .map(({page, x, y, w, h}) => {
        const startOf = (/** @type {number} */ row) => 4 * ((y + row) * pages[page].width + x);
        const rows = Array.from({length: h}, (_, row) => [
          ...pages[page].data.subarray(startOf(row), startOf(row) + 4 * w),
        ]);
        return {width: w, height: h, data: rows.flat()};
      }),
  }));
}

/** Builds bench/boot/game.js with the plugin, and gives the folder. @param {{ship?: string}} options */
async function buildGame(options) {
  const root = scratchFolder();
  const output = {entryFileNames: 'game.js'};
  await build({
    root,
    base: './',
    logLevel: 'warn',
    plugins: [spritekiln({project: exampleDir, ...options})],
    resolve: {alias: {spritekiln: path.join(packageDir, 'dist/index.js')}},
    build: {rollupOptions: {input: inCheckout('boot/game.js'), preserveEntrySignatures: 'strict', output}},
  });
  return path.join(root, 'dist');
}

/** @type {(() => void)[]} */
const cleanUps = [];
const site = await serve(
  {after: (/** @type {() => void} */ cleanUp) => cleanUps.push(cleanUp)},
  {
    '/': inCheckout('boot'),
    '/pages/': inCheckout('../tests/web/pages'),
    '/spritekiln/': path.join(packageDir, 'dist'),
    '/example/': exampleDir,
    '/plugin/': await buildGame({}),
    '/programs/': await buildGame({ship: 'programs'}),
    '/atlas/': await buildGame({ship: 'atlas'}),
  },
);

// An origin that the profile has not met has nothing cached, stored or compiled.
let origins = 0;
const newOrigin = () => site.replace('127.0.0.1', `visit${++origins}.localhost`);
const browser = await launchWithProfile(scratchFolder());

/**
 * Calls a function of one of the page's modules, in a new page whose CPU is slowed `rate` times.
 * @typedef {{rate?: number, origin?: string, keeps?: boolean}} How
 * @type {(how: How, module: string, name: string, ...values: unknown[]) => Promise<any>}
 */
const inPage = ({rate = slowdown, origin = newOrigin(), keeps = false}, module, name, ...values) =>
  withPage(browser, origin, async (/** @type {Page} */ page) => {
    const call = await page.evaluateHandle(
      async ([url, key, json]) => (await import(url))[key].bind(null, ...JSON.parse(json)),
      [module, name, JSON.stringify(values)],
    );
    // The browser is still busy opening this page and closing the last, on the same few cores.
    await page.waitForTimeout(settleMs);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', {rate});
    const result = await call.evaluate((run) => run());
    await session.send('Emulation.setCPUThrottlingRate', {rate: 1});
    if (keeps) await page.evaluate(async (url) => (await import(url)).untilStored(), '/pages/store.js');
    return result;
  });

const sources = await drawSources();

/** @type {(how: How, game: string, options?: object, expected?: object) => Promise<any>} */
async function visit(how, game, options = {}, expected = {}) {
  const seen = await inPage(how, '/time-boot.js', 'timeBoot', game, options, expected);
  if (seen.sprites !== sources.length) throw new Error(`${game} gave ${seen.sprites} sprites`);
  return seen;
}

/** The times of a first visit and a second. @type {(game: string, options?: object) => Promise<number[]>} */
async function twoVisits(game, options) {
  const origin = newOrigin();
  const first = await visit({origin, keeps: true}, game, options);
  return [first.time, (await visit({origin}, game, options, {cached: true})).time];
}

/** @type {(order: string, rate?: number) => Promise<number>} */
const baseline = (order, rate) => inPage({rate}, '/canvas-baseline.js', 'bakeOnCanvas', order, sources);

/** Each gives the times of the lines that it is named for. @type {Record<string, () => Promise<number[]>>} */
const cases = {
  'boot second_visit': () => twoVisits('/plugin/game.js'),
  'first_scene longest_stall_in_rest': async () => {
    const {time, stall} = await visit({}, '/plugin/game.js', {first: firstScene}, {map: 'delta'});
    return [time, stall];
  },
  ship_programs: async () => [(await visit({}, '/programs/game.js')).time],
  ship_atlas: async () => [(await visit({}, '/atlas/game.js')).time],
  'no_build no_build_second_visit': () => twoVisits('/spritekiln/index.js', {url: '/example/manifest.json', files}),
  by_cell: async () => [await baseline('by_cell')],
  by_frame: async () => [await baseline('by_frame')],
  // Chromium slows only a page's own thread, so a worker is compared where nothing is slowed.
  'unslowed_boot unslowed_in_worker unslowed_by_cell unslowed_by_frame': async () => [
    (await visit({rate: 1}, '/plugin/game.js')).time,
    (await visit({rate: 1}, '/plugin/game.js', {worker: true})).time,
    await baseline('by_cell', 1),
    await baseline('by_frame', 1),
  ],
};

const asked = process.argv.slice(2);
/** @type {Record<string, number[]>} */
const times = {};
for (let turn = 0; turn < turns; ++turn) {
  for (const [title, run] of Object.entries(cases)) {
    const names = title.split(' ');
    if (asked.length > 0 && !names.some((name) => name === 'by_frame' || asked.includes(name))) continue;
    (await run()).forEach((time, at) => (times[names[at]] ??= []).push(time));
  }
}
await browser.close();
for (const cleanUp of cleanUps) cleanUp();

const sorted = (/** @type {string} */ name) => [...times[name]].sort((a, b) => a - b);
const median = (/** @type {string} */ name) => (times[name] ? sorted(name)[turns >> 1] : Infinity);
console.log('For boot, the build cleaned 3 sheets and ran 53 programs. The page turns, recolours and packs.');
for (const name of Object.keys(times)) {
  const [least, most] = [sorted(name)[0], sorted(name)[turns - 1]].map(Math.round);
  const prefix = name.startsWith('unslowed_') ? 'unslowed_' : '';
  const ratio = (median(name) / Math.min(median(`${prefix}by_cell`), median(`${prefix}by_frame`))).toFixed(2);
  console.log(`${name}: ${median(name).toFixed(0)} ms (${least} to ${most}), ${ratio} times the faster baseline`);
}
