import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {test} from 'node:test';
import {pathToFileURL} from 'node:url';

import {needProgram, sourceDir, tempDir} from '../support/tools.js';
import {buildWithCmake, checkCGame, checkCppGame, makeGame, output} from './consumer.js';

['git', 'ccache'].forEach(needProgram);

/** A repository of the sources as they are now, committed or not. It has no tests, so none can be built. */
function makeRepository() {
  const cwd = tempDir();
  for (const name of ['CMakeLists.txt', 'cmake', 'include', 'packaging', 'schema', 'src', 'templates']) {
    fs.cpSync(path.join(sourceDir, name), path.join(cwd, name), {recursive: true});
  }
  output('git', ['init', '--initial-branch=main'], {cwd});
  output('git', ['add', '.'], {cwd});
  const identity = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  output('git', [...identity.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Sources'], {cwd});
  return pathToFileURL(cwd).href;
}

test('a game fetches the library, and needs nothing of the command or the tests', () => {
  const build = buildWithCmake(makeGame(), {
    REPOSITORY: makeRepository(),
    CMAKE_DISABLE_FIND_PACKAGE_CLI11: 'ON',
    CMAKE_DISABLE_FIND_PACKAGE_TBB: 'ON',
    CMAKE_DISABLE_FIND_PACKAGE_GTest: 'ON',
  });
  checkCppGame(path.join(build, 'cpp_game'));
  checkCGame(path.join(build, 'c_game'));
  assert.ok(!fs.existsSync(path.join(build, '_deps/spritekiln-build/src/cli')));
});
