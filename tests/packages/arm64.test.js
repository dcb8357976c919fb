import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {test} from 'node:test';

import {needProgram, sourceDir} from '../support/tools.js';
import {buildDir, buildWithCmake, output} from './consumer.js';

const [compiler, qemu] = ['aarch64-linux-gnu-g++', 'qemu-aarch64', 'ccache'].map(needProgram);

test('the portable modules give the same hashes on arm64', () => {
  const build = buildWithCmake(path.join(sourceDir, 'tests/packages/arm64'), {
    CMAKE_SYSTEM_NAME: 'Linux',
    CMAKE_SYSTEM_PROCESSOR: 'aarch64',
    CMAKE_CXX_COMPILER: compiler,
    CMAKE_BUILD_TYPE: 'Release',
    CMAKE_UNITY_BUILD: 'ON',
    CMAKE_UNITY_BUILD_BATCH_SIZE: '0',
    // Below -O2 the compiler fuses no multiply-add, so the test would show little.
    CMAKE_CXX_FLAGS_RELEASE: '-O2',
  });
  const native = output(path.join(buildDir, 'tests/packages/print_hashes'));
  assert.equal(native.match(/^\w+/gm).join(' '), 'core draw transform pack sound map clean matte portrait');
  assert.ok(native.includes(`matte ${fs.readFileSync(path.join(sourceDir, 'tests/matte/pinned_hash.txt'))}`), native);
  assert.equal(output(qemu, [path.join(build, 'print_hashes')]), native);
});
