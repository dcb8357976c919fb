import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import {after, before, describe, it} from 'node:test';

import {hashOf, pinnedSheet} from '../matte/pinned_sheet.js';
import {launchBrowser} from '../support/browser.js';
import {readPng} from '../support/png.js';
import {sourceDir, spritekiln, tempDir} from '../support/tools.js';
import {bakeNatively} from './native.js';
import {exampleDir, exampleLua, kiln} from './package.js';
import {digestBake, digestImage} from './pages/digest.js';
import {withSite} from './site.js';

describe('WebAssembly gives the same as the command', () => {
  let browser;
  let expected;
  before(async () => {
    browser = await launchBrowser();
    expected = await digestBake(bakeNatively());
    assert.ok(expected.pages.length > 0 && expected.sounds.alarm && expected.maps.isles);
  });
  after(() => browser.close());

  for (const worker of [false, true]) {
    const where = worker ? 'in a worker' : 'on the calling thread';

    it(`for the example in Node, ${where}, reading the parts as they are required`, async () => {
      const url = path.join(exampleDir, 'manifest.json');
      assert.deepEqual(await digestBake(await kiln.bake({url, files: exampleLua(['programs']), worker})), expected);
    });

    it(`for the example in Chromium, ${where}`, async (t) => {
      const bakeInPage = async (options) => {
        const [{bake}, {digestBake}] = [await import('spritekiln'), await import('/pages/digest.js')];
        return digestBake(await bake(options));
      };
      const options = {url: 'example/manifest.json', files: exampleLua(), worker};
      assert.deepEqual(await withSite(t, browser, {}, (page) => page.evaluate(bakeInPage, options)), expected);
    });
  }

  it('for the example in a worker that the game started', async (t) => {
    const bakeInOwnWorker = (options) =>
      new Promise((resolve, reject) => {
        const worker = new globalThis.Worker('/pages/own-worker.js', {type: 'module'});
        worker.onmessage = ({data}) => (data.error ? reject(data.error) : resolve(data));
        worker.postMessage(options);
      });
    const options = {url: '/example/manifest.json', files: exampleLua()};
    assert.deepEqual(await withSite(t, browser, {}, (page) => page.evaluate(bakeInOwnWorker, options)), expected);
  });

  it('for the sheet that pins the matte', async () => {
    const {frames} = await kiln.clean(pinnedSheet(), {pitch: 1});
    assert.equal(`${hashOf(frames)}\n`, fs.readFileSync(path.join(sourceDir, 'tests/matte/pinned_hash.txt'), 'utf8'));
  });

  it('for a cleaned JPEG sheet, in Node and in Chromium', async (t) => {
    await withSite(t, browser, {}, async (page) => {
      const jpeg = await page.evaluate(async () =>
        (await import('/pages/jpeg.js')).toJpeg('/example/sheets/factory.png'),
      );
      const [sheet, strip] = ['sheet.jpg', 'strip.png'].map((name) => path.join(tempDir(), name));
      fs.writeFileSync(sheet, Buffer.from(jpeg));
      spritekiln('clean', sheet, '-o', strip, '--frames', '4', '--size', '48x48');
      const {width, data} = readPng(strip);
      const rowOf = (frame, y) => data.subarray(4 * (y * width + 48 * frame), 4 * (y * width + 48 * frame + 48));
      const frames = [0, 1, 2, 3].map((frame) => Buffer.concat(Array.from({length: 48}, (_, y) => rowOf(frame, y))));
      const native = await Promise.all(frames.map((frame) => digestImage({width: 48, height: 48, data: frame})));

      const options = {frames: 4, fw: 48, fh: 48};
      const inNode = await kiln.clean(Uint8Array.from(jpeg), options);
      assert.deepEqual(await Promise.all(inNode.frames.map(digestImage)), native);
      const inPage = await page.evaluate(
        async ([bytes, hints]) => {
          const [{clean}, {digestImage}] = [await import('spritekiln'), await import('/pages/digest.js')];
          return Promise.all((await clean(Uint8Array.from(bytes), hints)).frames.map(digestImage));
        },
        [jpeg, options],
      );
      assert.deepEqual(inPage, native);
    });
  });
});
