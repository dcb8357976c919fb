// What a JavaScript test needs from outside itself: programs, packages, the command, folders and the docs.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';

export const sourceDir = fileURLToPath(new URL('../..', import.meta.url));
export const command = process.env.KILN_COMMAND ?? path.join(sourceDir, 'build/release/spritekiln');

const ctestSkipStatus = 77;

/** Ends the whole test file as skipped. In CI, which must run everything, it fails instead. */
export function skipWithout(what, mend = 'scripts/setup all installs it') {
  const message = `${what}; ${mend}`;
  if (process.env.CI === 'true') throw new Error(message);
  console.log(`skipped: ${message}`);
  process.exit(ctestSkipStatus);
}

/** The path of a program on PATH. Call it before the file's first test. */
export function needProgram(name) {
  const places = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.resolve(folder, name));
  return places.find((place) => fs.existsSync(place)) ?? skipWithout(`${name} is not on PATH`);
}

/** The folder of an npm package. Call it before the file's first test. */
export function needPackage(name) {
  const folder = path.join(sourceDir, 'node_modules', name);
  return fs.existsSync(folder) ? folder : skipWithout(`the npm package ${name} is missing`);
}

const tempDirs = [];
process.on('exit', () => tempDirs.forEach((folder) => fs.rmSync(folder, {recursive: true, force: true})));

/** An empty folder that is removed when the process ends. */
export function tempDir() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'spritekiln-'));
  tempDirs.push(folder);
  return folder;
}

/** Writes `files`, an object from relative path to content, under `folder`. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
    fs.writeFileSync(path.join(folder, name), content);
  }
}

/** Runs a program to its end, whatever its `status`, and gives that with its `stdout` and `stderr`. */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, {encoding: 'utf8', maxBuffer: Infinity, ...options});
  assert.ifError(result.error);
  return result;
}

/** Runs the command, which must succeed, and gives the object that `--json` prints. */
export function spritekiln(...args) {
  const {status, stdout, stderr} = run(command, [...args, '--json']);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

/** The first block of code under a heading of one of the docs. */
export function codeInDocs(page, heading) {
  const text = fs.readFileSync(path.join(sourceDir, 'docs', page), 'utf8');
  const section = text.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`));
  const code = section?.match(/^```\w+\n([^]*?)^```/m)?.[1];
  assert.ok(code, `docs/${page} has no code under "${heading}"`);
  return code;
}
