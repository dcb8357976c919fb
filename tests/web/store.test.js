// What a browser fetches for a bake, and what it keeps of one.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, before, describe, it} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {tempDir, writeFiles} from '../support/tools.js';
import {bakeNatively} from './native.js';
import {exampleDir, exampleLua, packageDir} from './package.js';
import {digestBake, digestStaged} from './pages/digest.js';
import {withSite} from './site.js';

const box = (size) => `return {size = {${size}, 4}, draw = function(c) c:fill("red") end}`;
const small = {programs: {box: box(4)}, manifest: {sounds: [{key: 'click', preset: 'click'}]}};

/** Reloads the page and bakes. Gives the calls that the modules got, the files fetched, and a digest of the result. */
async function visit(page, options, {digest = 'digestBake', prepare = () => {}} = {}) {
  await page.reload();
  await page.evaluate(prepare);
  return page.evaluate(
    async ([given, digestName]) => {
      const {Door} = await import('/spritekiln/wasm/door.js');
      const calls = new Set();
      const {call} = Door.prototype;
      Door.prototype.call = function (name, topics) {
        calls.add(name);
        return call.call(this, name, topics);
      };
      const baked = await (await import('spritekiln')).bake(given);
      await baked.rest;
      return {
        cached: baked.cached,
        warnings: baked.warnings.map(({message}) => message),
        digest: await (await import('/pages/digest.js'))[digestName](baked),
        made: [...calls].filter((name) => !/hash|checksum/.test(name)),
        modules: performance.getEntriesByType('resource').flatMap(({name}) => name.match(/\w+(\.wasm|-text\.js)$/)?.[0] ?? []),
      };
    },
    [options, digest],
  );
}

const inStore = (page, name, ...values) =>
  page.evaluate(async ([call, given]) => (await import('/pages/store.js'))[call](...given), [name, values]);

describe('in a browser', () => {
  let browser;
  before(async () => (browser = await launchBrowser({webGl: false})));
  after(() => browser.close());
  const example = {url: '/example/manifest.json', files: exampleLua(['programs'])};

  it('a game with no raw sheet never fetches the second module, and one with a sheet does', (t) =>
    withSite(t, browser, {}, async (page) => {
      const manifest = JSON.parse(fs.readFileSync(path.join(exampleDir, 'manifest.json')));
      const drawn = await visit(page, {...example, manifest: {...manifest, sprites: [], species: []}});
      assert.deepEqual([drawn.modules, drawn.warnings], [['runtime.wasm'], []]);
      const unpainted = await visit(page, {...small, manifest: {sprites: [{key: 'box', file: 'box.png'}]}});
      assert.deepEqual([unpainted.modules, unpainted.warnings.length], [['runtime.wasm'], 1]);
      assert.deepEqual((await visit(page, example)).modules, ['runtime.wasm', 'sheets.wasm']);
    }));

  it('a module whose file is not served comes from its text, and with neither, the drawings stay', async (t) => {
    const moved = tempDir();
    fs.cpSync(path.join(packageDir, 'dist'), moved, {recursive: true});
    // What a server that answers every path with the game's page would send.
    writeFiles(moved, {'wasm/runtime.wasm': '<!doctype html>', 'wasm/sheets.wasm': '', 'wasm/sheets-text.js': ''});
    await withSite(t, browser, {'/spritekiln/': moved}, async (page) => {
      const {warnings, modules} = await visit(page, example);
      assert.ok(modules.includes('runtime-text.js'));
      assert.equal(warnings.length, 3);
      assert.match(warnings[0], /^sheets\/factory\.png: .*needs sheets\.wasm.*drawing stays/);
      await page.waitForTimeout(300);
      assert.ok((await inStore(page, 'storedKeys')).length === 0, 'art that stood in was kept');
    });
  });

  for (const first of [undefined, ['delta', 'tank']]) {
    it(`a second visit bakes nothing, and has the command's art${first ? ', after a staged bake' : ''}`, (t) =>
      withSite(t, browser, {}, async (page) => {
        const digest = first ? 'digestStaged' : 'digestBake';
        const native = await (first ? digestStaged : digestBake)(bakeNatively());
        const one = await visit(page, {...example, first}, {digest});
        assert.deepEqual([one.cached, one.digest], [false, native]);
        await inStore(page, 'untilStored', 'maps/isles');
        const two = await visit(page, {...example, first}, {digest});
        assert.deepEqual([two.cached, two.made, two.modules, two.digest], [true, [], ['runtime.wasm'], native]);
      }));
  }

  it('a sound or a map that the first visit never read is made on the second', (t) =>
    withSite(t, browser, {}, async (page) => {
      await page.evaluate(async (given) => void (await (await import('spritekiln')).bake(given)), example);
      await inStore(page, 'untilStored');
      const {cached, made, digest} = await visit(page, example);
      assert.deepEqual([cached, made.sort()], [true, ['lay_out', 'map', 'plan', 'sound']]);
      assert.deepEqual(digest, await digestBake(bakeNatively()));
    }));

  it('a change to a fetched file, a program or an option is a miss', async (t) => {
    const art = tempDir();
    writeFiles(art, {'manifest.json': '{}', 'parts/size.lua': 'return 5'});
    const options = {url: '/art/manifest.json', programs: {box: box('require "parts.size"')}};
    await withSite(t, browser, {'/art/': art}, async (page) => {
      const seen = async (more) => {
        const {cached, digest} = await visit(page, {...options, ...more});
        return [cached, digest.pages[0].split(' ')[0]];
      };
      assert.deepEqual(await seen(), [false, '5x4']);
      await inStore(page, 'untilStored');
      assert.deepEqual(await seen(), [true, '5x4']);
      assert.deepEqual(await seen({cache: false}), [false, '5x4']);
      assert.deepEqual(await seen({pack: {upscale: 2}}), [false, '10x8']);
      assert.deepEqual(await seen({programs: {box: box(7)}}), [false, '7x4']);
      writeFiles(art, {'parts/size.lua': 'return 6'});
      assert.deepEqual(await seen(), [false, '6x4']);
    });
  });

  const damages = {
    'a changed pixel': async (part) => {
      const bytes = new Uint8Array(await part.blobs.at(-1).arrayBuffer());
      bytes[9] ^= 1;
      return {...part, blobs: [...part.blobs.slice(0, -1), new Blob([bytes])]};
    },
    'a short page': (part) => ({...part, blobs: part.blobs.map((blob) => blob.slice(0, -3))}),
    'changed text': (part) => ({...part, text: part.text.replace('box', 'fox')}),
    'something else altogether': () => 'hello',
    'a lost part': () => undefined,
  };
  it('a damaged store is only a miss, and is mended', (t) =>
    withSite(t, browser, {}, async (page) => {
      const {digest} = await visit(page, small);
      for (const [name, damage] of Object.entries(damages)) {
        await inStore(page, 'untilStored', 'sounds/click');
        assert.equal((await visit(page, small)).cached, true, name);
        await inStore(page, 'changePart', 'sounds/click');
        await page.evaluate(`import('/pages/store.js').then(({changePart}) => changePart('batch/0', ${damage}))`);
        const again = await visit(page, small);
        assert.deepEqual([again.cached, again.digest], [false, digest], name);
      }
    }));

  it('pixels that a game changed before they were stored are not taken for the bake', (t) =>
    withSite(t, browser, {}, async (page) => {
      await page.evaluate(async (given) => void (await (await import('spritekiln')).bake(given)).pages[0].data.fill(9), small);
      await inStore(page, 'untilStored');
      assert.deepEqual((await visit(page, small)).digest, (await visit(page, {...small, cache: false})).digest);
    }));

  const refusals = {
    forbidden: () => {
      Object.defineProperty(globalThis, 'indexedDB', {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    },
    full: () => {
      globalThis.IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    },
    'never answering': () => void (globalThis.IDBFactory.prototype.open = () => ({})),
  };
  for (const [name, refuse] of Object.entries(refusals)) {
    it(`a store that is ${name} is only a miss`, (t) =>
      withSite(t, browser, {}, async (page) => {
        const {digest} = await visit(page, {...small, cache: false});
        for (let turn = 0; turn < 2; ++turn) {
          const seen = await visit(page, small, {prepare: refuse});
          assert.deepEqual([seen.cached, seen.digest], [false, digest]);
          await page.waitForTimeout(100);
        }
      }));
  }

  it('only the eight latest bakes are kept', (t) =>
    withSite(t, browser, {}, async (page) => {
      for (let size = 1; size <= 10; ++size) {
        await visit(page, {programs: {box: box(size)}, manifest: {sounds: [{key: `${size}`, preset: 'click'}]}});
        await inStore(page, 'untilStored', `sounds/${size}`);
      }
      const names = (await inStore(page, 'storedKeys')).map(([, name]) => name).filter((name) => name.startsWith('sounds/'));
      assert.deepEqual(names.map((name) => +name.slice(7)).sort((a, b) => a - b), [3, 4, 5, 6, 7, 8, 9, 10]);
    }));
});
