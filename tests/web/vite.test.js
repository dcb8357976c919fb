// The Vite plugin, from the tarball.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, before, describe, it} from 'node:test';

import {launchBrowser, withPage} from '../support/browser.js';
import {groundFiles} from '../support/ground.js';
import {codeInDocs, sourceDir, spritekiln, writeFiles} from '../support/tools.js';
import {filmWalk} from '../support/video.js';
import {hosts, viteBuild} from './hosts.js';
import {copyExample, lendPackages, userDir} from './installed.js';
import {bakeNatively} from './native.js';
import {digestBake, digestStaged} from './pages/digest.js';

lendPackages('vite', 'phaser');
const page = (body = '') => `<link rel="icon" href="data:,"><body>${body}<script type="module" src="/main.js"></script>`;
const config = (options, rest = '') =>
  `import spritekiln from 'spritekiln/vite';\nexport default {plugins: [spritekiln(${options})], ${rest}};`;
const box = (size) => `local size = ${size}\nreturn {size = {size, size}, draw = function(c) c:fill("red") end}`;

const digestFile = path.join(sourceDir, 'tests/web/pages/digest.js');
const digestModule = fs.readFileSync(digestFile, 'utf8').replace(/^const crypto.*/m, '');

function makeApp(name, files) {
  const root = path.join(userDir, name);
  writeFiles(root, {'index.html': page(), 'vite.config.js': config(''), ...files});
  return root;
}

describe('the Vite plugin', () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  const skirmish = copyExample('skirmish');

  for (const [ship, modules] of Object.entries({frames: ['runtime'], programs: ['runtime'], atlas: []})) {
    it(`ships ${ship} that give the command's art, at once, in stages and on a second visit`, async (t) => {
      const root = makeApp(ship, {
        'vite.config.js': config(JSON.stringify({project: skirmish, ship}), "base: './', cacheDir: '../cache'"),
        'digest.js': digestModule,
        'main.js': `import {toCanvas} from 'spritekiln';
          import {loadArt} from 'virtual:spritekiln';
          import {digestBake, digestStaged} from './digest.js';
          globalThis.boot = async (options) => {
            const art = await loadArt(options);
            await art.rest;
            toCanvas(art.pages[0]);
            return [art.cached, art.warnings, await (options?.first ? digestStaged : digestBake)(art)];
          };`,
      });
      const native = bakeNatively();
      await withPage(browser, await hosts.built(t, root), async (tab) => {
        const boot = (options) => tab.evaluate((given) => globalThis.boot(given), options);
        assert.deepEqual(await boot(), [false, [], await digestBake(native)]);
        assert.deepEqual(await boot({first: ['isles', 'tank'], worker: true}), [false, [], await digestStaged(native)]);
        if (ship === 'atlas') return;
        let again;
        do again = await boot();
        while (!again[0] && (await tab.waitForTimeout(1000), true));
        assert.deepEqual(again, [true, [], await digestBake(native)]);
      });
      const shipped = fs.readdirSync(path.join(root, 'dist/assets')).map((name) => name.replace(/-[\w-]{8}\./, '.'));
      assert.deepEqual(shipped.sort(), ['art.bin', 'index.js', ...modules.map((name) => `${name}.wasm`)]);
    });
  }

  it("ships a video's frames once the command has made them, with points and textures", async (t) => {
    const manifest = {
      sprites: [{key: 'pip', file: 'walk.mp4', points: {eye: [20, 20]}, hitboxes: {body: 'body'}}],
      terrains: [{key: 'soil', texture: 'dirt.png'}, {key: 'lawn', texture: 'grass.png', on: 'soil'}],
      maps: [{key: 'yard', legend: {'.': 'soil', '#': 'lawn'}, grid: ['...', '.#.']}],
    };
    const root = makeApp('filmed', {
      'digest.js': digestModule,
      'main.js': `import {loadArt} from 'virtual:spritekiln';
        import {digestBake} from './digest.js';
        globalThis.boot = () => loadArt().then(digestBake);`,
    });
    const art = path.join(root, 'art');
    writeFiles(art, {...groundFiles, 'manifest.json': JSON.stringify(manifest)});
    filmWalk(path.join(art, 'walk.mp4'));
    const early = viteBuild(root);
    assert.match(early.stdout + early.stderr, /walk\.mp4.*spritekiln bake/s);
    const native = await digestBake(bakeNatively(art));
    await withPage(browser, await hosts.built(t, root), async (tab) => {
      assert.deepEqual(await tab.evaluate(() => globalThis.boot()), native);
    });
  });

  it("runs the manual's lines on a new project", async (t) => {
    const root = makeApp('manual', {
      'index.html': page('<canvas></canvas><canvas></canvas>'),
      'vite.config.js': codeInDocs('vite.md', 'Setting it up'),
      'main.js': codeInDocs('vite.md', 'Loading the art'),
    });
    spritekiln('init', path.join(root, 'art'));
    const isDrawn = () => new Set([...globalThis.document.querySelectorAll('canvas')].map((each) => each.toDataURL())).size > 1;
    await withPage(browser, await hosts.built(t, root), (tab) => tab.waitForFunction(isDrawn));
  });

  it('fails the build on a fault, with its place, and refuses a link out of the project', () => {
    const root = makeApp('faulty', {'main.js': "import 'virtual:spritekiln';", 'art/programs/box.lua': box('1 +')});
    assert.match(viteBuild(root).stderr, /programs\/box\.lua:2: .*near 'return'/);
    writeFiles(root, {'art/programs/box.lua': box('require "secret"'), 'secret.lua': 'return 3'});
    fs.symlinkSync('../secret.lua', path.join(root, 'art/secret.lua'));
    assert.match(viteBuild(root).stderr, /leads outside the project's folder/);
    fs.rmSync(path.join(root, 'art'), {recursive: true});
    assert.match(viteBuild(root).stderr, /no such folder.*spritekiln init/);
  });

  it("logs a program's prints", () => {
    const root = makeApp('prints', {'main.js': "import 'virtual:spritekiln';", 'art/programs/box.lua': `print "hello"\n${box(2)}`});
    assert.match(viteBuild(root).stdout, /\[spritekiln\] print: programs\/box\.lua:1: \[box\] hello/);
  });

  it('reloads the art on each save, with a fault in the overlay', async (t) => {
    const root = makeApp('saves', {
      'art/programs/box.lua': box('require "parts.size"'),
      'art/parts/size.lua': 'return 3',
      'vite.config.js': config("{programs: {dot: {size: [1, 1], draw: (c) => c.fill('red')}}}"),
      'main.js': `import {loadArt} from 'virtual:spritekiln';
        loadArt().then(({atlas}) => document.body.append(Object.entries(atlas.sprites).map(([key, {w}]) => key + w).join()));`,
    });
    await withPage(browser, await hosts['in development'](t, root), async (tab) => {
      const shows = (text) => tab.locator('body', {hasText: new RegExp(`^\\s*${text}$`)}).waitFor();
      await shows('box3,dot1');
      writeFiles(root, {'art/parts/size.lua': 'return 5'});
      await shows('box5,dot1');
      writeFiles(root, {'art/parts/size.lua': '-- <b>half saved\nreturn return'});
      const overlay = tab.locator('vite-error-overlay');
      await overlay.locator('.message', {hasText: 'parts/size.lua:2'}).waitFor();
      assert.match(await overlay.locator('.frame').innerText(), /<b>half saved\n> +2 \| return return/);
      writeFiles(root, {'art/parts/size.lua': 'return 5'});
      await overlay.waitFor({state: 'detached'});
      writeFiles(root, {'art/programs/crate.lua': box(2)});
      await shows('box5,crate2,dot1');
      writeFiles(root, {'art/manifest.json': '{"sprites": [{"key": "crate", "ss": 2}]}'});
      await shows('box5,crate4,dot1');
    });
  });

  const drums = copyExample('phaser');
  for (const [how, host] of Object.entries(hosts)) {
    it(`gives the Phaser example, ${how}, a tank that drives and fires`, async (t) => {
      await withPage(browser, await host(t, drums), async (tab) => {
        await tab.locator('output', {hasText: /[1-9]/}).waitFor();
        await tab.evaluate(() => {
          const {start} = globalThis.AudioBufferSourceNode.prototype;
          globalThis.AudioBufferSourceNode.prototype.start = function (...given) {
            globalThis.heard ||= this.buffer.getChannelData(0).some((sample) => sample > 0.1);
            start.apply(this, given);
          };
        });
        const picture = () => tab.locator('canvas').screenshot();
        const parked = await picture();
        await tab.keyboard.press('ArrowUp', {delay: 300});
        assert.notDeepEqual(await picture(), parked);
        await tab.keyboard.press('Space', {delay: 100});
        await tab.waitForFunction(() => globalThis.heard);
      });
    });
  }
});
