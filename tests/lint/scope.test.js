// A linter that looked in too few places would let every file pass.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';

import {needProgram, run, sourceDir, tempDir, writeFiles} from '../support/tools.js';

needProgram('clang-tidy-22');

const faults = `#include <gtest/gtest.h>

#include "header.h"

int length_of(std::string text) { return text.size(); }

TEST(Faults, InsideASystemMacro) {
  std::string first = "a";
  const std::string second = std::move(first);
  EXPECT_EQ(first, second);
}

namespace kiln {
struct wrong_case;  // NOLINT(readability-identifier-naming)
}
`;

test('faults are found in a source file, in its header, in a test body and across namespaces', () => {
  const folder = path.join(tempDir(), 'src');
  writeFiles(folder, {
    '.clang-format': fs.readFileSync(path.join(sourceDir, '.clang-format')),
    'faults.cpp': faults,
    'header.h': 'struct wrong_case {};\n',
    'node_modules/package/theirs.cpp': 'struct   not_ours {};\n',
  });
  const {status, stdout, stderr} = run(path.join(sourceDir, 'scripts/lint'), [folder]);
  assert.notEqual(status, 0);
  const findings = [...stdout.matchAll(/([\w.]+:\d+):\d+: error: .*\[([\w-]+)/g)];
  assert.deepEqual(findings.map(([, place, check]) => `${place} ${check}`), [
    'faults.cpp:5 performance-unnecessary-value-param',
    'faults.cpp:10 bugprone-use-after-move',
    'faults.cpp:14 bugprone-forward-declaration-namespace',
    'header.h:1 readability-identifier-naming',
  ], stderr);
});
