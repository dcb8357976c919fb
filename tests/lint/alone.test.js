// Our presets compile a module as one unit, where a file can lean on its neighbours' includes. A user's build does not.
import assert from 'node:assert/strict';
import {exec} from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';
import test from 'node:test';
import {promisify} from 'node:util';

import {sourceDir} from '../support/tools.js';

// The test of FetchContent compiles each of the library's files alone.
const modules = ['check', 'cli', 'commands', 'gallery', 'generate', 'import', 'studio', 'usage', 'wasm'];

test("each of the command's files compiles alone", async () => {
  const rules = JSON.parse(fs.readFileSync(path.join(process.env.KILN_BUILD_DIR, 'compile_commands.json'), 'utf8'));
  const checks = rules.flatMap(({file: unit, command, directory}) => {
    if (!unit.includes('/Unity/')) return [];
    const files = [...fs.readFileSync(unit, 'utf8').matchAll(/#include "(.*)"/g)].map(([, file]) => file);
    const ours = files.filter((file) => modules.some((name) => file.startsWith(path.join(sourceDir, 'src', name, '/'))));
    const compile = command.slice(0, command.lastIndexOf(' -o '));
    return ours.map((file) => () => promisify(exec)(`${compile} -fsyntax-only '${file}'`, {cwd: directory}));
  });
  assert.ok(checks.length > 50);
  const faults = [];
  const work = async () => {
    while (checks.length > 0) await checks.pop()().catch((error) => faults.push(error.stderr));
  };
  await Promise.all(os.cpus().map(work));
  assert.equal(faults.join('\n'), '');
});
