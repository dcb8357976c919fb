// A user's folder outside the checkout, with the package installed from its tarball.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';

import {needPackage, needProgram, run, sourceDir, tempDir, writeFiles} from '../support/tools.js';
import {packageDir} from './package.js';

const npm = needProgram('npm');

export const userDir = tempDir();
export const installedCommand = path.join(userDir, 'node_modules/.bin/spritekiln');
export const npmOptions = {
  cwd: userDir,
  env: {...process.env, npm_config_offline: 'true', npm_config_update_notifier: 'false', npm_config_cache: tempDir()},
};

function runNpm(...args) {
  const {status, stdout, stderr} = run(npm, args, npmOptions);
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

writeFiles(userDir, {'package.json': '{"private": true, "type": "module"}'});
runNpm('install', '--no-audit', '--no-fund', `./${runNpm('pack', packageDir)}`);

/** Lends the user packages of the checkout's, so that no test needs a registry. */
export function lendPackages(...names) {
  for (const name of names) {
    const place = path.join(userDir, 'node_modules', name);
    fs.mkdirSync(path.dirname(place), {recursive: true});
    fs.symlinkSync(needPackage(name), place);
  }
}

/** Gives the user a copy of one of the examples. */
export function copyExample(name) {
  const copy = path.join(userDir, name);
  const filter = (source) => !['.spritekiln', 'dist', 'node_modules'].includes(path.basename(source));
  fs.cpSync(path.join(sourceDir, 'examples', name), copy, {recursive: true, filter});
  return copy;
}
