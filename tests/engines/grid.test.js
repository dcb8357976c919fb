import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {after, before, describe, it} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {pixelAt, readPng} from '../support/png.js';
import {
  codeInDocs, command, needPackage, needProgram, run, sourceDir, spritekiln, tempDir, writeFiles,
} from '../support/tools.js';
import {allMoments, assertDrawn, awkwardKeys, bakeFixture, layOut} from './fixture.js';
import {drawInBrowser} from './web_scene.js';

const engines = ['phaser', 'phaser-3.70'].map(needPackage);
const [godot, xvfb] = ['godot3-runner', 'xvfb-run'].map(needProgram);
const corpus = process.env.KILN_CORPUS ?? path.join(sourceDir, '../shared/corpus');
const readJson = (...parts) => JSON.parse(fs.readFileSync(path.join(...parts)));

/** A cell of the atlas in its untrimmed box, or of a grid. */
function boxed({w, h}, pixel) {
  return Buffer.concat(Array.from({length: w * h}, (_, at) => Buffer.from(pixel(at % w, Math.floor(at / w)))));
}
const fromAtlas = (sprite, cell, pages) =>
  boxed(sprite, (x, y) => {
    const [u, v] = [x - cell.ox, y - cell.oy];
    const isInside = u >= 0 && v >= 0 && u < cell.w && v < cell.h;
    return isInside ? pixelAt(pages[cell.page], cell.x + u, cell.y + v) : [0, 0, 0, 0];
  });

describe('a grid', () => {
  it("has the atlas's cells, times and places, for each team", () => {
    const {folder, atlas, pages} = bakeFixture(['--format', 'grid'], awkwardKeys);
    const {tank} = atlas.sprites;
    const grid = readJson(folder, 'grid/tank.json');
    assert.deepEqual([grid.cell_width, grid.cell_height, grid.columns, grid.rows], [tank.w, tank.h, 4, 12]);
    assert.deepEqual([grid.pivot.x, grid.pivot.y], tank.pivot);
    const open = (name) => readPng(path.join(folder, 'grid', name));
    assert.deepEqual(open(grid.image), open(grid.teams.blue));
    for (const [team, name] of tank.teams.entries()) {
      const picture = open(grid.teams[name]);
      assert.deepEqual([picture.width, picture.height], [4 * tank.w, 12 * tank.h]);
      for (const row of grid.animations) {
        const {frames, durations, play} = tank.anims[row.name];
        assert.deepEqual([row.frames, row.durations, row.play], [frames.length, durations, play]);
        assert.equal(row.first, 4 * row.row);
        frames.forEach((frame, column) => {
          const at = row.heading * tank.frames + frame;
          const cell = boxed(tank, (x, y) => pixelAt(picture, column * tank.w + x, row.row * tank.h + y));
          assert.deepEqual(cell, fromAtlas(tank, tank.cells[team * tank.headings * tank.frames + at], pages));
          assert.deepEqual(row.points.muzzle[column], tank.points.muzzle[at]);
          assert.deepEqual(row.hitboxes.hull[column], tank.hitboxes.hull[at]);
        });
      }
    }
    assert.equal(fs.readdirSync(path.join(folder, 'grid')).length, 2 * Object.keys(atlas.sprites).length + 2);
  });

  it("from clean keeps the sheet's rows, and replaces no JSON but its own", () => {
    const folder = tempDir();
    const walk = path.join(sourceDir, 'examples/cast/sheets/pip-walk.png');
    const boxes = spritekiln('clean', walk, '-o', path.join(folder, 'strip.png')).layout.boxes;
    const call = ['clean', walk, '-o', path.join(folder, 'pip.png'), '--format', 'grid', '--fps', '10'];
    spritekiln(...call);
    const {rows} = spritekiln(...call);
    const grid = readJson(folder, 'pip.json');
    assert.deepEqual(grid.animations.map(({durations}) => durations), rows.map((count) => Array(count).fill(100)));
    assert.equal(grid.animations.reduce((sum, {frames}) => sum + frames, 0), boxes.length);
    const [strip, picture] = ['strip.png', 'pip.png'].map((name) => readPng(path.join(folder, name)));
    const size = {w: grid.cell_width, h: grid.cell_height};
    assert.deepEqual(
      boxed(size, (x, y) => pixelAt(picture, (rows.at(-1) - 1) * size.w + x, (rows.length - 1) * size.h + y)),
      boxed(size, (x, y) => pixelAt(strip, strip.width - size.w + x, y)),
    );
    writeFiles(folder, {'pip.json': '{"mine": true}'});
    assert.match(run(command, call).stderr, /pip\.json.*--force/);
    assert.deepEqual(readJson(folder, 'pip.json'), {mine: true});
  });

  it('shows each frame in Godot 3 as the atlas has it', () => {
    const baked = bakeFixture(['--format', 'grid']);
    const [{tank}, grid] = [baked.atlas.sprites, readJson(baked.folder, 'grid/tank.json')];
    const cellOf = ({name, heading}, step) => tank.cells[heading * tank.frames + tank.anims[name].frames[step]];
    const scene = layOut(grid.animations.flatMap((row) =>
      row.durations.map((_, step) => ({frame: `${row.name} ${step}`, row, step, sprite: tank, cell: cellOf(row, step)})),
    ));
    const shots = scene.shots.map(({row, step, x, y}) => ({row, step, x, y}));
    writeFiles(baked.folder, {
      'project.godot': `[display]\nwindow/size/width=${scene.width}\nwindow/size/height=${scene.height}\n`,
      'draw.gd': `extends SceneTree
${codeInDocs('grids.md', 'Godot')}
func _init():
    VisualServer.set_default_clear_color(Color("${scene.background.toString(16)}"))
    var picture = Image.new()
    picture.load("grid/tank.png")
    var texture = ImageTexture.new()
    texture.create_from_image(picture, 0)
    var plan = parse_json(${JSON.stringify(JSON.stringify({grid, shots}))})
    for shot in plan.shots:
        var sprite = Sprite.new()
        sprite.texture = texture
        sprite.position = Vector2(shot.x, shot.y)
        show_step(sprite, plan.grid, shot.row, shot.step)
        root.add_child(sprite)
    yield(self, "idle_frame")
    yield(VisualServer, "frame_post_draw")
    var drawn = root.get_texture().get_data()
    drawn.flip_y()
    drawn.convert(Image.FORMAT_RGBA8)
    drawn.save_png("drawn.png")
    quit()
`,
    });
    const env = {...process.env, HOME: baked.folder, XDG_DATA_HOME: baked.folder, LIBGL_ALWAYS_SOFTWARE: '1'};
    const args = ['--auto-servernum', godot, '--audio-driver', 'Dummy', '--video-driver', 'GLES2', '-s', 'draw.gd'];
    const {status, stdout, stderr} = run(xvfb, args, {cwd: baked.folder, env, timeout: 60_000});
    assert.equal(status, 0, stdout + stderr);
    assertDrawn(readPng(path.join(baked.folder, 'drawn.png')), scene, baked);
  });

  describe('in Phaser', () => {
    let browser;
    before(async () => (browser = await launchBrowser()));
    after(() => browser.close());

    /** Each moment of each animation of `hero` is drawn from its grid as from its atlas. */
    async function playBoth(t, project, engine) {
      const assets = tempDir();
      spritekiln('bake', project, '-o', assets, '--format', 'grid,phaser');
      const atlas = readJson(assets, 'atlas.json');
      const {w, h, pivot, headings} = atlas.sprites.hero;
      const shots = allMoments({sprites: {hero: atlas.sprites.hero}}).map((shot, at) => {
        return {...shot, x: (at % 16) * w + pivot[0], y: Math.floor(at / 16) * h + pivot[1]};
      });
      const scene = {width: 16 * w, height: Math.ceil(shots.length / 16) * h, background: 0x203040, renderer: 'WEBGL'};
      const inGrid = ({animation, cell}) => animation.split('/').at(-1) + (headings > 1 ? `/${cell.heading}` : '');
      const docs = `${codeInDocs('grids.md', 'Phaser')}export {Level};`;
      const gridSite = {module: 'phaser_grid.js', docs, engine, assets};
      const lines = codeInDocs('engines.md', 'Phaser').replace(/this\.add\..*/g, '');
      const atlasSite = {module: 'phaser.js', docs: `${lines}export {Battle, Battle as loadPage};`, engine, assets};
      const gridShots = shots.map((shot) => ({...shot, animation: inGrid(shot)}));
      const fromGrid = await drawInBrowser(t, browser, gridSite, {...scene, shots: gridShots});
      const {image} = await drawInBrowser(t, browser, atlasSite, {...scene, shots});
      assert.ok(new Set(new Uint32Array(new Uint8Array(image.data).buffer)).size > 2);
      assert.ok(Buffer.from(fromGrid.image.data).equals(Buffer.from(image.data)));
    }

    for (const engine of engines) {
      it(`plays as its atlas does, in ${path.basename(engine)}`, (t) => {
        const project = tempDir();
        writeFiles(project, {
          'programs/hero.lua': `return {size = {12, 16}, frames = 3, headings = 4, pivot = {4, 12},
            anims = {walk = {frames = {0, 1, 2}, durations = {40, 90, 150}, play = "pingpong"},
                     fall = {frames = {2, 0}, play = "once"}},
            draw = function(c, frame) c:rect(1 + frame, 2, 6, 9 + frame, "red"):pixel(3, 4, "white") end}`,
        });
        return playBoth(t, project, engine);
      });
    }

    const sheets = ['run', 'jump', 'wave', 'sad'].map((name) => path.join(corpus, 'wild', `dachshund-${name}.png`));
    it("plays a real character's sheets as its atlas does", {skip: !sheets.every(fs.existsSync)}, (t) => {
      const project = tempDir();
      const anims = Object.fromEntries(sheets.map((sheet, at) => [`move${at}`, {file: path.basename(sheet)}]));
      writeFiles(project, {
        ...Object.fromEntries(sheets.map((sheet) => [path.basename(sheet), fs.readFileSync(sheet)])),
        'manifest.json': JSON.stringify({sprites: [{key: 'hero', height: 48, anims}]}),
      });
      return playBoth(t, project, engines[0]);
    });
  });
});

it('an Aseprite file has no shadow, and takes the same one again', () => {
  const folder = tempDir();
  const look = {key: 'box', headings: 8, altitude: 3, castShadow: 'apart', outerOutline: true, keepDetails: true};
  writeFiles(folder, {
    'programs/box.lua': 'return {size = {9, 12}, draw = function(c) c:fill("steel"):rect(2, 1, 1, 9, "red") end}',
    'drawn.json': JSON.stringify({sprites: [look]}),
    'edited.json': JSON.stringify({sprites: [{...look, file: 'drawn/ase/box.aseprite'}]}),
  });
  const page = (name, ...flags) => {
    spritekiln('bake', path.join(folder, `${name}.json`), '-o', path.join(folder, name), '--strict', ...flags);
    return readPng(path.join(folder, name, 'atlas-0.png'));
  };
  assert.deepEqual(page('drawn', '--format', 'ase'), page('edited'));
});

it('the Aseprite files of a bake give the same sprites', () => {
  const [first, second] = [tempDir(), tempDir()];
  // A program's own light is lost in a picture, and this example's programs ask for none.
  const example = path.join(sourceDir, 'tests/compatibility/0.1/example');
  spritekiln('bake', example, '-o', first, '--format', 'ase', '--no-cache');
  const before = readJson(first, 'atlas.json');
  const file = (key) => `ase/${key}.aseprite`;
  const sprites = Object.entries(before.sprites).map(([key, {headings}]) => ({key, file: file(key), headings}));
  writeFiles(first, {'manifest.json': JSON.stringify({teams: before.teams, sprites})});
  spritekiln('bake', first, '-o', second, '--strict');
  const shown = (folder) => {
    const atlas = readJson(folder, 'atlas.json');
    const pages = atlas.pages.map(({image}) => readPng(path.join(folder, image)));
    return Object.values(atlas.sprites).map(({cells, anims, frames, source, ...sprite}) => {
      assert.ok(source);
      const picture = ({page, x, y, w, h, ox, oy}) => {
        const pixels = boxed({w, h}, (u, v) => pixelAt(pages[page], x + u, y + v));
        return `${ox},${oy},${w} ${pixels.toString('base64')}`;
      };
      const at = (frame) => cells.filter((cell) => cell.frame === frame).map(picture).join();
      const places = (named, frame) =>
        Object.entries(named ?? {}).map(([name, all]) => [name, all.filter((_, index) => index % frames === frame)]);
      const {points, hitboxes, ...rest} = sprite;
      const step = (frame) => [at(frame), places(points, frame), places(hitboxes, frame)];
      const played = Object.entries(anims).map(([name, anim]) => [name, {...anim, frames: anim.frames.map(step)}]);
      return JSON.stringify([rest, played]);
    });
  };
  const [was, is] = [shown(first), shown(second)];
  assert.deepEqual(sprites.filter((_, at) => was[at] !== is[at]).map(({key}) => key), []);
});
