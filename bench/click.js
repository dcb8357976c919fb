// How long a click on a sheet takes to show its result in the studio: `node bench/click.js [SHEET]`.
// The default sheet is the manual's factory strip, enlarged and in two rows: 1.5 megapixels and 8 frames.
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';

import {launchChromium, quantile, serveStudio, work} from './studio_support.js';

const rounds = 15;

/** @param {import('playwright-core').Browser} browser */
async function defaultSheet(browser) {
  const page = await browser.newPage();
  const strip = `data:image/png;base64,${fs.readFileSync('docs/images/clean-before.png', 'base64')}`;
  const sheet = await page.evaluate(async (src) => {
    const image = Object.assign(new globalThis.Image(), {src});
    await image.decode();
    const canvas = globalThis.document.createElement('canvas');
    const [width, height] = [image.width, image.height].map((side) => Math.round(1.66 * side));
    Object.assign(canvas, {width, height: 2 * height});
    for (const top of [0, height]) canvas.getContext('2d')?.drawImage(image, 0, top, width, height);
    return canvas.toDataURL();
  }, strip);
  await page.close();
  return Buffer.from(sheet.split(',')[1], 'base64');
}

/**
 * Runs in the page. Gives the milliseconds from the next release of the mouse until the screen's frame after the one
 * that has both the new matte and the timeline's new frames.
 * @returns {Promise<number>}
 */
function untilShown() {
  const {document, requestAnimationFrame} = globalThis;
  const look = () => [document.querySelector('.matte')?.getAttribute('data-name'), document.querySelector('.cel')];
  const before = look();
  return new Promise((resolve) => {
    /** @param {number} start */
    const wait = (start) =>
      look().every((each, at) => each !== before[at])
        ? requestAnimationFrame(() => resolve(performance.now() - start))
        : requestAnimationFrame(() => wait(start));
    document.addEventListener('pointerup', ({timeStamp}) => wait(timeStamp), {once: true, capture: true});
  });
}

/**
 * Runs in the page. Gives a place on the screen that lies well within what is now art, another for each round.
 * @param {HTMLCanvasElement} matte
 * @param {number} round
 */
function placeInArt(matte, round) {
  const {width, height} = matte;
  const data = matte.getContext('2d')?.getImageData(0, 0, width, height).data ?? [];
  const box = matte.getBoundingClientRect();
  for (let at = 104_729 * (round + 1); ; at += 7919) {
    const pixel = at % (width * height);
    if (![0, -3, 3, -3 * width, 3 * width].every((near) => data[4 * (pixel + near) + 3] === 255)) continue;
    const zoom = box.width / width;
    return [box.x + ((pixel % width) + 0.5) * zoom, box.y + (Math.floor(pixel / width) + 0.5) * zoom];
  }
}

const browser = await launchChromium();
try {
  const sheet = process.argv[2] ? fs.readFileSync(process.argv[2]) : await defaultSheet(browser);
  for (const company of ['alone', 'in the skirmish example']) {
    const folder = path.join(work, company);
    if (company === 'alone') fs.mkdirSync(folder);
    else fs.cpSync('examples/skirmish', folder, {recursive: true});
    const file = path.join(folder, 'manifest.json');
    const manifest = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {sprites: []};
    manifest.sprites.push({key: 'clicked', file: 'clicked.png', height: 64});
    fs.writeFileSync(file, JSON.stringify(manifest));
    fs.writeFileSync(path.join(folder, 'clicked.png'), sheet);

    const page = await browser.newPage({viewport: {width: 1366, height: 768}});
    await page.goto(`${await serveStudio(folder)}#sprites?key=clicked&mode=sheet`);
    const matte = page.locator('.matte[data-name]');
    const pixels = await matte.evaluate((/** @type {HTMLCanvasElement} */ {width, height}) => width * height);
    /** @type {number[]} */
    const times = [];
    for (let round = 0; round < rounds; ++round) {
      const [x, y] = await matte.evaluate(placeInArt, round);
      await page.mouse.move(x, y);
      await page.waitForTimeout(500);
      times.push((await Promise.all([page.evaluate(untilShown), page.mouse.click(x, y, {delay: 50})]))[0]);
    }
    const [median, most] = [0.5, 1].map((share) => quantile(times, share).toFixed(0));
    console.log(`${(pixels / 1e6).toFixed(2)} megapixels, ${company}: ${median} ms, and at most ${most} ms`);
    await page.close();
  }
} finally {
  await browser.close();
}
