// Runs `spritekiln studio` on small projects, for the tests in this folder.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import {setTimeout as sleep} from 'node:timers/promises';

import {encodePng} from '../support/png.js';
import {command, tempDir, writeFiles} from '../support/tools.js';

/** Tries an assertion until it holds. */
export async function eventually(check) {
  for (const deadline = Date.now() + 30_000; ; await sleep(40)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** A PNG whose pixels `paint` gives as [r, g, b, a], or as nothing where it is clear. */
export function picture(width, height, paint) {
  const data = Buffer.alloc(4 * width * height);
  for (let at = 0; at < width * height; ++at) data.set(paint(at % width, Math.floor(at / width)) || [], 4 * at);
  return encodePng({width, height, data});
}

/** Four frames of 20 by 20: a hut with a lamp that moves along its roof, and one that blinks by its door. */
export const hutSheet = picture(80, 20, (column, y) => {
  const [frame, x] = [Math.floor(column / 20), column % 20];
  if (x < 2 || x >= 18 || y < 2 || y >= 18) return undefined;
  if (y >= 4 && y < 6 && x >= 4 + 3 * frame && x < 6 + 3 * frame) return [251, 242, 54, 255];
  if (y >= 14 && y < 16 && x >= 9 && x < 11 && frame === 1) return [172, 50, 50, 255];
  return x === 2 || x === 17 || y === 2 || y === 17 ? [34, 32, 52, 255] : [143, 86, 59, 255];
});

export const block = (ink, more = '') =>
  `return {\n  size = { 8, 12 }, ${more}\n  draw = function(c)\n` +
  `    c:rect(1, 1, 6, 10, "${ink}"):outline()\n  end,\n}\n`;

/** Serves a new project made of `files` until the test `t` ends. */
export async function openStudio(t, files, folder = tempDir(), options = []) {
  writeFiles(folder, files);
  const child = spawn(command, ['studio', folder, '--json', ...options], {stdio: ['ignore', 'pipe', 'pipe']});
  let messages = '';
  child.stderr.on('data', (text) => (messages += text));
  let stopped = false;
  t.after(() => assert.ok(stopped || child.kill(), `the studio ended by itself:\n${messages}`));
  const [line] = await once(readline.createInterface(child.stdout), 'line');
  const {url} = JSON.parse(line);
  const {origin, port, searchParams} = new URL(url);
  const api = async (route) => (await fetch(`${origin}/api/${route}`)).json();
  await eventually(async () => assert.ok((await api('project')).version > 0));
  return {
    folder,
    url,
    origin,
    port,
    api,
    token: searchParams.get('token'),
    read: (name = 'manifest.json') => fs.readFileSync(path.join(folder, name), 'utf8'),
    write: (more) => writeFiles(folder, more),
    /** One of `sprites`, from a manifest with no comments. */
    entry: (index = 0) => JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json'), 'utf8')).sprites[index],
    async stop() {
      stopped = child.kill();
      await once(child, 'exit');
    },
  };
}

/** The distinct opaque colours on a canvas, and its size. */
export const canvasOf = (locator) =>
  locator.evaluate((canvas) => {
    const {width, height} = canvas;
    const {data} = canvas.getContext('2d', {willReadFrequently: true}).getImageData(0, 0, width, height);
    const colors = [];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] === 255)
        colors.push(`#${[...data.slice(at, at + 3)].map((v) => v.toString(16).padStart(2, '0')).join('')}`);
    }
    return {
      width,
      colors: [...new Set(colors)],
      pixels: canvas.toDataURL(),
      zoom: canvas.getBoundingClientRect().width / width,
    };
  });

export const hasColor = (locator, color) =>
  eventually(async () => assert.ok((await canvasOf(locator)).colors.includes(color)));

/** Waits until an image has loaded, and gives its own width. */
export const widthOf = (locator) =>
  eventually(async () => {
    const width = await locator.evaluate((image) => image.complete && image.naturalWidth);
    assert.ok(width > 0);
    return width;
  });

export const textsAre = (locator, texts) =>
  eventually(async () => assert.deepEqual(await locator.allTextContents(), texts));
