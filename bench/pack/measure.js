import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import {createRequire} from 'node:module';
import os from 'node:os';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

/** Loads one of this folder's packages, which the type check of the whole repository does without. */
export const loadPackage = createRequire(import.meta.url);

/** @param {string} relative */
export const fromHere = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const spritekiln = process.env.SPRITEKILN ?? fromHere('../../build/release/spritekiln');

/**
 * Runs a program, and gives its CPU seconds and its peak memory in MiB.
 * @param {string[]} command
 */
export function measure(command) {
  // GNU time gives the memory, and Bash the milliseconds.
  const script = 'TIMEFORMAT="%3U %3S"; time /usr/bin/time -f %M "$@"';
  const ran = spawnSync('bash', ['-c', script, 'bash', ...command], {
    encoding: 'utf8',
    env: {...process.env, LC_ALL: 'C'},
  });
  if (ran.status !== 0) throw new Error(`${command.join(' ')} failed:\n${ran.stderr}`);
  const [kibibytes, user, system] = ran.stderr.trim().split(/\s+/).slice(-3).map(Number);
  return {seconds: user + system, mebibytes: kibibytes / 1024};
}

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * The PNG files under a folder, by their relative paths.
 * @param {string} folder
 */
export const pngsIn = (folder) =>
  fs.readdirSync(folder, {recursive: true, encoding: 'utf8'}).filter((name) => /\.png$/i.test(name)).sort();

/** A folder that goes when the process ends. */
export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pack-bench-'));
  process.on('exit', () => fs.rmSync(folder, {recursive: true}));
  return folder;
}

/**
 * Prints a figure beside its target. A miss makes the exit status 1.
 * @param {string} figure
 * @param {string} target
 * @param {boolean} met
 */
export function report(figure, target, met) {
  console.log(`${met ? 'met   ' : 'MISSED'} ${figure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}
