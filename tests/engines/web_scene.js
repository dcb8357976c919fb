import {Buffer} from 'node:buffer';
import {fileURLToPath} from 'node:url';

import {serve, withPage} from '../support/browser.js';
import {decodePng} from '../support/png.js';
import {tempDir, writeFiles} from '../support/tools.js';

/**
 * Has a module of `pages/` draw `scene`, and gives its `image` with whatever else it returns. The module finds the
 * atlas under `assets/`, the engine's package under `engine/`, and the lines from the docs in `docs.js`.
 */
export async function drawInBrowser(t, browser, {module, engine, docs, assets}, scene) {
  const site = tempDir();
  const imports = {'pixi.js': '/engine/dist/pixi.mjs', phaser: '/engine/dist/phaser.esm.js', docs: '/docs.js'};
  writeFiles(site, {
    'index.html': `<!doctype html><script type="importmap">${JSON.stringify({imports})}</script><body>`,
    'docs.js': docs,
  });
  const pages = fileURLToPath(new URL('pages', import.meta.url));
  const url = await serve(t, {'/': site, '/assets/': assets, '/engine/': engine, '/pages/': pages});
  const shots = scene.shots.map(({frame, animation, time, x, y}) => ({frame, animation, time, x, y}));
  const {picture, ...rest} = await withPage(browser, url, (page) =>
    page.evaluate(async ([name, plan]) => (await import(`/pages/${name}`)).draw(plan), [module, {...scene, shots}]),
  );
  return {image: decodePng(Buffer.from(picture.split(',')[1], 'base64')), ...rest};
}
