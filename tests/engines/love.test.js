import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {it} from 'node:test';

import {readPng} from '../support/png.js';
import {codeInDocs, needProgram, run, spritekiln, tempDir, writeFiles} from '../support/tools.js';
import {allFrames, allMoments, assertDrawn, awkwardKeys, bakeFixture, cornersOf, layOut} from './fixture.js';

const love = needProgram('love');
const xvfb = needProgram('xvfb-run');

// An error would otherwise open LÖVE's blue screen and wait.
const conf = `
function love.conf(t) t.modules.audio, t.modules.sound, t.modules.joystick = false, false, false end
function love.errorhandler(message) io.stderr:write(debug.traceback(message)) os.exit(1) end`;

const luaString = (text) => `"${[...Buffer.from(text)].map((byte) => `\\${byte}`).join('')}"`;

/** Runs `main` as a game that has `assets`, and gives its folder and what it printed. */
function play(assets, main) {
  const game = tempDir();
  fs.cpSync(assets, path.join(game, 'assets'), {recursive: true});
  writeFiles(game, {'conf.lua': conf, 'main.lua': `${main}\nlove.event.quit()`});
  const env = {...process.env, HOME: game, XDG_DATA_HOME: game, LIBGL_ALWAYS_SOFTWARE: '1'};
  const {status, stdout, stderr} = run(xvfb, ['--auto-servernum', love, game], {cwd: game, env});
  assert.equal(status, 0, stdout + stderr);
  return {game, stdout};
}

function drawing({width, height, background, shots}) {
  const names = shots.map(({frame, animation, time}) =>
    frame ? luaString(frame) : `frameAt(${luaString(animation)}, ${time})`,
  );
  return `
    local canvas = love.graphics.newCanvas(${width}, ${height})
    local function shoot(name, x, y)
      drawFrame(name, x, y)
      local frame = atlas.frames[name]
      local muzzle, fin = (frame.points or {}).muzzle or {}, (frame.hitboxes or {}).fin or {}
      print("mount [" .. table.concat(frame.mount or {}, ",") .. "]")
      print("muzzle [" .. table.concat({muzzle.x, muzzle.y}, ",") .. "]")
      print("fin [" .. table.concat(fin.polygon or {}, ",") .. "]")
    end
    love.draw()
    canvas:renderTo(function()
      love.graphics.clear(${[16, 8, 0].map((shift) => ((background >> shift) & 255) / 255)}, 1)
      ${shots.map(({x, y}, i) => `shoot(${names[i]}, ${x}, ${y})`).join('\n')}
    end)
    local file = assert(io.open("drawn.png", "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()`;
}

for (const flags of [[], ['--premultiply']]) {
  it(`LÖVE draws every frame, and each moment of every animation ${flags}`, () => {
    const baked = bakeFixture(['--format', 'love', ...flags], [...awkwardKeys, ']] --\r\t1']);
    const scene = layOut([...allFrames(baked.atlas), ...allMoments(baked.atlas)]);
    const {game, stdout} = play(baked.folder, codeInDocs('engines.md', 'LÖVE') + drawing(scene));
    assertDrawn(readPng(path.join(game, 'drawn.png')), scene, baked);
    const printed = (name) => stdout.match(new RegExp(`(?<=^${name} ).*`, 'gm')).map((list) => JSON.parse(list));
    assert.deepEqual(printed('mount'), scene.shots.map(({sprite, cell}) => sprite.mounts?.[cell.heading] ?? []));
    assert.deepEqual(printed('muzzle'), scene.shots.map((shot) => cornersOf(shot, 'points', 'muzzle').flat()));
    assert.deepEqual(printed('fin'), scene.shots.map((shot) => cornersOf(shot, 'hitboxes', 'fin').flat()));
  });
}

it('LÖVE loads more frames than one function of LuaJIT can hold', () => {
  const [project, assets] = [tempDir(), tempDir()];
  const program = `return {
    size = {2, 2}, frames = 1000, headings = 72, draw = function(c) c:rect(0, 0, 2, 2, "tan") end,
  }`;
  writeFiles(project, {'programs/dot.lua': program});
  spritekiln('bake', project, '-o', assets, '--format', 'love');
  const count = 'local n = 0 for _ in pairs(require("assets.atlas").frames) do n = n + 1 end print("frames " .. n)';
  assert.match(play(assets, count).stdout, /^frames 72000$/m);
});
