import assert from 'node:assert/strict';
import {after, before, describe, it} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {encodePng, pixelAt} from '../support/png.js';
import {exampleLua, kiln} from './package.js';
import {withSite} from './site.js';

describe('a page', () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  it('does not grow its memory over 1,000 bakes and 1,000 failed ones', async (t) => {
    const data = Uint8Array.from({length: 4 * 64}, (_, at) => (at % 32 < 16 ? 255 : 0));
    const sheet = [...encodePng({width: 8, height: 8, data})];
    const memory = await withSite(t, browser, {}, (page) =>
      page.evaluate(async (bytes) => (await import('/pages/memory.js')).bakeOften(1000, bytes), sheet),
    );
    assert.equal(memory.before.length, 2);
    assert.deepEqual(memory.after, memory.before);
    assert.deepEqual(...[memory.after, memory.first].map((memories) => memories.map(({size}) => size)));
  });

  const project = {
    manifest: {
      teams: [
        {name: 'blue', color: '#3f6fe0'},
        {name: 'red', color: '#d03b3b'},
      ],
      sounds: [{key: 'click', preset: 'click'}],
    },
    files: exampleLua(['parts']),
    programs: {tank: exampleLua()['programs/tank.lua']},
  };
  const extras = {canvas: {}, phaser: {animates: true, sounds: true}, pixi: {animates: true}};
  const staged = {...project, programs: {...project.programs, shell: exampleLua()['programs/shell.lua']}, first: ['shell']};
  const cases = Object.keys(extras).flatMap((painter) => [[painter, project], [painter, staged]]);
  for (const [painter, options] of cases) {
    const extra = extras[painter];
    it(`draws the cell that the lookup gives, with ${painter}${options.first ? ', from the rest' : ''}`, async (t) => {
      const baked = await kiln.bake(project);
      const cell = baked.cell('tank', {team: 'red', angle: 90});
      const {pivot} = baked.atlas.sprites.tank;
      const expected = {width: 64, data: Array.from({length: 4 * 64 * 64}, (_, at) => (at % 4 === 3 ? 255 : 0))};
      for (let at = 0; at < cell.w * cell.h; ++at) {
        const [x, y] = [at % cell.w, Math.floor(at / cell.w)];
        const pixel = pixelAt(baked.pages[cell.page], cell.x + x, cell.y + y);
        const place = (32 - pivot[1] + cell.oy + y) * 64 + 32 - pivot[0] + cell.ox + x;
        if (pixel[3] === 255) expected.data.splice(4 * place, 4, ...pixel);
      }
      const {pixels, ...rest} = await withSite(t, browser, {}, (page) =>
        page.evaluate(
          async (given) => (await import('/pages/engines.js')).draw(...given),
          [painter, options, 'tank/red/h6/0'],
        ),
      );
      assert.equal(pixels.filter((value, at) => value !== expected.data[at]).length, 0);
      assert.deepEqual(rest, extra);
    });
  }
});
