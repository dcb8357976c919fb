// From orders to an atlas, and what review does on the way.
import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import fs from 'node:fs';
import test from 'node:test';

import {decodePng, encodePng, readPng} from '../support/png.js';
import {codeInDocs} from '../support/tools.js';
import {creature} from './art.js';
import {asPng, asRaw} from './mock.js';
import {order, Project, standings} from './project.js';

async function bake(project) {
  await project.ok('bake', '-o', project.path('out'), '--strict');
  return JSON.parse(project.read('out/atlas.json')).sprites;
}

test("the manual's three species reach an atlas, and a redesign makes what derives from it stale", async (t) => {
  const project = await Project.open(t, JSON.parse(codeInDocs('generating.md', 'Many orders from one')));
  assert.equal((await project.buy()).candidates.length, 6);
  assert.equal((await project.buy()).purchases.length, 0, 'icons and clips wait for a choice');
  assert.equal(project.manifest.sprites, undefined);
  await project.ok('review', '--accept-all');
  assert.equal((await project.buy()).candidates.length, 9);
  await project.ok('review', '--accept-all');
  assert.deepEqual((await project.ok('check')).findings, []);

  const sprites = await bake(project);
  for (const name of ['skitter', 'ogre', 'wisp']) {
    const {headings, anims} = sprites[name];
    assert.deepEqual([headings, anims.walk.frames.length, anims.death.frames.length], [4, 8, 7]);
    assert.deepEqual([anims.idle.frames.length, anims.death.play], [1, 'once']);
    assert.deepEqual([sprites[`${name}.portrait`].h, sprites[`${name}.icon`].h], [64, 24]);
    await project.ok('portrait', '--species', name, '--id', 'grom', '-o', project.path(`out/${name}.png`));
  }
  const templates = project.mock.bought.map((call) => call.body.template_animation_id);
  assert.equal(templates.filter((name) => name === 'falling-back-death').length, 12);
  assert.deepEqual(new Set(Object.values(standings(await project.buy()))), new Set(['accepted']));
  assert.equal(project.mock.bought.length, 6 + 3 + 24);

  project.edit((manifest) => (manifest.lists.species[1].about = 'a thin ogre'));
  const before = project.manifest.sprites;
  const redesign = await project.buy();
  assert.deepEqual(redesign.candidates, ['ogre@2', 'ogre.portrait@2']);
  const stale = redesign.orders.filter((each) => each.stale).map((each) => each.key);
  assert.deepEqual(stale, ['ogre', 'ogre.portrait', 'ogre.icon', 'ogre.walk', 'ogre.death']);
  assert.deepEqual(project.manifest.sprites, before);
  await project.ok('review', '--accept', 'ogre,ogre.portrait');
  assert.deepEqual((await project.buy('--only', '*.icon')).candidates, ['ogre.icon@2']);
  assert.deepEqual((await project.buy()).candidates, ['ogre.death@2', 'ogre.walk@2']);
});

test("the manual's first order is bought once, and kept as it came with its prompt, model and cost", async (t) => {
  const project = await Project.open(t, JSON.parse(codeInDocs('generating.md', 'From a key to a sprite')));
  await project.buy();
  const [{route, body}] = project.mock.posts;
  assert.equal(route, '/create-image-pixflux-background');
  assert.deepEqual(body, {
    description: 'a six-legged cave insect',
    image_size: {width: 64, height: 64},
    no_background: true,
  });
  const [candidate] = (await project.ok('review')).orders[0].candidates;
  const [job] = project.mock.jobs.values();
  assert.equal(fs.readFileSync(project.path(candidate.files[0].path), 'base64'), job.result.image.base64);
  for (const {prompt, model, usd} of [candidate, JSON.parse(project.read('candidates/skitter/1/about.json'))])
    assert.deepEqual([prompt, model, usd], [body.description, 'pixflux', 0.01]);
  await project.ok('review', '--accept', 'skitter');
  assert.equal((await bake(project)).skitter.w, 64);
  await project.buy();
  assert.equal(project.mock.bought.length, 1);
});

test('raw pixels, a data URL and a PNG that calls itself raw all give the same picture', async (t) => {
  const image = creature('same');
  const forms = {
    raw: asRaw(image),
    tall: {...asRaw(image), height: 64},
    url: {base64: `data:image/png;base64,${asPng(image).base64}`},
    liar: {...asRaw(image), base64: asPng(image).base64},
  };
  const project = await Project.open(t, Object.keys(forms).map((key) => order(key)));
  project.mock.fate = (job) => (job.result = {image: forms[job.body.description]});
  await project.buy();
  for (const key of Object.keys(forms))
    assert.ok(readPng(project.path(`candidates/${key}/1/image.png`)).data.equals(image.data), key);
});

for (const provider of ['pixellab', 'openai', 'gemini']) {
  test(`every other kind of order bakes, from ${provider}`, async (t) => {
    const orders = [
      {key: 'imp', prompt: 'a green imp', teams: true},
      {key: 'face', kind: 'portrait', prompt: 'an imp', species: 'imp'},
      {key: 'scars', kind: 'scars', species: 'imp', size: [32, 32]},
      {key: 'cave', kind: 'scene', prompt: 'a cave', size: [48, 48]},
      {key: 'flag', kind: 'sheet', prompt: 'a flag', frames: 4, size: [32, 32]},
      {key: 'hull', kind: 'hull', prompt: 'a tank', size: [32, 32]},
      {key: 'gun', kind: 'turret', prompt: 'a tank', size: [16, 16]},
      {key: 'imp.death', kind: 'clip', from: 'imp', frames: 4},
    ];
    const project = await Project.open(t, {orderDefaults: {provider, style: 'woodcut'}, orders});
    await project.buy();
    await project.ok('review', '--accept', 'scars,imp,face,cave,flag,hull,gun');
    await project.buy();
    await project.ok('review', '--accept-all');
    const sprites = await bake(project);
    assert.deepEqual([sprites.flag.frames, sprites.flag.h, sprites.cave.w], [4, 32, 48]);
    assert.deepEqual([sprites.hull.headings, sprites.gun.headings], [24, 24]);
    assert.deepEqual(Object.keys(sprites.imp.anims), ['idle', 'death']);
    assert.equal(sprites.imp.anims.death.frames.length, 4);
    const decals = readPng(project.path(project.manifest.species[0].decals));
    assert.equal(decals.width, 6 * decals.height);

    const intents = project.ledger.filter((line) => line.prompt);
    const prompts = Object.fromEntries(intents.map((line) => [line.key, line.prompt]));
    assert.match(prompts.imp, /woodcut[^]*magenta/);
    assert.match(prompts.hull, /no turret.*facing up/);
    assert.match(prompts.flag, /4 animation frames in one row/);
    if (provider === 'pixellab') return;
    assert.match(prompts.hull, /one flat green/);
    assert.match(prompts.imp, /one flat blue/);
    const {body} = project.mock.posts.at(-1);
    const sent =
      provider === 'openai' ? await body.get('image[]').arrayBuffer() : body.contents[0].parts[1].inlineData.data;
    assert.ok(decodePng(Buffer.from(sent, 'base64')).height >= 256, 'the clip starts from the accepted picture');
  });
}

test('a style reference gives a choice, and only a change of its pixels orders it again', async (t) => {
  const project = await Project.open(t, [order('imp', {reference: 'style.png'})]);
  project.write('style.png', encodePng(creature('style')));
  assert.deepEqual((await project.buy()).candidates, ['imp@1.1', 'imp@1.2', 'imp@1.3', 'imp@1.4']);
  assert.deepEqual(project.mock.posts[0].body.style_image.size, {width: 64, height: 64});
  assert.match((await project.run('review', '--accept', 'imp')).said, /4 pending candidates; name one/);
  await project.ok('review', '--accept-all');
  assert.equal(project.manifest.sprites, undefined);
  await project.ok('review', '--accept', 'imp@1.3');
  assert.equal(project.manifest.sprites[0].file, 'candidates/imp/1/image-03.png');
  project.write('style.png', encodePng(creature('style'), {deflateLevel: 0}));
  assert.deepEqual((await project.buy()).purchases, []);
  project.write('style.png', encodePng(creature('another style')));
  assert.equal((await project.buy()).purchases[0].why, 'changed');
});

test('only accepting replaces art, and it leaves the rest of the manifest alone', async (t) => {
  const project = await Project.open(t, []);
  const sprites = '"sprites": [{"key": "imp", "file": "old.png", "frames": 1, "pivotY": 1}]';
  const text = `\uFEFF{\r\n  // Mine.\r\n  ${sprites},\r\n  "orders": ${JSON.stringify([order('imp')])}\r\n}\r\n`;
  project.write('manifest.json', text);
  await project.buy();
  const {orders} = await project.ok('review', '--reject', 'imp');
  assert.deepEqual([orders[0].current[0].path, orders[0].candidates[0].verdict], ['old.png', 'rejected']);
  assert.deepEqual(standings(await project.buy()), {imp: 'rejected'});
  assert.deepEqual((await project.buy('--again', 'imp')).candidates, ['imp@2']);
  assert.equal(project.read('manifest.json'), text);
  assert.match((await project.run('review', '--accept', 'imp@2,imp@3')).said, /no candidate is named "imp@3"/);
  assert.equal(project.read('manifest.json'), text);
  await project.ok('review', '--accept', 'imp');
  assert.equal(project.read('manifest.json'), text.replace('old.png', 'candidates/imp/2/image.png'));
  assert.match((await project.run('review', '--reject', 'imp@2')).said, /the manifest uses/);
});

test('an order that is changed back, or whose old art is accepted anew, is not bought again', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  await project.buy();
  project.manifest = {orders: [order('imp', {prompt: 'a red imp'})]};
  await project.buy();
  project.manifest = {orders: [order('imp', {size: [64, 64], price: 1})]};
  await project.buy();
  project.manifest = {orders: [order('imp', {prompt: 'an imp'})]};
  await project.ok('review', '--accept', 'imp@1');
  assert.deepEqual((await project.buy()).orders, [{key: 'imp', status: 'accepted', stale: false}]);
  assert.equal(project.mock.bought.length, 2);
});

test('a clip that gains a direction buys only that one, and mirrors what it lacks', async (t) => {
  const project = await Project.withCharacter(t, {key: 'orc.walk', directions: ['south', 'east']});
  await project.buy();
  await project.ok('review', '--accept-all');
  project.edit((manifest) => manifest.orders[1].directions.push('north'));
  assert.deepEqual((await project.buy()).purchases.map((each) => each.facing), ['north']);
  await project.ok('review', '--accept-all');
  assert.equal((await bake(project)).orc.anims.walk.frames.length, 8);
});

test('any key stays inside candidates/, and any prompt stays text', async (t) => {
  const prompt = 'a "quoted" \\ {imp}\n\u00e9';
  const names = ['../../up', 'CON', 'Imp', 'imp', 'a@1', '.', '\u9b3c'];
  const project = await Project.open(t, names.map((key) => order(key, {prompt})));
  await project.buy();
  assert.equal(project.mock.posts[0].body.description, prompt);
  const images = project.files('candidates').filter((name) => name.endsWith('/1/image.png'));
  assert.equal(new Set(images.map((name) => name.toLowerCase())).size, names.length);
  await project.ok('review', '--accept-all');
  assert.deepEqual(Object.keys(await bake(project)).sort(), names.sort());
});
