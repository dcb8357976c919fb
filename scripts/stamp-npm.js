// Usage: node scripts/stamp-npm.js js/dist. Finishes the package and writes its build.js, once all its other code is there.
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';

const [folder] = process.argv.slice(2);
const read = (/** @type {string} */ name) => fs.readFileSync(path.join(folder, name));

// The types go in the .d.ts files. A page that only shows faces need not download them too.
for (const name of ['portrait.js', ...fs.readdirSync(path.join(folder, 'portrait')).map((file) => `portrait/${file}`)]) {
  fs.writeFileSync(path.join(folder, name), read(name).toString().replace(/\/\*\*[^]*?\*\/\s*/g, ''));
}

const hash = createHash('sha256');
for (const subfolder of ['.', 'boot', 'vite', 'wasm']) {
  const names = fs.readdirSync(path.join(folder, subfolder)).filter((name) => /^(?!command-code|build\.).*\.(js|wasm)$/.test(name));
  for (const name of names.sort()) hash.update(read(`${subfolder}/${name}`));
}

// A worker is started from text, which no bundler can lose and which a page on another origin than the package may use.
const workerSource = ['door', 'calls', 'worker']
  .map((name) => read(`wasm/${name}.js`).toString())
  .join('')
  .replace(/^import .*|^ *\/\/.*|\/\*\*[^]*?\*\//gm, '')
  .replace(/\n\s+/g, '\n');

fs.writeFileSync(
  path.join(folder, 'build.js'),
  `export const buildId = '${hash.digest('hex').slice(0, 16)}';
export const workerSource = ${JSON.stringify(workerSource)};
`,
);
