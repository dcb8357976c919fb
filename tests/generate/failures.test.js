// The ways in which the services are known to fail.
import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import {performance} from 'node:perf_hooks';
import test from 'node:test';

import {clip, sheet} from './art.js';
import {asPng, asRaw} from './mock.js';
import {order, Project, standings, timeScale, times} from './project.js';

const isPoll = (call) => call.route.startsWith('/background-jobs');
const isZip = (call) => call.route.endsWith('/zip');
const framesIn = (project, folder) => project.files(`candidates/${folder}`).length;

/** Three orders, of which `change` befalls the job of the one named bad. */
async function withBadJob(t, change) {
  const project = await Project.open(t, [order('bad'), order('good'), order('fine')]);
  project.mock.fate = (job) => job.body.description === 'bad' && Object.assign(job, change);
  return project;
}

test('a job that vanishes is reported after 30 s, not bought again, and collected if it returns', async (t) => {
  const project = await withBadJob(t, {status: 'vanished'});
  const denials = [];
  project.mock.after = (call, [status]) => void (status === 404 && denials.push(performance.now()));
  const result = await project.fails(/order "bad": job \S+ vanished/);
  assert.ok(denials.at(-1) - denials[0] >= 25_000 * timeScale);
  assert.deepEqual(standings(result), {bad: 'failed', good: 'pending', fine: 'pending'});
  await project.fails(/vanished/);
  for (const job of project.mock.jobs.values()) job.status = 'completed';
  assert.deepEqual((await project.buy()).candidates, ['bad@1']);
  assert.equal(project.mock.bought.length, 3);
});

test('a job that completes with no image, or a damaged one, is bought again only when asked', async (t) => {
  for (const [result, pattern] of [
    [{}, /order "bad": it completed with no image/],
    [{image: {base64: 'iVBORw0KGgoAAAA='}}, /order "bad": an image came that cannot be read/],
    [{image: {type: 'rgba_bytes', width: 2, height: 2, base64: 'AAAAAAAAAAA='}}, /cannot be read/],
  ]) {
    const project = await withBadJob(t, {result});
    await project.fails(pattern);
    await project.fails(pattern);
    assert.equal(project.mock.bought.length, 3);
    project.mock.fate = () => {};
    assert.deepEqual((await project.buy('--again', 'bad')).candidates, ['bad@2']);
  }
});

for (const [fault, motion] of [['loops back to standing', 'deathAndBack'], ["has another template's frames", 'walk']]) {
  test(`a death that ${fault} is flagged, and not accepted unseen`, async (t) => {
    const project = await Project.withCharacter(t, {key: 'orc.death', directions: ['south']});
    project.mock.fate = (job) => (job.result.images = clip('orc', motion, 7).map(asRaw));
    const {findings, stderr} = await project.buy();
    assert.ok(findings.some((each) => each.rule === 'death-ends-standing' && each.key === 'orc.death@1'));
    assert.match(stderr, /death-ends-standing/);
    const [death] = (await project.ok('review', '--accept-all')).orders[1].candidates;
    assert.deepEqual([death.verdict, death.findings], ['pending', findings]);
  });
}

test('a direction of a clip that goes missing is named, and bought again alone', async (t) => {
  const project = await Project.withCharacter(t, {key: 'orc.walk'});
  project.mock.fate = (job) => job.body.directions[0] === 'west' && Object.assign(job, {result: {}, frames: null});
  assert.deepEqual((await project.fails(/order "orc.walk": facing west, it completed with no image/)).candidates, []);
  project.mock.fate = () => {};
  assert.deepEqual((await project.buy('--again', 'orc.walk')).candidates, ['orc.walk@1']);
  assert.equal(project.mock.bought.length, 5);
});

test("a character's missing directions come from its ZIP, or are reported", async (t) => {
  const orders = [order('orc', {kind: 'character'}), order('elf', {kind: 'character', directions: 8})];
  const project = await Project.open(t, orders);
  project.mock.fate = (job) => {
    delete job.result.images.west;
    if (job.body.description === 'elf') job.character.rotations.length = 5;
  };
  assert.deepEqual((await project.fails(/order "elf": it completed with 7 of 8 directions/)).candidates, ['orc@1']);
  assert.equal(project.files('candidates/elf').length, 7, 'what came is kept');
});

test('a job that fails under load is bought by the next run, unless it was billed', async (t) => {
  const failure = {status: 'failed', result: {detail: 'Generation failed due to heavy load.'}};
  const free = await withBadJob(t, {...failure, usage: null});
  assert.equal((await free.fails(/order "bad": the job failed: .*heavy load/)).candidates.length, 2);
  free.mock.fate = () => {};
  assert.deepEqual((await free.buy()).candidates, ['bad@1']);

  const billed = await withBadJob(t, {status: 'failed', result: {error: 'out of memory'}, usage: {generations: 1}});
  await billed.fails(/out of memory.*may have been charged/);
  assert.deepEqual((await billed.fails(/out of memory/)).purchases, []);
  assert.equal(billed.ledger.find((line) => line.event === 'lost').generations, 1);
});

test('a direction that stalls is reported while the others finish, and is collected later', async (t) => {
  const project = await Project.withCharacter(t, {key: 'orc.walk'});
  project.mock.fate = (job) => job.body.directions[0] === 'east' && (job.polls = Infinity);
  await project.fails(/order "orc.walk": facing east, job \S+ stalled/, '--timeout', '2');
  assert.equal(framesIn(project, 'orc.walk'), 3 * 8);
  for (const job of project.mock.jobs.values()) job.polls = 0;
  assert.deepEqual((await project.buy()).candidates, ['orc.walk@1']);
  assert.equal(project.mock.bought.length, 4);
});

test('three frames for four are reported, and five are evened out on acceptance', async (t) => {
  const project = await Project.withCharacter(t, {key: 'orc.walk', template: 'walking-4-frames'});
  const deliver = (job, count) => {
    job.frames = clip('orc', 'walk', count);
    job.result = {frame_count: count, images: job.frames.map(asRaw)};
  };
  project.mock.fate = (job) => deliver(job, {east: 3, west: 5}[job.body.directions[0]] ?? 4);
  await project.fails(/facing east, it completed with 3 of 4 frames/);
  project.mock.fate = () => {};
  assert.match((await project.buy('--again', 'orc.walk')).stderr, /5 frames facing west, and 4 facing south/);
  await project.ok('review', '--accept', 'orc.walk');
  await project.ok('bake', '-o', project.path('out'), '--strict');
  assert.equal(framesIn(project, 'orc.walk/1/west'), 5);
});

test('a false 404 about a rotation passes on retry', async (t) => {
  const project = await Project.withCharacter(t, {key: 'orc.walk', directions: ['south']});
  project.mock.before = times(2, [404, {detail: 'Character rotation image not found for direction south'}]);
  await project.buy();
  assert.equal(project.mock.bought.length, 1);
});

test('frames that a job leaves out come from its quantized images, or from either layout of ZIP', async (t) => {
  const short = (job) => (job.result.images.length = 2);
  for (const [oldZipLayout, fate] of [
    [false, (job) => ((job.result.quantized_images = job.frames.map(asPng)), short(job), (job.frames = null))],
    [false, short],
    [true, (job) => short(job) && (job.folder = `Falling-${job.result.animation_id.slice(0, 8)}`)],
    [false, (job) => short(job) && (job.folder = 'falling-back-death')],
    [false, (job) => (job.status = 'vanished')],
  ]) {
    const project = await Project.withCharacter(t, {key: 'orc.death', directions: ['south']});
    Object.assign(project.mock, {oldZipLayout, fate});
    assert.deepEqual((await project.buy()).findings, []);
    assert.equal(framesIn(project, 'orc.death/1/south'), 7);
    assert.ok(project.mock.calls.filter(isZip).every((call) => !call.headers.authorization));
  }
});

test('a character that is slow to list its new animation is asked again', async (t) => {
  const project = await Project.withCharacter(t, {key: 'orc.walk', directions: ['south']});
  project.mock.fate = (job) => {
    const frames = job.frames;
    Object.assign(job, {frames: null, result: {frame_count: 8}});
    project.mock.after = (call) => void (isZip(call) && (job.frames = frames));
  };
  await project.buy();
  assert.equal(project.mock.calls.filter(isZip).length, 2);
  assert.equal(project.mock.bought.length, 1);
});

test("a 423's body, under either status, is never taken for the ZIP", async (t) => {
  const project = await Project.withCharacter(t, {key: 'orc.walk', directions: ['south']});
  project.mock.fate = (job) => (job.result.images = []);
  const replies = [423, 423, 200, 500].map((status) => [status, {detail: 'Still generating'}]);
  project.mock.before = (call) => isZip(call) && replies.shift();
  await project.buy();
  assert.deepEqual([replies.length, framesIn(project, 'orc.walk/1/south')], [0, 8]);
});

const openaiError = (status, code) => [status, {error: {message: 'No.', type: 'some_error', param: null, code}}];
const geminiError = (code, status, message = 'No.') => [code, {error: {code, status, message}}];
const geminiEnding = (finishReason, content) => [200, {candidates: [{finishReason, content}]}];
const detail = (status, text) => [status, {detail: text}];

/** What the first of two orders is answered, and what must follow. */
const submissions = {
  resent: [
    ['pixellab', detail(429, 'Too many requests')],
    ['pixellab', detail(529, 'Rate limit')],
    ['pixellab', detail(423, 'Still generating')],
    ['openai', openaiError(429, 'rate_limit_exceeded')],
    ['openai', openaiError(503, 'overloaded')],
    ['gemini', geminiError(429, 'RESOURCE_EXHAUSTED')],
    ['gemini', geminiError(503, 'UNAVAILABLE')],
  ],
  'stops all buying': [
    ['pixellab', detail(401, 'Invalid API token'), /401: Invalid API token/],
    ['pixellab', detail(402, 'No credit'), /402: No credit/],
    ['pixellab', [429, {}, {'retry-after': '3600'}], /429/],
    ['openai', openaiError(401, 'invalid_api_key'), /invalid_api_key/],
    ['openai', openaiError(403, null), /403/],
    ['openai', openaiError(429, 'insufficient_quota'), /insufficient_quota/],
    ['openai', openaiError(429, 'project_spend_limit_exceeded'), /spend_limit/],
    ['gemini', geminiError(400, 'INVALID_ARGUMENT', 'API key not valid.'), /API key not valid/],
  ],
  'fails alone, and is tried by the next run': [
    ['pixellab', detail(403, 'Not yours'), /403: Not yours/],
    ['pixellab', detail(404, 'Not found'), /404: Not found/],
    ['pixellab', detail(422, 'frame_count 16 too high'), /frame_count 16 too high/],
    ['pixellab', detail(422, [{loc: ['body', 'seed'], msg: 'is too large'}]), /seed is too large/],
    ['openai', openaiError(400, 'moderation_blocked'), /moderation_blocked/],
    ['openai', openaiError(400, 'invalid_value'), /invalid_value/],
    ['gemini', [200, {promptFeedback: {blockReason: 'PROHIBITED_CONTENT'}}], /blocked \(PROHIBITED_CONTENT/],
    ['gemini', geminiEnding('IMAGE_SAFETY'), /no image came \(IMAGE_SAFETY/],
    ['gemini', geminiEnding('SOMETHING_NEW', {}), /SOMETHING_NEW/],
    ['gemini', geminiEnding('STOP', {parts: [{text: 'I only write.'}]}), /I only write/],
  ],
  'is never repeated': [
    ['pixellab', detail(500, 'Oops'), /unknown whether this was bought \(HTTP 500/],
    ['pixellab', [502, Buffer.from('<html>')], /unknown whether/],
    ['pixellab', [200, {status: 'processing'}], /unknown whether.*names no job/],
    ['pixellab', 'drop', /unknown whether/],
    ['openai', 'hang', /unknown whether.*timed out/],
    ['openai', openaiError(500, 'server_error'), /unknown whether/],
    ['openai', [200, {created: 1, data: []}], /completed with no image/],
    ['gemini', [200, Buffer.from('{"candidates": [')], /unknown whether/],
  ],
};

for (const [handling, cases] of Object.entries(submissions)) {
  for (const [provider, reply, pattern] of cases) {
    test(`${provider}'s ${JSON.stringify(reply).slice(0, 90)} ${handling}`, async (t) => {
      const project = await Project.open(t, [order('first', {provider}), order('second', {provider})]);
      project.mock.before = times(1, reply);
      const flags = ['--jobs', '1', ...(reply === 'hang' ? ['--timeout', '2'] : [])];
      if (handling === 'resent') {
        await project.buy(...flags);
        return assert.deepEqual([project.mock.posts.length, project.mock.bought.length], [3, 2]);
      }
      const result = await project.fails(pattern, ...flags);
      assert.match(result.errors[0].message, /order "first"/);
      assert.deepEqual(result.candidates, handling === 'stops all buying' ? [] : ['second@1']);
      if (handling === 'stops all buying') assert.match(result.said, /not bought: "second"/);
      await (handling === 'is never repeated' ? project.fails(pattern) : project.buy());
      assert.equal(project.mock.posts.length, handling === 'is never repeated' ? 2 : 3);
    });
  }
}

test('a poll outlasts a passing 404, 429, 5xx or dropped connection', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  const replies = [detail(404, ''), 'drop', detail(429, ''), detail(500, ''), [200, Buffer.from('<html>')]];
  project.mock.before = (call) => isPoll(call) && replies.shift();
  await project.buy();
  assert.deepEqual([replies.length, project.mock.bought.length], [0, 1]);
});

test('a poll that is barred keeps its job for the next run, and a 410 is a failure', async (t) => {
  for (const [status, pattern, bought] of [
    [401, /cannot be collected/, 1],
    [403, /vanished \(HTTP 403/, 1],
    [410, /failed: HTTP 410/, 2],
  ]) {
    const project = await Project.open(t, [order('imp')]);
    project.mock.before = times(1, detail(status, 'No'), isPoll);
    await project.fails(pattern);
    for (const job of project.mock.jobs.values()) job.polls = 0;
    await project.buy();
    assert.equal(project.mock.bought.length, bought);
  }
});

test('a wait that the service asks for is kept', async (t) => {
  const retryInfo = [429, {error: {details: [{retryDelay: '40s'}]}}];
  for (const [provider, reply] of [['pixellab', [429, {}, {'retry-after': '40'}]], ['gemini', retryInfo]]) {
    const project = await Project.open(t, [order('imp', {provider})]);
    const arrivals = [];
    project.mock.before = () => (arrivals.push(performance.now()) === 1 ? reply : undefined);
    await project.buy();
    assert.ok(arrivals[1] - arrivals[0] >= 39_000 * timeScale);
  }
});

test('an outage stops the buying long before the orders run out', async (t) => {
  for (const [status, posts] of [[500, 5], [429, 7]]) {
    const project = await Project.open(t, Array.from({length: 30}, (_, at) => order(`imp${at}`)));
    project.mock.before = () => detail(status, 'Down');
    await project.fails(/buying from pixellab stopped/, '--jobs', '1');
    assert.equal(project.mock.posts.length, posts);
  }
});

test('a service that cannot be reached was sold nothing', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  project.mock.stop();
  await project.fails(/order "imp": it was refused .*nothing was charged/);
  await project.mock.start();
  await project.buy();
});

test('a plan with fewer slots slows the run and loses nothing', async (t) => {
  const project = await Project.open(t, Array.from({length: 30}, (_, at) => order(`imp${at}`)));
  project.mock.slots = 2;
  await project.buy();
  assert.equal(project.mock.bought.length, 30);
  assert.ok(project.mock.posts.length < 60, `${project.mock.posts.length} requests`);
});

test('a sheet with too few drawings is flagged', async (t) => {
  const project = await Project.open(t, [order('flag', {provider: 'openai', kind: 'sheet', frames: 4})]);
  project.mock.before = () => [200, {data: [{b64_json: asPng(sheet(clip('flag', 'walk', 3), 4)).base64}]}];
  assert.match((await project.buy()).stderr, /missing-frame.*3 of the 4 drawings/);
});
