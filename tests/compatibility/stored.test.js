import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';

import {pixelAt, readPng} from '../support/png.js';
import {spritekiln} from '../support/tools.js';
import {runIn} from '../trust/project.js';
import {copyOf, releases} from './releases.js';

/** What a game sees of an atlas, wherever the cells lie. */
function readAtlas(folder) {
  const {pages, sprites, teams, sounds, maps} = JSON.parse(fs.readFileSync(path.join(folder, 'atlas.json')));
  const images = pages.map((page) => readPng(path.join(folder, page.image)));
  for (const sprite of Object.values(sprites)) {
    sprite.cells = sprite.cells.map(({page, x, y, ...cell}) => {
      const pixel = (_, at) => pixelAt(images[page], x + (at % cell.w), y + Math.floor(at / cell.w));
      return {...cell, pixels: Buffer.concat(Array.from({length: cell.w * cell.h}, pixel)).toString('hex')};
    });
  }
  const read = (paths) => Object.values(paths).map((file) => fs.readFileSync(path.join(folder, file)).toString('hex'));
  return {sprites, teams, sounds: read(sounds), maps: read(maps)};
}

/** A later release may add fields. */
function assertHolds(now, then, place) {
  if (typeof then !== 'object' || then === null) return assert.equal(now, then, place);
  if (Array.isArray(then)) assert.equal(now.length, then.length, place);
  for (const [name, value] of Object.entries(then)) assertHolds(now[name], value, `${place}.${name}`);
}

for (const release of releases) {
  const folder = copyOf(release);
  const at = (name) => path.join(folder, name);

  test(`the project of ${release} bakes to the same art`, () => {
    spritekiln('bake', at('project'), '-o', at('out'), '--strict');
    assertHolds(readAtlas(at('out')), readAtlas(at('atlas')), 'atlas');
  });

  test(`an id keeps its face from ${release}`, () => {
    spritekiln('portrait', at('project'), '--species', 'orc', '--id', 'grom', '--champion', '--scars', '2', '-o', at('now.png'));
    assert.deepEqual(readPng(at('now.png')).data, readPng(at('grom.png')).data);
  });

  if (fs.existsSync(at('army.csv'))) {
    test(`a roster from ${release} keeps its faces when a newcomer joins`, () => {
      fs.appendFileSync(at('army.csv'), 'newcomer,orc,champion,,1\n');
      spritekiln('portrait', at('project'), '--species', 'orc', '--roster', at('army.csv'), '--size', '32', '-o', at('now'));
      for (const name of fs.readdirSync(at('army'))) {
        assert.deepEqual(readPng(at(`now/${name}`)).data, readPng(at(`army/${name}`)).data, name);
      }
    });
  }

  test(`the commands of ${release} keep their flags`, () => {
    for (const line of fs.readFileSync(at('flags.txt'), 'utf8').trim().split('\n')) {
      const [name, ...flags] = line.split(' ');
      const known = runIn(folder, [name, '--help']).stdout.match(/--[a-z-]+/g);
      assert.deepEqual(flags.filter((flag) => !known.includes(flag)), [], name);
    }
  });
}
