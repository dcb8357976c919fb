// The studio's first screen with 75 sprites and with 7,500, and scrolling through the latter: `node bench/studio.js`.
// The sprites are the skirmish example's programs in turn, at up to 8 headings, in four teams.
import fs from 'node:fs';
import path from 'node:path';

import {launchChromium, quantile, serveStudio, work} from './studio_support.js';

const rounds = 9;
const example = 'examples/skirmish';

/**
 * Gives the address of a studio that has finished baking.
 * @param {number} count
 */
async function start(count) {
  const folder = path.join(work, String(count));
  fs.cpSync(path.join(example, 'parts'), path.join(folder, 'parts'), {recursive: true});
  fs.cpSync(path.join(example, 'programs'), path.join(folder, 'art'), {recursive: true});
  const programs = fs.readdirSync(path.join(folder, 'art')).filter((name) => !name.startsWith('terrain.'));
  const sprites = Array.from({length: count}, (_, index) => {
    const program = `art/${programs[index % programs.length]}`;
    const turns = fs.readFileSync(path.join(folder, program), 'utf8').includes('headings');
    return {key: `unit-${index}`, program, headings: turns ? 8 : 1};
  });
  const {teams} = JSON.parse(fs.readFileSync(path.join(example, 'manifest.json'), 'utf8'));
  fs.writeFileSync(path.join(folder, 'manifest.json'), JSON.stringify({teams, sprites}));
  const url = await serveStudio(folder);
  console.log(`${count} sprites are baked`);
  return url;
}

/**
 * Runs in the page, and gives the milliseconds from its navigation until every tile has its picture.
 * @returns {Promise<number>}
 */
const untilPainted = () =>
  new Promise(function look(resolve) {
    const tiles = [...globalThis.document.querySelectorAll('.tile')];
    if (tiles.length > 0 && tiles.every((tile) => tile.querySelector('canvas')?.width)) resolve(performance.now());
    else globalThis.requestAnimationFrame(() => look(resolve));
  });

/**
 * Runs in the page: scrolls by `stride` pixels on each of 300 frames, and gives each one's milliseconds.
 * @param {HTMLElement} grid
 * @param {number} stride
 */
async function scroll(grid, stride) {
  /** @type {number[]} */
  const times = [];
  while (times.length <= 300) {
    times.push(await new Promise(globalThis.requestAnimationFrame));
    grid.scrollTop += stride;
  }
  return times.slice(1).map((time, index) => time - times[index]);
}

const browser = await launchChromium();
try {
  const urls = [await start(75), await start(7500)];
  /** @param {string} url */
  const open = async (url) => {
    const page = await browser.newPage({viewport: {width: 1280, height: 720}});
    await page.goto(url, {waitUntil: 'commit'});
    return {page, time: await page.evaluate(untilPainted)};
  };
  /** @type {number[][]} */
  const times = [[], []];
  for (let turn = 0; turn < 2 * rounds; ++turn) {
    const {page, time} = await open(urls[turn % 2]);
    times[turn % 2].push(time);
    await page.close();
  }
  const [few, many] = times.map((each) => quantile(each, 0.5));
  console.log(
    `first screen: ${few.toFixed(0)} ms for 75, ${many.toFixed(0)} ms for 7,500: ${(many / few).toFixed(2)} times`,
  );

  const {page} = await open(urls[1]);
  // The page's own CPU time, which other programs disturb less than the time on the clock.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', {timeDomain: 'threadTicks'});
  const cpu = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({name}) => name === 'TaskDuration')?.value ?? NaN;
  for (const stride of [0, 20, 100]) {
    const before = await cpu();
    const frames = await page.locator('.grid').evaluate(scroll, stride);
    const spent = (1000 * ((await cpu()) - before)) / frames.length;
    const [median, slow] = [0.5, 0.95].map((share) => quantile(frames, share).toFixed(1));
    console.log(
      `scrolling ${stride} px a frame: ${spent.toFixed(1)} ms of CPU a frame, and on the clock ${median} ms, ` +
        `or ${slow} at the 95th percentile; ${await page.locator('.tile').count()} tiles`,
    );
  }
} finally {
  await browser.close();
}
