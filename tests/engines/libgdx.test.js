// libGDX itself is not run. `readAtlas` keeps the rules of its TextureAtlasData, and fails where that would guess.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {it} from 'node:test';

import {readPng} from '../support/png.js';
import {allFrames, allMoments, assertDrawn, bakeFixture, layOut, placeOf} from './fixture.js';
import {blankCanvas, paint, stepAt} from './paint.js';

/** A blank line ends a page, a line with a colon is a field, and any other is a name. */
function readBlocks(text) {
  const pages = [];
  let block = null;
  for (const line of text.split(/\r\n|\r|\n/).map((raw) => raw.replace(/^[\0- ]+|[\0- ]+$/g, ''))) {
    const colon = line.indexOf(':');
    if (line === '') block = null;
    else if (colon >= 0) block.fields[line.slice(0, colon)] = line.slice(colon + 1).trim().split(/ *, */);
    else if (block === null) pages.push((block = {name: line, fields: {}, regions: []}));
    else pages.at(-1).regions.push((block = {name: line, fields: {}}));
  }
  return pages;
}

function integers(values) {
  assert.ok(values.length <= 4);
  for (const value of values) assert.match(value, /^-?\d{1,9}$/);
  return values.map(Number);
}

function readAtlas(folder) {
  return readBlocks(fs.readFileSync(path.join(folder, 'atlas.atlas'), 'utf8')).flatMap((page) => {
    const image = readPng(path.join(folder, page.name));
    const {size, pma, ...settings} = page.fields;
    assert.deepEqual(integers(size), [image.width, image.height]);
    assert.deepEqual(settings, {format: ['RGBA8888'], filter: ['Nearest', 'Nearest'], repeat: ['none']});
    return page.regions.map(({name, fields}) => {
      const values = Object.fromEntries(Object.entries(fields).map(([key, list]) => [key, integers(list)]));
      return {...values, name, image, pma: pma[0] === 'true', index: values.index?.[0] ?? -1, ms: values.duration?.[0]};
    });
  });
}

for (const flags of [[], ['--premultiply']]) {
  it(`libGDX's rules give every frame, and each moment of every animation ${flags}`, () => {
    const baked = bakeFixture(['--format', 'libgdx', ...flags], ['a "b", \'c\' \\ #', '戦車', 'size']);
    const regions = readAtlas(baked.folder);
    const scene = layOut([...allFrames(baked.atlas), ...allMoments(baked.atlas)]);
    const canvas = blankCanvas(scene);
    for (const {frame, animation, time, sprite, cell, x, y} of scene.shots) {
      const found = regions.filter(({name}) => name === (frame ?? animation)).sort((a, b) => a.index - b.index);
      assert.deepEqual(found.map(({index}) => index), frame ? [-1] : [...found.keys()]);
      const region = frame ? found[0] : stepAt(found, found[0].loop[0], time);
      const {image, bounds, offsets, pivot, mount, pma} = region;
      assert.deepEqual(offsets.slice(2), [sprite.w, sprite.h]);
      // libGDX's y runs up, and it draws a region from its bottom left corner.
      const bottom = y - (offsets[1] - pivot[1] / 1000);
      paint(canvas, image, bounds, [x + offsets[0] - pivot[0] / 1000, bottom - bounds[3]], pma);
      assert.deepEqual(mount && [mount[0] / 1000, sprite.h - mount[1] / 1000], sprite.mounts?.[cell.heading]);
      const [muzzle, fin] = [placeOf({sprite, cell}, 'points', 'muzzle'), placeOf({sprite, cell}, 'hitboxes', 'fin')];
      const thousandths = (...values) => values.map((value) => Math.round(1000 * value));
      assert.deepEqual(region['point.muzzle'] ?? null, muzzle && thousandths(muzzle.x, sprite.h - muzzle.y));
      assert.deepEqual(region['hitbox.fin'] ?? null, fin && thousandths(fin.x, sprite.h - fin.y - fin.h, fin.w, fin.h));
    }
    assertDrawn(canvas, scene, baked);
  });
}
