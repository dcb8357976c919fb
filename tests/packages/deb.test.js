import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {test} from 'node:test';

import {needProgram, run, sourceDir, spritekiln, tempDir} from '../support/tools.js';
import {buildDir, buildWithCmake, checkCGame, checkCppGame, copyOut, makeGame, output} from './consumer.js';

['dpkg-shlibdeps', 'ccache', 'sdl2-config', 'man', 'zsh', 'fish'].forEach(needProgram);

const deb = output(path.join(sourceDir, 'packaging/make-deb'), [buildDir, tempDir()]).trim();
const root = tempDir();
output('dpkg-deb', ['--extract', deb, root]);
const prefix = path.join(root, 'usr');
const command = path.join(prefix, 'bin/spritekiln');
const shared = (name) => path.join(prefix, 'share', name);

/** Each command with its long options, as the help lists them. */
const commands = [...output(command, ['--help']).split('Commands:')[1].matchAll(/^ {2}([a-z]+)/gm)].map(([, name]) => ({
  name,
  flags: [...output(command, [name, '--help']).matchAll(/^ {2}(?:-\w,)?(--[\w-]+)/gm)].map(([, flag]) => flag).sort(),
}));

test('the unpacked command bakes the example as the built one does', () => {
  const project = copyOut('examples/skirmish');
  const [packaged, built] = [tempDir(), tempDir()];
  output(command, ['bake', project, '-o', packaged, '--no-cache'], {cwd: root});
  spritekiln('bake', project, '-o', built, '--no-cache');
  assert.ok(fs.existsSync(path.join(packaged, 'atlas-0.png')));
  output('diff', ['--recursive', packaged, built]);
});

test('it declares what it needs, has the schema, and points nowhere near the build', () => {
  const depends = output('dpkg-deb', ['--field', deb, 'Depends']);
  assert.match(depends, /libpng16-16\S* \(>= /);
  assert.deepEqual(depends.match(/\S+-dev\b/g), ['libexpected-dev']);
  output('cmp', [shared('spritekiln/manifest.schema.json'), path.join(sourceDir, 'schema/manifest.schema.json')]);
  assert.equal(run('grep', ['-rlF', buildDir, root]).stdout, '');
});

test('the C++ library keeps its Lua to itself', () => {
  const symbols = output('nm', ['--dynamic', '--just-symbols', path.join(prefix, 'lib/libspritekiln++.so')]);
  assert.match(symbols, /^_ZN4kiln4bake/m);
  assert.doesNotMatch(symbols, /^(_Z\d+)?(kiln_)?lua/m);
});

test('a CMake project finds both libraries', () => {
  const build = buildWithCmake(makeGame(), {CMAKE_PREFIX_PATH: prefix});
  checkCppGame(path.join(build, 'cpp_game'));
  checkCGame(path.join(build, 'c_game'));
});

test('strict C99, and C++, build through pkg-config', () => {
  const cwd = makeGame();
  const env = {...process.env, PKG_CONFIG_PATH: path.join(prefix, 'lib/pkgconfig')};
  const shell = (line) => output('sh', ['-c', line], {cwd, env});
  shell('cc -std=c99 -pedantic -Wall -Wextra -Werror manual.c $(pkg-config --cflags --libs spritekiln) -o c_game');
  checkCGame(path.join(cwd, 'c_game'));
  shell('c++ -std=c++20 manual.cpp $(pkg-config --cflags --libs spritekiln++) -o cpp_game');
  checkCppGame(path.join(cwd, 'cpp_game'));
});

test('the SDL2 example draws a map, and tanks in every team colour', () => {
  const build = buildWithCmake(copyOut('examples/sdl2'), {CMAKE_PREFIX_PATH: prefix});
  const project = copyOut('examples/skirmish');
  const shot = path.join(build, 'shot.bmp');
  output(path.join(build, 'parade'), [project, shot], {env: {...process.env, SDL_VIDEODRIVER: 'dummy'}});

  const bmp = fs.readFileSync(shot);
  const counts = new Map();
  for (let at = bmp.readUInt32LE(10); at + 3 <= bmp.length; at += 3) {
    const color = bmp.readUIntLE(at, 3);
    counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  assert.ok((counts.get(0) ?? 0) < bmp.length / 300, 'the map covers the window');
  for (const team of JSON.parse(fs.readFileSync(path.join(project, 'manifest.json'), 'utf8')).teams) {
    assert.ok(counts.get(parseInt(team.color.slice(1), 16)) > 50, team.name);
  }
});

test('the manual page renders without warnings, and has every option', () => {
  const env = {...process.env, MANWIDTH: '200', LC_ALL: 'C'};
  const {stdout, stderr} = run('man', ['--warnings', '--local-file', shared('man/man1/spritekiln.1.gz')], {env});
  assert.equal(stderr, '');
  assert.ok(commands.length >= 6);
  for (const {name, flags} of commands) {
    for (const text of [`spritekiln ${name} `, ...flags]) assert.ok(stdout.includes(text), text);
  }
});

/** Each gives what its shell offers for the last of `words`. */
const completers = {
  bash: (words) =>
    output('bash', [
      '-c',
      `source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
       _spritekiln "$1" "\${COMP_WORDS[-1]}" "\${COMP_WORDS[-2]}"; printf '%s\\n' "\${COMPREPLY[@]}"`,
      shared('bash-completion/completions/spritekiln'),
      ...words,
    ]),
  fish: (words) =>
    output('fish', [
      '--no-config',
      '-c',
      'source $argv[1]; complete --do-complete $argv[2]',
      shared('fish/vendor_completions.d/spritekiln.fish'),
      words.join(' '),
    ]),
  zsh: (words) =>
    output('zsh', [
      '-f',
      path.join(sourceDir, 'tests/packages/complete.zsh'),
      shared('zsh/vendor-completions'),
      words.join(' '),
    ]),
};

for (const [shell, complete] of Object.entries(completers)) {
  test(`${shell} completes every command and option`, () => {
    const offers = (...words) => [...new Set(complete(['spritekiln', ...words]).match(/^[\w-]+/gm))].sort();
    assert.deepEqual(offers(''), commands.map(({name}) => name).sort());
    for (const {name, flags} of commands) assert.deepEqual(offers(name, '--'), flags, name);
  });
}
