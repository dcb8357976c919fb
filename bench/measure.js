import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

export const spritekiln =
  process.env.KILN_COMMAND ?? fileURLToPath(new URL('../build/release/spritekiln', import.meta.url));

/**
 * Runs a program, and gives its CPU seconds and its peak memory in MiB.
 * @param {string[]} command
 * @param {{cwd?: string, status?: number}} [options] Where it runs, and the exit status that it must have.
 */
export function measure(command, {cwd, status = 0} = {}) {
  // GNU time gives the memory, and Bash the milliseconds.
  const script = 'TIMEFORMAT="%3U %3S"; time /usr/bin/time -f %M "$@"';
  const ran = spawnSync('bash', ['-c', script, 'bash', ...command], {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: {...process.env, LC_ALL: 'C'},
  });
  if (ran.status !== status) throw new Error(`${command.join(' ')} failed:\n${ran.stderr}`);
  const [kibibytes, user, system] = ran.stderr.trim().split(/\s+/).slice(-3).map(Number);
  return {seconds: user + system, mebibytes: kibibytes / 1024};
}

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'spritekiln-bench-'));
process.on('exit', () => fs.rmSync(scratch, {recursive: true}));

/** A folder that goes when the process ends. */
export const scratchFolder = () => fs.mkdtempSync(path.join(scratch, 'run-'));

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
