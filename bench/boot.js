// Usage: node bench/boot.js, after scripts/build-npm. Times the example's boot in Chromium with the CPU slowed 4 times,
// turn about with a Canvas 2D baseline. Each turn has a new page, with nothing cached or compiled.
import {Buffer} from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';

// By URL, because the tests' harness has no types to check.
const fromTests = (/** @type {string} */ name) => import(new URL(`../tests/${name}`, import.meta.url).href);
const {launchBrowser, serve, withPage} = await fromTests('support/browser.js');
const {exampleDir, exampleLua, kiln, packageDir} = await fromTests('web/package.js');

/** @import {Page} from 'playwright-core' */
/** @import {Baked} from 'spritekiln' */

const turns = 5;
const slowdown = 4;
const files = exampleLua();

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

/** @type {(() => void)[]} */
const cleanUps = [];
const site = await serve(
  {after: (/** @type {() => void} */ cleanUp) => cleanUps.push(cleanUp)},
  {
    '/': new URL('boot', import.meta.url).pathname,
    '/spritekiln/': path.join(packageDir, 'dist'),
    '/example/': exampleDir,
  },
);
const browser = await launchBrowser();

/**
 * Calls a function of one of the page's modules, in a new, slowed page.
 * @type {(module: string, name: string, ...values: unknown[]) => Promise<any>}
 */
const inSlowPage = (module, name, ...values) =>
  withPage(browser, site, async (/** @type {Page} */ page) => {
    const call = await page.evaluateHandle(
      async ([url, key, json]) => (await import(url))[key].bind(null, ...JSON.parse(json)),
      [module, name, JSON.stringify(values)],
    );
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', {rate: slowdown});
    return call.evaluate((run) => run());
  });

const options = {url: '/example/manifest.json', files};
const sources = await drawSources();
/** @type {Record<string, number>[]} */
const times = [];
while (times.length < turns) {
  times.push({
    ...(await inSlowPage('/spritekiln-boot.js', 'bootTwice', options)),
    in_worker: (await inSlowPage('/spritekiln-boot.js', 'bootTwice', {...options, worker: true})).boot,
    by_cell: await inSlowPage('/canvas-baseline.js', 'bakeOnCanvas', 'by_cell', sources),
    by_frame: await inSlowPage('/canvas-baseline.js', 'bakeOnCanvas', 'by_frame', sources),
  });
}
await browser.close();
for (const cleanUp of cleanUps) cleanUp();

const sorted = (/** @type {string} */ name) => times.map((turn) => turn[name]).sort((a, b) => a - b);
const median = (/** @type {string} */ name) => sorted(name)[turns >> 1];
for (const name of Object.keys(times[0])) {
  const [least, most] = [sorted(name)[0], sorted(name)[turns - 1]].map(Math.round);
  const ratio = (median(name) / median('boot')).toFixed(2);
  console.log(`${name}: ${median(name).toFixed(0)} ms (${least} to ${most}), ${ratio} times the boot`);
}
