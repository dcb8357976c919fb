// Usage: node portrait_baseline.js FILE SIDE. Prints the CPU seconds that plain JavaScript takes to recolour the square
// of RGBA bytes in FILE once. portrait_bench.cpp runs it.
import {readFileSync} from 'node:fs';

import {makeRecipe, recolor} from '../tests/portrait/oracle/portrait.js';

const faces = 200;

const side = Number(process.argv[3]);
const base = {width: side, height: side, data: readFileSync(process.argv[2])};
const recipes = Array.from({length: faces}, (_, n) => makeRecipe(base, {id: `unit-${n}`, variance: 1}));

function secondsPerFace() {
  const start = process.cpuUsage();
  for (const recipe of recipes) recolor(base, recipe);
  const {user, system} = process.cpuUsage(start);
  return (user + system) / 1e6 / faces;
}

secondsPerFace(); // Lets the compiler warm up.
console.log(secondsPerFace());
