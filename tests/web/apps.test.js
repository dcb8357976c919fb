// Games that install the tarball: built or served by Vite, checked by TypeScript, and run in Chromium.
import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import path from 'node:path';
import process from 'node:process';
import {after, before, describe, it} from 'node:test';

import {launchBrowser, withPage} from '../support/browser.js';
import {decodePng} from '../support/png.js';
import {codeInDocs, run, sourceDir, writeFiles} from '../support/tools.js';
import {hosts} from './hosts.js';
import {copyExample, lendPackages, userDir} from './installed.js';
import {nativeHashes, orcFile, sha256} from './portrait-cases.js';

lendPackages('vite', 'react', 'react-dom', '@types/react');

describe('from the tarball', () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  const [roster, skirmish] = ['react', 'web', 'skirmish'].map(copyExample);

  for (const [how, host] of Object.entries(hosts)) {
    it(`the React roster, ${how}, shows the command's faces and bakes each once`, async (t) => {
      await withPage(browser, 'about:blank', async (page) => {
        // Each data URL is encoded once, and StrictMode renders twice in development.
        await page.addInitScript(() => {
          const {btoa} = globalThis;
          globalThis.encoded = 0;
          globalThis.btoa = (text) => ((globalThis.encoded += text.startsWith('\x89PNG')), btoa(text));
        });
        await page.goto(await host(t, roster));
        const faces = page.locator('img[src^="data:image/png"]');
        await faces.nth(20).waitFor();
        const card = page.locator('li', {hasText: 'Thokk'});
        const shown = async () => {
          const source = await card.locator('img').getAttribute('src');
          return [sha256(decodePng(Buffer.from(source.split(',')[1], 'base64')).data)];
        };
        const flags = ['--variance', '1', '--size', '144'];
        assert.deepEqual(await shown(), nativeHashes(orcFile, ['Thokk'], ...flags));
        await card.getByText('Champion').click();
        assert.deepEqual(await shown(), nativeHashes(orcFile, ['Thokk'], ...flags, '--champion'));
        assert.equal(await page.evaluate(() => globalThis.encoded), 22);
        const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({name}) => name));
        assert.equal(fetched.filter((name) => name.endsWith('/fox.png')).length, 1);
        assert.deepEqual(
          fetched.filter((name) => /runtime|sheets/.test(name)),
          [],
        );
      });
    });

    it(`the skirmish, ${how}, bakes at boot and is fought with sound`, async (t) => {
      await withPage(browser, await host(t, skirmish), async (page) => {
        await page.getByText(/^Baked [\d,]+ cells, \d+ sounds and 2 maps/).waitFor();
        await page.evaluate(() => {
          const {start} = globalThis.AudioBufferSourceNode.prototype;
          globalThis.AudioBufferSourceNode.prototype.start = function () {
            globalThis.heard ||= this.buffer.getChannelData(0).some((sample) => sample > 0.1);
            start.call(this);
          };
          // A quarter of a second passes on each frame.
          const request = globalThis.requestAnimationFrame;
          let ahead = 0;
          globalThis.requestAnimationFrame = (frame) => request((now) => frame(now + (ahead += 250)));
        });
        const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
        const first = await picture();
        await page.getByRole('button', {name: 'Sound'}).click();
        await page.locator('output', {hasText: /[1-9]/}).first().waitFor();
        await page.waitForFunction(() => globalThis.heard);
        assert.notEqual(await picture(), first);
      });
    });

    it(`a game's own worker, ${how}, bakes with no configuration`, async (t) => {
      const root = path.join(userDir, 'worker');
      writeFiles(root, {
        'index.html': '<link rel="icon" href="data:,"><body><script type="module" src="/main.js"></script>',
        'main.js': `const worker = new Worker(new URL('./worker.js', import.meta.url), {type: 'module'});
          worker.onmessage = ({data}) => document.body.append(data);`,
        'worker.js': `import {bake} from 'spritekiln';
          bake({programs: {box: {size: [5, 7], draw: (c) => c.fill('red')}}})
            .then((baked) => postMessage('high ' + baked.cell('box').h), (error) => postMessage(error.message));`,
      });
      const said = await withPage(browser, await host(t, root), (page) =>
        page.locator('body', {hasText: /\w/}).innerText(),
      );
      assert.equal(said, 'high 7');
    });
  }

  it("the manual's first program runs as it says", () => {
    writeFiles(userDir, {'manual.js': codeInDocs('web.md', 'Programs in JavaScript')});
    const {stdout, stderr} = run(process.execPath, ['manual.js'], {cwd: userDir});
    assert.equal(stdout, '14 10\n', stderr);
  });

  it('the types fit the manual, and refuse a mistake', () => {
    const sections = {
      'web.md': ['Baking at boot', 'The first scene', 'Programs in JavaScript', 'Cleaning'],
      'vite.md': ['Setting it up', 'Loading the art'],
      'react.md': ['React', 'Without React'],
    };
    const samples = Object.entries(sections).flatMap(([page, headings]) =>
      headings.map((each) => codeInDocs(page, each)),
    );
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: 'es2022',
      module: 'nodenext',
      jsx: 'react-jsx',
      types: [],
      skipLibCheck: true,
    };
    writeFiles(path.join(userDir, 'typed'), {
      ...Object.fromEntries(samples.map((code, at) => [`sample-${at}.tsx`, code])),
      'mistake.ts': `import {bake} from 'spritekiln';\nawait bake({worker: 'yes'});`,
      'vite.d.ts': '/// <reference types="vite/client" />',
      'tsconfig.json': JSON.stringify({compilerOptions}),
    });
    const {stdout} = run(path.join(sourceDir, 'node_modules/.bin/tsc'), [], {cwd: path.join(userDir, 'typed')});
    assert.match(stdout, /^mistake\.ts\(2,\d+\): error TS2322: .*\n$/);
  });
});
