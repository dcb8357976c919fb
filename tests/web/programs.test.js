import assert from 'node:assert/strict';
import {describe, it} from 'node:test';

import {kiln} from './package.js';

const {bake} = kiln;
const manifest = {teams: [{name: 'red', color: '#d03b3b'}]};

const lua = `palette { rust = "#803010" }
return {
  size = {32, 32}, frames = 2, headings = 8, pivot = {16, 18}, mount = {10, 12}, fps = 5,
  anims = { run = { frames = {1, 0}, play = "once" } },
  draw = function(c, frame, t)
    c:stripes(2, 2, 9, 26, {"steel", "iron"}, {offset = -frame, run = "rising"}):mirror()
    c:layer(function()
      c:round_rect(8, 4, 16, 20, 3, "team"):rim_light {from = "right", dark = false}
      c:inside(function() c:dither(0, 0, 32, 12, "rust", 0.25 + t) end)
    end)
    c:line(0, 31, 20, 25, "lime", {thickness = 2}):rect(3, 3, 6, 6, "red", {border = 1}):ellipse(20, 20, 9, 5, "sky")
    c:circle(15.5, 15.5, 3, c:get(3, 3)):polygon({{1, 20}, {9, 22}, {4, 29}}, "#ac3232"):recolor("sky", "pink")
    c:stamp(picture("ab\\n.a", {a = "white", b = "rust"}), 12, 6, {flip_x = true, quarters = 1})
    c:stamp(canvas(3, 2):fill("yellow"), c.width - 5, c.height - 4)
    local roll = random("specks")
    for _ = 1, 9 do c:pixel(roll(0, 31), roll() * 32, "cyan") end
    c:outline(nil, {corners = true}):shadow(1, 2)
  end,
}`;

const twin = {
  size: [32, 32], frames: 2, headings: 8, pivot: [16, 18], mount: [10, 12], fps: 5,
  anims: {run: {frames: [1, 0], play: 'once'}},
  palette: {rust: '#803010'},
  draw(c, frame, t) {
    c.stripes(2, 2, 9, 26, ['steel', 'iron'], {offset: -frame, run: 'rising'}).mirror();
    c.layer(() => {
      c.round_rect(8, 4, 16, 20, 3, 'team').rim_light({from: 'right', dark: false});
      c.inside(() => c.dither(0, 0, 32, 12, 'rust', 0.25 + t));
    });
    c.line(0, 31, 20, 25, 'lime', {thickness: 2}).rect(3, 3, 6, 6, 'red', {border: 1}).ellipse(20, 20, 9, 5, 'sky');
    c.circle(15.5, 15.5, 3, c.get(3, 3)).polygon([[1, 20], [9, 22], [4, 29]], '#ac3232').recolor('sky', 'pink');
    c.stamp(c.picture('ab\n.a', {a: 'white', b: 'rust'}), 12, 6, {flip_x: true, quarters: 1});
    c.stamp(c.canvas(3, 2).fill('yellow'), c.width - 5, c.height - 4);
    const roll = c.random('specks');
    for (let speck = 0; speck < 9; ++speck) c.pixel(roll(0, 31), roll() * 32, 'cyan');
    c.outline(undefined, {corners: true}).shadow(1, 2);
  },
};

const bakeDrawing = (draw, fields) => bake({programs: {unit: {size: [8, 8], draw, ...fields}}});

describe('a JavaScript program', () => {
  for (const worker of [false, true]) {
    it(`draws what its Lua twin draws${worker ? ', with a worker' : ''}`, async () => {
      const expected = await bake({manifest, programs: {unit: lua}});
      const baked = await bake({manifest, programs: {unit: twin}, worker});
      assert.deepEqual(baked.atlas, expected.atlas);
      assert.deepEqual(baked.pages, expected.pages);
    });
  }

  it('gets our message for a mistake, with its own place in the stack', async () => {
    const misspelt = (c) => c.layer(() => c.fill('stel'));
    await assert.rejects(bakeDrawing(misspelt), {file: 'unit', line: 0, mend: /steel/, stack: /programs\.test\.js/});
    await assert.rejects(bakeDrawing((c) => c.fill('"\\\n')), {cause: /there is no colour/});
    await assert.rejects(bakeDrawing((c) => c.pixel(NaN, 0, 'red')), {cause: /not a number/});
    await assert.rejects(bakeDrawing(() => {}, {heading: 8}), {field: 'heading', mend: /headings/});
    await assert.rejects(bakeDrawing(undefined), {field: 'draw'});
    await assert.rejects(bakeDrawing(async () => {}), {cause: /async/});
  });

  it('passes its own error on, and may catch ours', async () => {
    const own = new RangeError('mine');
    const throwing = () => {
      throw own;
    };
    await assert.rejects(bakeDrawing((c) => c.inside(throwing)), (error) => error === own);
    const caught = await bakeDrawing((c) => {
      assert.throws(() => c.layer(() => c.pixel(1, 1, 'red').fill('stel')));
      c.pixel(2, 2, 'red');
    });
    assert.deepEqual(caught.pages, (await bakeDrawing((c) => c.pixel(1, 1, 'red').pixel(2, 2, 'red'))).pages);
  });

  it('cannot draw once it has ended', async () => {
    let kept;
    await bakeDrawing((c) => (kept = c.fill('red')));
    assert.throws(() => kept.fill('red'), /after its program had ended/);
  });
});
