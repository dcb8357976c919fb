import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import path from 'node:path';
import process from 'node:process';
import {describe, it} from 'node:test';
import {pathToFileURL} from 'node:url';

import {encodePng} from '../support/png.js';
import {
  codeInDocs, needPackage, needProgram, run, sourceDir, spritekiln, tempDir, writeFiles,
} from '../support/tools.js';
import {allFrames, allMoments, awkwardKeys, bakeFixture} from './fixture.js';

const tsc = path.join(needPackage('typescript'), 'bin/tsc');
const compiler = process.env.CXX ?? needProgram('g++');

const keys = [...awkwardKeys, '__proto__', 'a-b', 'a_b', 'class', '1', 'NULL', '+', 'ends in \\'];
const {folder, atlas} = bakeFixture(['--format', 'ts,cpp'], keys);

describe('the TypeScript module', () => {
  function compile(files) {
    writeFiles(folder, {'package.json': '{"type": "module"}', ...files});
    const strict = ['--strict', '--noUncheckedIndexedAccess', '--exactOptionalPropertyTypes', '--noUnusedLocals'];
    const target = ['--target', 'es2020', '--module', 'nodenext', '--lib', 'es2020'];
    return run(process.execPath, [tsc, ...strict, ...target, ...Object.keys(files)], {cwd: folder});
  }

  it('compiles with the lines in the docs, and gives the names that the other exports have', async () => {
    const {status, stdout} = compile({'game.ts': `${codeInDocs('engines.md', 'TypeScript')}\nexport {frame, moving};`});
    assert.equal(status, 0, stdout);
    const load = (name) => import(pathToFileURL(path.join(folder, name)));
    assert.deepEqual({...(await load('game.js'))}, {frame: 'tank/red/h2/1', moving: 'tank/red/h2/moving'});

    const {sprites, frameName, animationName} = await load('atlas.js');
    assert.deepEqual(Object.keys(sprites), Object.keys(atlas.sprites));
    const animations = new Set();
    for (const {frame, key, sprite, cell} of allFrames(atlas)) {
      assert.equal(frameName(key, cell), frame);
      assert.equal(frameName(key, {...cell, heading: cell.heading - sprite.headings}), frame);
      assert.deepEqual([sprites[key].pivot, sprites[key].mounts], [sprite.pivot, sprite.mounts ?? []]);
      assert.deepEqual(sprites[key].anims, sprite.anims);
      for (const animation of Object.keys(sprite.anims)) animations.add(animationName(key, {...cell, animation}));
    }
    assert.deepEqual(animations, new Set(['crate', ...allMoments(atlas).map(({animation}) => animation)]));
    assert.equal(animationName('tank'), 'tank/blue/h0/death');
  });

  it('refuses a misspelt key, team or animation', () => {
    const slips = [
      'frameName("tnak");',
      'frameName("tank", {team: "rde"});',
      'frameName("crate", {team: "red"});',
      'animationName("tank", {animation: "mvoing"});',
      'animationName("flag", {animation: "moving"});',
    ];
    const {stdout} = compile({'slips.ts': `import {animationName, frameName} from "./atlas.js";\n${slips.join('\n')}`});
    const faults = [...stdout.matchAll(/^(\S+)\((\d+),\d+\): error/gm)].map(([, file, line]) => `${file}:${line}`);
    assert.deepEqual(faults, slips.map((_, index) => `slips.ts:${index + 2}`), stdout);
  });
});

describe('the C++ header', () => {
  function compile(source, ...flags) {
    writeFiles(folder, {'game.cpp': source});
    return run(compiler, ['-Wall', '-Wextra', '-Wpedantic', '-Werror', ...flags, 'game.cpp'], {cwd: folder});
  }

  it('holds every key as it was written, in C++17', () => {
    const {status, stderr} = compile(
      `#include <cstdio>
       #include "atlas.hpp"
       using namespace kiln::keys;
       static_assert(name(Sprite::kClass) == "class" && name(Sprite::k_ax2Db) == "a-b" && name(Sprite::k1) == "1");
       static_assert(name(Team::kRed) == "red" && name(Animation::kPatrol) == "patrol");
       int main() {
         for (const auto key : sprite_names) std::fwrite(key.data(), 1, key.size(), stdout), std::putchar(0);
       }`,
      '-std=c++17', '-o', 'game',
    );
    assert.equal(status, 0, stderr);
    const printed = run(path.join(folder, 'game'), []).stdout.split('\0').slice(0, -1);
    assert.deepEqual(printed.sort(), Object.keys(atlas.sprites).sort());
  });

  it('compiles for an atlas with no teams', () => {
    const plain = tempDir();
    writeFiles(plain, {'art/dot.png': encodePng({width: 1, height: 1, data: Buffer.from([0, 0, 0, 255])})});
    spritekiln('pack', path.join(plain, 'art'), '-o', path.join(plain, 'out'), '--format', 'cpp');
    const source = `#include "${plain}/out/atlas.hpp"
      using namespace kiln::keys;
      static_assert(team_names.empty() && name(Sprite::kDot) == "dot" && name(Animation::kDefault) == "default");`;
    const {status, stderr} = compile(source, '-std=c++17', '-fsyntax-only');
    assert.equal(status, 0, stderr);
  });

  it('compiles with the lines in the docs, but not with a misspelt key', () => {
    const lines = codeInDocs('engines.md', 'C++');
    const flags = ['-std=c++20', '-fsyntax-only', '-Wno-missing-field-initializers', `-I${sourceDir}/include`];
    const {status, stderr} = compile(lines, ...flags);
    assert.equal(status, 0, stderr);
    assert.match(compile(lines.replace('kTank', 'kTnak'), ...flags).stderr, /error: .*kTnak/);
  });
});
