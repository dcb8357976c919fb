import assert from 'node:assert/strict';
import {after, before, describe, it} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {codeInDocs, needPackage} from '../support/tools.js';
import {allFrames, allMoments, assertDrawn, awkwardKeys, bakeFixture, layOut, placeOf} from './fixture.js';
import {drawInBrowser} from './web_scene.js';

const engine = needPackage('phaser');

describe('Phaser', () => {
  const baked = bakeFixture(['--format', 'phaser', '--format', 'aseprite'], awkwardKeys);
  const lines = ['Phaser', 'Aseprite JSON'].map((heading) => codeInDocs('engines.md', heading));
  const docs = `${lines.join('')}\nexport {Battle, loadPage};`;
  const site = {module: 'phaser.js', engine, docs, assets: baked.folder};
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  for (const renderer of ['WEBGL', 'CANVAS']) {
    it(`draws every frame, and each moment of every animation, with ${renderer}`, async (t) => {
      const scene = layOut([...allFrames(baked.atlas), ...allMoments(baked.atlas)]);
      const {image, mounts, muzzles} = await drawInBrowser(t, browser, site, {...scene, renderer});
      assertDrawn(image, scene, baked);
      assert.deepEqual(
        mounts.map((mount) => mount && [mount.x, mount.y]),
        scene.shots.map(({sprite, cell}) => sprite.mounts?.[cell.heading] ?? null),
      );
      assert.deepEqual(muzzles, scene.shots.map((shot) => placeOf(shot, 'points', 'muzzle')));
    });
  }

  it('plays at the same pace in 3.70, which adds the time of a frame to that of the rate', async (t) => {
    const scene = layOut(allMoments(baked.atlas));
    const older = {...site, engine: needPackage('phaser-3.70')};
    assertDrawn((await drawInBrowser(t, browser, older, {...scene, renderer: 'WEBGL'})).image, scene, baked);
  });

  it('plays the tags of the Aseprite export', async (t) => {
    const scene = layOut(allMoments(baked.atlas));
    const plan = {...scene, renderer: 'WEBGL', asepritePages: baked.pages.length};
    assertDrawn((await drawInBrowser(t, browser, site, plan)).image, scene, baked);
  });
});
