// What the services' own documents say of models, quotas, prices and limits.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import test from 'node:test';

import {encodePng, readPng} from '../support/png.js';
import {command, sourceDir} from '../support/tools.js';
import {clip, creature} from './art.js';
import {keys, overQuota} from './mock.js';
import {order, Project, standings, times} from './project.js';

const several = (provider, fields) => [1, 2, 3, 4, 5, 6].map((at) => order(`imp${at}`, {provider, ...fields}));

test('a picture that was bought from the earlier default of Gemini is not bought again', async (t) => {
  const project = await Project.open(t, [order('imp', {provider: 'gemini'}), order('new', {provider: 'gemini'})]);
  // As release 0.1 wrote it.
  const terms = {kind: 'sprite', provider: 'gemini', model: 'gemini-3.1-flash-image', estimate: 0.15, order: 'bddc0f59169cebdb'};
  const lines = [
    {format: 'spritekiln-ledger', version: 1},
    {event: 'intent', key: 'imp', take: 1, ...terms},
    {event: 'delivered', key: 'imp', take: 1, files: ['imp.png']},
  ];
  project.write('imp.png', encodePng(creature('imp')));
  project.write('ledger.jsonl', lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const {purchases} = await project.buy();
  assert.deepEqual(purchases.map(({key, model}) => [key, model]), [['new', 'gemini-nano-banana-2.1']]);
});

for (const provider of ['openai', 'gemini']) {
  test(`a model that ${provider} lacks is asked once, and stops only its own orders`, async (t) => {
    const project = await Project.open(t, [...several(provider, {model: 'retired'}), order('other', {provider})]);
    const result = await project.fails(/does not offer the model "retired".*"imp1".*"imp6"; set "model"/);
    assert.deepEqual(result.errors.map(({field}) => field), ['orders[0].model']);
    assert.deepEqual([project.mock.posts.length, result.candidates], [2, ['other@1']]);
  });
}

test('a quota for the day, or of none, is sent once; one for a minute is waited for', async (t) => {
  const [day, minute] = ['Day', 'Minute'].map((span) => `GenerateRequestsPer${span}PerProjectPerModel`);
  const saidInWords = overQuota([minute]);
  saidInWords[1].error.message += ' Quota exceeded for metric: requests, limit: 0, model: x';
  for (const [refusal, mend] of [
    [overQuota([day, '250']), /after midnight, Pacific time/],
    [overQuota([`${minute}-FreeTier`], [`${day}-FreeTier`]), /enable billing/],
    [overQuota([minute, '0']), /enable billing/],
    [saidInWords, /enable billing/],
  ]) {
    const project = await Project.open(t, several('gemini'));
    project.mock.before = () => refusal;
    assert.equal((await project.fails(mend)).errors.length, 1);
    assert.equal(project.mock.posts.length, 1);
    project.mock.before = times(2, overQuota([minute, '10']));
    assert.equal((await project.buy()).candidates.length, 6);
  }
});

test('an estimate goes by model, size and quality, and the ledger by what was used', async (t) => {
  const project = await Project.open(t, [
    order('banana', {provider: 'gemini'}),
    order('pro', {provider: 'gemini', model: 'gemini-3-pro-image'}),
    order('usual', {provider: 'openai'}),
    order('high', {provider: 'openai', quality: 'high'}),
    order('wide', {provider: 'openai', quality: 'high', size: [96, 64]}),
  ]);
  assert.match((await project.ok('generate', '--dry-run')).stderr, /prices from August to November 2026/);
  const {purchases, spent} = await project.buy();
  assert.deepEqual(purchases.map(({estimate}) => estimate.toFixed(3)), ['0.034', '0.135', '0.014', '0.053', '0.042']);
  const qualities = project.mock.bought.map(({body}) => body.quality).filter(Boolean);
  assert.deepEqual(qualities.sort(), ['high', 'high', 'medium']);
  const paid = Object.fromEntries(project.ledger.filter(({usd}) => usd).map(({key, usd}) => [key, usd]));
  assert.deepEqual(paid, {banana: 0.03525, pro: 0.137, usual: 0.01527, high: 0.05478, wide: 0.05478});
  assert.equal(spent.toFixed(5), '0.29708');

  project.edit((manifest) => (manifest.orders[2].quality = 'low'));
  assert.deepEqual((await project.buy()).candidates, ['usual@2']);
});

test("a proxy's 407 means that nothing was sent, and the next run tries again", async (t) => {
  const project = await Project.open(t, [order('imp')]);
  const proxy = http.createServer().on('connect', (_, socket) => socket.end('HTTP/1.1 407 Who\r\nContent-Length: 0\r\n\r\n'));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => proxy.close());
  project.env.HTTPS_PROXY = `http://127.0.0.1:${proxy.address().port}`;
  // A name for loopback that the client does not know for one, so that it uses the proxy.
  const result = await project.fails(/proxy answered HTTP 407.*nothing was charged/, '--base-url', `https://mock.localhost:${proxy.address().port}/v2`);
  assert.deepEqual([result.spent, standings(result)], [0, {imp: 'failed'}]);
  assert.deepEqual((await project.buy()).candidates, ['imp@1']);
});

test('a clip of a still has the frames that were ordered, and not the still', async (t) => {
  const project = await Project.open(t, [order('imp'), order('imp.walk', {kind: 'clip', from: 'imp', frames: 8})]);
  await project.buy();
  await project.ok('review', '--accept-all');
  await project.buy();
  const frames = project.files('candidates/imp.walk/1/frames').sort().map((file) => readPng(project.path(file)).data);
  assert.deepEqual(frames, clip('imp.walk', 'walk', 8).map(({data}) => data));
});

test("PixelLab's limits on shape and words are checked before anything is bought", async (t) => {
  const long = (count) => 'é'.repeat(count);
  for (const [fields, pattern] of [
    [{model: 'pro', size: [600, 600]}, /this shape up to 512x512/],
    [{model: 'pro', size: [400, 688]}, /this shape up to 384x688/],
    [{model: 'pro', kind: 'sheet', frames: 16}, /this shape up to 792x336, and it comes to 1024x64/],
    [{model: 'pro', prompt: long(2001)}, /2001 characters, and the service takes 2000/],
    [{kind: 'character', prompt: long(1990), style: 'dark fantasy'}, /takes 2000/],
    [{kind: 'clip', from: 'imp', prompt: long(1001)}, /takes 1000/],
  ]) {
    const project = await Project.open(t, [order('imp'), order('bad', fields)]);
    await project.fails(pattern);
    assert.deepEqual(project.mock.calls, []);
  }
  const project = await Project.open(t, [order('wide', {size: [688, 384], reference: 'big.png', prompt: long(2000)})]);
  project.write('big.png', encodePng(creature('big', {size: 700})));
  project.mock.fate = (job) => (job.result.images.length = 1);
  assert.deepEqual((await project.buy()).candidates, ['wide@1']);
});

test("Gemini's reason for a refusal is shown", async (t) => {
  const project = await Project.open(t, [order('imp', {provider: 'gemini'})]);
  project.mock.before = () => [200, {candidates: [{finishReason: 'IMAGE_SAFETY', finishMessage: 'Too gory to show.'}]}];
  await project.fails(/IMAGE_SAFETY\): Too gory to show/);
});

test('the script for a first run states the cost, asks, and keeps the replies without a secret', async (t) => {
  const project = await Project.open(t, []);
  const id = '0b1d2c3e-aaaa-bbbb-cccc-0123456789ab';
  project.mock.after = (_, [status, body]) => [status, {...body, character_id: id, note: `${keys.OPENAI_API_KEY} of org-Ab12`}];
  const answer = async (text) => {
    const call = [project.path('a b'), '--base-url', project.mock.url];
    const child = spawn(path.join(sourceDir, 'scripts/try-providers'), call, {env: {...project.env, KILN_COMMAND: command}});
    let said = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (said += chunk));
    child.stdin.end(text);
    return {status: (await once(child, 'close'))[0], said};
  };
  const refused = await answer('n\n');
  assert.match(refused.said, /3 requests for about \$0\.06/);
  assert.deepEqual([refused.status, project.mock.calls, fs.existsSync(project.path('a b'))], [1, [], false]);
  assert.equal((await answer('y\n')).status, 0);
  assert.equal(project.mock.bought.length, 3);
  const transcript = project.read('a b/transcript.jsonl');
  assert.equal(transcript.trim().split('\n').map((line) => JSON.parse(line)).length, project.mock.calls.length);
  assert.match(transcript, /usageMetadata/);
  for (const secret of [...Object.values(keys), id, 'Ab12', 'iVBOR']) assert.ok(!transcript.includes(secret), secret);
});
