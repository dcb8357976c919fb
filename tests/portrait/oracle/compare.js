// Usage: node compare.js PORTRAIT_CASES. Remakes each face that the program prints, and fails at the first difference.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';

import {makeRecipe, portrait} from './portrait.js';

const expectedIds = 10000;
const scarKinds = 8;

/** Each record is a line of JSON and then its image's RGBA bytes. */
function* records(bytes) {
  for (let at = 0; at < bytes.length;) {
    const start = bytes.indexOf('\n', at) + 1;
    const {width, height, ...fields} = JSON.parse(bytes.toString('utf8', at, start));
    at = start + 4 * width * height;
    yield {...fields, image: {width, height, data: bytes.subarray(start, at)}};
  }
}

function assertSamePixels(library, oracle, label) {
  assert.deepEqual([library.width, library.height], [oracle.width, oracle.height], label);
  if (library.data.equals(oracle.data)) return;
  const pixel = library.data.findIndex((value, at) => value !== oracle.data[at]) >> 2;
  const color = ({data}) => data.subarray(4 * pixel, 4 * pixel + 4).join(', ');
  const place = `${pixel % library.width}, ${Math.floor(pixel / library.width)}`;
  assert.fail(`${label}: pixel (${place}) is (${color(library)}) in C++ and (${color(oracle)}) in JavaScript`);
}

const ids = new Set();
const kinds = new Set();
let base;
for (const record of records(execFileSync(process.argv[2], {maxBuffer: Infinity}))) {
  if (record.base) {
    base = record;
    continue;
  }
  if (record.decals) {
    base.decals = record.image;
    continue;
  }
  const label = `${JSON.stringify(record.individual)} on ${base.base}`;
  const recipe = makeRecipe(base.image, record.individual);
  assert.deepEqual(record.recipe, recipe,
      `${label}: ${JSON.stringify(record.recipe)} in C++ and ${JSON.stringify(recipe)} in JavaScript`);
  assertSamePixels(record.image, portrait(base.image, recipe, {protect: base.protect, decals: base.decals}), label);
  ids.add(record.individual.id);
  for (const {kind} of recipe.scars) kinds.add(kind);
}
assert.equal(ids.size, expectedIds);
assert.equal(kinds.size, scarKinds);
console.log(`${ids.size} ids have the same recipes and pixels in C++ and JavaScript`);
