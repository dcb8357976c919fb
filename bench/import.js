// Whether importing takes linear time: `node bench/import.js`. It imports trees of copies of one small image, twice.
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const command = path.resolve('build/release/spritekiln');
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'import-'));
execFileSync(command, ['icons', 'examples/cast/sheets/camp.png', '--sizes', '48', '-o', folder], {stdio: 'ignore'});

/**
 * The command's own CPU time for each image, in microseconds. The kernel's share depends on the disk.
 * @param {number} count
 */
function importTree(count) {
  const call = [command, 'import', `art${count}`, '--into', `game${count}`, '--threads', '1'];
  const script = 'TIMEFORMAT=%U; { time "$@" 2>/dev/null; } 2>&1';
  return Math.round((1e6 * Number(execFileSync('bash', ['-c', script, 'bash', ...call], {cwd: folder}))) / count);
}

for (const count of [4000, 32000]) {
  for (let index = 0; index < count; index += 1) {
    const file = path.join(folder, `art${count}`, `set${index % 50}`, `thing${index}.png`);
    fs.cpSync(path.join(folder, 'camp-48.png'), file);
  }
  console.log(`${count} images: ${importTree(count)} µs each, and ${importTree(count)} µs on a second run`);
}
fs.rmSync(folder, {recursive: true});
