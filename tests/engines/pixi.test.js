import assert from 'node:assert/strict';
import {after, before, describe, it} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {codeInDocs, needPackage} from '../support/tools.js';
import {allFrames, allMoments, assertDrawn, awkwardKeys, bakeFixture, layOut} from './fixture.js';
import {drawInBrowser} from './web_scene.js';

const engine = needPackage('pixi.js');

describe('PixiJS', () => {
  const lines = `${codeInDocs('engines.md', 'PixiJS')}\nexport {animate};`;
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  async function check(t, baked, docs) {
    const scene = layOut([...allFrames(baked.atlas), ...allMoments(baked.atlas)]);
    const {image} = await drawInBrowser(t, browser, {module: 'pixi.js', engine, docs, assets: baked.folder}, scene);
    assertDrawn(image, scene, baked);
  }

  it('draws every frame, and each moment of every animation', async (t) => {
    await check(t, bakeFixture(['--format', 'pixi'], awkwardKeys), lines);
  });

  it('draws premultiplied pages', async (t) => {
    const baked = bakeFixture(['--format', 'pixi', '--premultiply']);
    assert.ok(baked.atlas.premultiplied);
    await check(t, baked, lines.replace('textureOptions = {', "$&alphaMode: 'premultiplied-alpha', "));
  });
});
