// A page that can import the built package and fetch the example project.
import fs from 'node:fs';
import path from 'node:path';

import {serve, withPage} from '../support/browser.js';
import {sourceDir, tempDir, writeFiles} from '../support/tools.js';
import {exampleDir, packageDir} from './package.js';

/** Gives what `use` makes of the page. `folders` are served too, as `serve` takes them. */
export async function withSite(t, browser, folders, use) {
  const root = tempDir();
  const imports = {
    spritekiln: '/spritekiln/index.js',
    phaser: '/modules/phaser/dist/phaser.esm.js',
    'pixi.js': '/modules/pixi.js/dist/pixi.mjs',
  };
  writeFiles(root, {
    'index.html': `<!doctype html><script type="importmap">${JSON.stringify({imports})}</script><body>`,
  });
  const url = await serve(t, {
    '/': root,
    '/spritekiln/': path.join(packageDir, 'dist'),
    '/example/': exampleDir,
    '/modules/': fs.realpathSync(path.join(sourceDir, 'node_modules')),
    '/pages/': path.join(sourceDir, 'tests/web/pages'),
    ...folders,
  });
  return withPage(browser, url, use);
}
