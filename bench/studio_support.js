// What the studio's benchmarks share.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';
import readline from 'node:readline';
import {setTimeout as sleep} from 'node:timers/promises';

import {chromium} from 'playwright-core';

/** A folder for projects, which goes when the benchmark ends. */
export const work = fs.mkdtempSync(path.join(os.tmpdir(), 'studio-'));
/** @type {import('node:child_process').ChildProcess[]} */
const children = [];
process.on('exit', () => {
  for (const child of children) child.kill();
  fs.rmSync(work, {recursive: true, maxRetries: 3});
});

/** @param {number[]} values @param {number} share */
export const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export const launchChromium = () => chromium.launch({executablePath: '/usr/bin/chromium', args: ['--disable-gpu']});

/**
 * Gives the address of a studio that has finished baking.
 * @param {string} folder
 * @returns {Promise<string>}
 */
export async function serveStudio(folder) {
  const child = spawn('build/release/spritekiln', ['studio', folder, '--json'], {stdio: ['ignore', 'pipe', 'ignore']});
  children.push(child);
  const {url} = JSON.parse((await once(readline.createInterface(child.stdout), 'line'))[0]);
  child.stdout.destroy();
  child.unref();
  for (; ; await sleep(100)) {
    const {version, fault} = await (await fetch(new URL('/api/project', url))).json();
    if (fault) throw new Error(fault.cause);
    if (version > 0) return url;
  }
}
