// Builds and runs what a user of the packages would.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';

import {codeInDocs, run, sourceDir, tempDir, writeFiles} from '../support/tools.js';

export const buildDir = process.env.KILN_BUILD_DIR ?? path.join(sourceDir, 'build/release');

/** Runs a program that must succeed, and gives what it prints. */
export function output(program, args = [], options = {}) {
  const {status, stdout, stderr} = run(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** A copy of one of the checkout's folders, outside it. */
export function copyOut(folder) {
  const copy = path.join(tempDir(), path.basename(folder));
  const filter = (source) => path.basename(source) !== '.spritekiln';
  fs.cpSync(path.join(sourceDir, folder), copy, {recursive: true, filter});
  return copy;
}

/** Configures and builds a CMake project, and gives its build folder. */
export function buildWithCmake(source, settings) {
  const root = tempDir();
  const build = path.join(root, 'build');
  // With a base folder, ccache knows the files again in the next run's folder.
  const env = {...process.env, CCACHE_BASEDIR: root, CMAKE_CXX_COMPILER_LAUNCHER: 'ccache'};
  const definitions = Object.entries(settings).map(([name, value]) => `-D${name}=${value}`);
  output('cmake', ['-G', 'Ninja', '-S', source, '-B', build, ...definitions], {env});
  output('cmake', ['--build', build, '--parallel', `${os.cpus().length}`], {env});
  return build;
}

/** A CMake project whose two programs are cut from the manual. */
export function makeGame() {
  const game = copyOut('tests/packages/game');
  writeFiles(game, {
    'manual.cpp': codeInDocs('architecture.md', 'Using the library'),
    'manual.c': codeInDocs('native.md', 'The C API'),
  });
  return game;
}

/** What a page says that its example prints. */
function promised(page) {
  return `${fs.readFileSync(path.join(sourceDir, 'docs', page), 'utf8').match(/It prints `(.*?)`/)[1]}\n`;
}

export function checkCppGame(program) {
  assert.equal(output(program), promised('architecture.md'));
}

export function checkCGame(program) {
  assert.equal(output(program, [copyOut('examples/skirmish')]), promised('native.md'));
}
