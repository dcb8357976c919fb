// Godot itself is not run. This draws what godot_text.js reads by the rules of AnimatedSprite2D and AtlasTexture.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {it} from 'node:test';

import {
  allFrames, allMoments, assertDrawn, awkwardKeys, bakeFixture, cornersOf, fixtureMarks, layOut,
} from './fixture.js';
import {load} from './godot_text.js';
import {blankCanvas, paint, stepAt} from './paint.js';

const textureFilterNearest = 1;
const blendModePremultiplied = 4;

function loadScenes(folder) {
  const scenes = fs.readdirSync(folder, {recursive: true}).filter((name) => name.endsWith('.tscn'));
  return scenes.map((name) => load(path.join(folder, name)));
}

function checkScene(node, sprite) {
  assert.deepEqual([node.type, node.texture_filter, node.centered], ['AnimatedSprite2D', textureFilterNearest, false]);
  const order = Object.keys(node);
  assert.ok(order.indexOf('sprite_frames') < order.indexOf('animation'));
  assert.equal(node.animation, node.sprite_frames.animations[0].name);
  assert.equal(node.autoplay, sprite.frames > 1 ? node.animation : undefined);
  const mounts = sprite.mounts?.map((mount) => mount.map((at, axis) => at - sprite.pivot[axis]));
  assert.deepEqual(node['metadata/mounts'], mounts?.flat());
  assert.deepEqual(node.children.Mount?.position, mounts?.[0]);
}

function draw(canvas, node, shot) {
  const {frame, animation, time = 0, sprite, x, y} = shot;
  const {speed, loop, frames} = node.sprite_frames.animations.find(({name}) => name === (animation ?? frame));
  assert.equal(typeof loop, 'boolean');
  const steps = frames.map((step, index) => ({...step, index, ms: (1000 * Math.max(0.01, step.duration)) / speed}));
  const {texture, index} = stepAt(steps, loop, time);
  for (const [kind, name] of fixtureMarks) {
    const fromPivot = cornersOf(shot, kind, name).flat().map((at, which) => at - sprite.pivot[which % 2]);
    assert.deepEqual(node[`metadata/${kind}`]?.[name][animation ?? frame][index] ?? [], fromPivot);
  }
  if (texture === null) return;
  const {atlas, region, margin} = texture;
  assert.ok(region[2] > 0 && region[3] > 0, 'a region with no size is the whole page');
  assert.deepEqual([region[2] + margin[2], region[3] + margin[3]], [sprite.w, sprite.h]);
  const corner = [x + node.offset[0] + margin[0], y + node.offset[1] + margin[1]];
  paint(canvas, atlas.image, region, corner, node.material?.blend_mode === blendModePremultiplied);
}

for (const flags of [[], ['--premultiply']]) {
  it(`Godot's rules give every still, and each moment of every animation ${flags}`, () => {
    const baked = bakeFixture(['--format', 'godot', ...flags], [...awkwardKeys, 'Units/east/u.flag', '../up', 'FLAG']);
    const nodes = loadScenes(baked.folder);
    assert.deepEqual(nodes.map((node) => node['metadata/key']).sort(), Object.keys(baked.atlas.sprites).sort());
    const nodeOf = new Map(nodes.map((node) => [baked.atlas.sprites[node['metadata/key']], node]));
    nodeOf.forEach(checkScene);

    const stills = allFrames(baked.atlas).filter(({sprite}) => sprite.frames === 1);
    const scene = layOut([...stills, ...allMoments(baked.atlas)]);
    const canvas = blankCanvas(scene);
    for (const shot of scene.shots) draw(canvas, nodeOf.get(shot.sprite), shot);
    assertDrawn(canvas, scene, baked);
  });
}
