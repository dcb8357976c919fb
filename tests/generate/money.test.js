// Nothing is bought unasked or twice, and no secret leaves its place.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import test from 'node:test';

import {command, needProgram, run, tempDir} from '../support/tools.js';
import {keys, Mock} from './mock.js';
import {order, Project, standings} from './project.js';

const [git, openssl, script] = ['git', 'openssl', 'script'].map(needProgram);
const imps = (count) => Array.from({length: count}, (_, at) => order(`imp${at}`));

test('a dry run needs no key, sends nothing and writes nothing', async (t) => {
  const project = await Project.open(t, [order('imp'), order('ogre', {provider: 'openai', price: 0.5})]);
  project.env = {};
  const {purchases, estimate, stderr} = await project.ok('generate', '--dry-run', '--yes');
  assert.deepEqual([purchases.map((each) => each.key), estimate], [['imp', 'ogre'], 0.517]);
  assert.match(stderr, /ogre.*gpt-image[^]*2 requests for about \$0.52/);
  await project.fails(/PIXELLAB_API_KEY: this is not set/);
  assert.deepEqual([project.mock.calls, project.files()], [[], ['manifest.json']]);
});

test('spending needs --yes, or a y at a terminal', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  assert.match((await project.run('generate')).said, /nothing was bought.*add --yes/);
  for (const [answer, bought] of [['', 0], ['no', 0], ['y', 1]]) {
    const line = `'${command}' generate --base-url ${project.mock.url}`;
    const terminal = spawn(script, ['-qec', line, '/dev/null'], {cwd: project.folder, env: project.env});
    terminal.stdout.on('data', (text) => text.includes('[y/N]') && terminal.stdin.write(`${answer}\n`));
    assert.equal((await once(terminal, 'close'))[0], 1 - bought);
    assert.equal(project.mock.bought.length, bought);
  }
});

test('a run stops at its budget, by the price that is really charged', async (t) => {
  const project = await Project.open(t, imps(12));
  project.mock.fate = (job) => (job.usage.usd = 0.017);
  await project.fails(/budget of \$0.05 does not reach, so these were not bought: "imp/, '--budget', '0.051');
  assert.equal(project.mock.bought.length, 3);
  project.mock.fate = (job) => (job.usage.usd = 2);
  assert.equal((await project.fails(/budget of \$5.00/, '--jobs', '1')).spent, 4);
});

test('an order that the service would refuse stops the run before anything is bought', async (t) => {
  const project = await Project.open(t, [order('imp'), order('map', {size: [640, 480]})]);
  await project.fails(/orders\[1\]: order "map": PixelLab draws this kind from 16 to 400/);
  await project.fails(/--only: no order has the key "ipm"/, '--only', 'ipm');
  assert.deepEqual(project.mock.calls, []);
});

test('of two runs at once, only one buys', async (t) => {
  const project = await Project.open(t, imps(3));
  let rival;
  project.mock.before = async () => void (await (rival ??= project.run('generate', '--yes')));
  await project.buy();
  assert.match((await rival).said, /another `spritekiln generate` is buying/);
  assert.equal(project.mock.bought.length, 3);
});

test('the intent is in the ledger before the request arrives, and the job before the first poll', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  const seen = [];
  project.mock.before = () => void seen.push(project.ledger.at(-1).event);
  await project.buy();
  assert.deepEqual(seen, ['intent', 'submitted', 'submitted']);
  assert.equal(project.ledger[1].job, [...project.mock.jobs.keys()][0]);
});

test('nothing is sent if the ledger cannot be written, or leads out of the project', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  const outside = tempDir();
  fs.symlinkSync(`${outside}/ledger`, project.path('ledger.jsonl'));
  await project.fails(/ledger.jsonl/);
  fs.rmSync(project.path('ledger.jsonl'));
  fs.rmSync(project.path('candidates'), {recursive: true});
  fs.symlinkSync(outside, project.path('candidates'));
  await project.fails(/candidates: this path leads outside/);
  assert.deepEqual([project.mock.calls, fs.readdirSync(outside)], [[], []]);
});

const mixed = [order('imp'), order('orc', {kind: 'character'}), order('elf', {provider: 'openai'})];

/** After a run that was cut short, another must finish every job that was recorded, and buy no order a second time. */
async function checkRecovery(project) {
  const text = fs.existsSync(project.path('ledger.jsonl')) ? project.read('ledger.jsonl') : '';
  const lines = text.split('\n').slice(1, -1);
  const last = Object.fromEntries(lines.map((line) => JSON.parse(line)).map((line) => [line.key, line.event]));
  const result = await project.run('generate', '--yes');
  for (const [key, standing] of Object.entries(standings(result))) {
    assert.equal(standing, last[key] === 'intent' ? 'unknown' : 'pending', result.stderr);
    assert.equal(result.said.includes(`"${key}": it is unknown whether`), last[key] === 'intent');
  }
  assert.equal(result.status, Object.values(last).includes('intent') ? 1 : 0);
  const prompts = project.mock.bought.map(({body}) => body.description ?? body.prompt);
  assert.equal(new Set(prompts).size, prompts.length, 'something was bought twice');
  assert.doesNotThrow(() => project.ledger);
}

test('a kill before or after any request loses no recorded job, and buys nothing twice', async (t) => {
  for (let step = 1, status = null; status === null; step++) {
    const project = await Project.open(t, mixed);
    let steps = 0;
    project.mock.before = project.mock.after = () =>
      ++steps === step ? project.child.kill('SIGKILL') && 'hang' : undefined;
    ({status} = await project.run('generate', '--yes', '--jobs', '1'));
    if (status === null) await checkRecovery(project);
    else assert.equal(step, 15, 'each of seven requests has a before and an after');
  }
});

test('so does a kill at the start or in the middle of any line of the ledger', async (t) => {
  const whole = await Project.open(t, mixed);
  await whole.buy();
  const lines = whole.read('ledger.jsonl').split(/(?<=\n)/);
  const sales = whole.mock.bought;
  for (let count = 0; count < lines.length; count++) {
    for (const torn of ['', lines[count].slice(0, 30)]) {
      const project = await Project.open(t, mixed);
      const kept = lines.slice(0, count).join('');
      const had = (event, key) => kept.includes(`"event": "${event}", "key": "${key}"`);
      Object.assign(project.mock, {jobs: new Map(whole.mock.jobs), characters: whole.mock.characters});
      project.mock.bought = sales.filter(({body}) => had('intent', (body.description ?? body.prompt).slice(0, 3)));
      for (const {key} of mixed.filter((each) => had('intent', each.key)))
        fs.cpSync(whole.path(`candidates/${key}`), project.path(`candidates/${key}`), {recursive: true});
      project.write('ledger.jsonl', kept + torn);
      await checkRecovery(project);
    }
  }
});

test('Ctrl-C sees the request on its way into the ledger, and sends no more', async (t) => {
  const project = await Project.open(t, imps(3));
  project.mock.after = () => void project.child.kill('SIGINT');
  await project.fails(/"imp0": job \S+ is not collected yet[^]*interrupted/, '--jobs', '1');
  project.mock.after = () => {};
  await project.buy();
  assert.equal(project.mock.bought.length, 3);
});

test('a job is collected without a confirmation, even when its order has gone', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  project.mock.before = (call) => call.method === 'GET' && project.child.kill('SIGKILL') && 'hang';
  await project.run('generate', '--yes');
  project.mock.before = () => {};
  project.manifest = {orders: []};
  assert.deepEqual((await project.ok('generate')).candidates, ['imp@1']);
});

// As the first release wrote it. It must stay as it is, and mean the same, for ever.
const firstLedger = fs.readFileSync(new URL('../compatibility/0.1/ledger.jsonl', import.meta.url), 'utf8');

test("the first release's ledger opens, however an editor saved it", async (t) => {
  const endedBy = (lineBreak) => firstLedger.replaceAll('\n', lineBreak);
  for (const text of [firstLedger, `\uFEFF${endedBy('\r\n')}\r\n`, endedBy('\r'), firstLedger.trim()]) {
    const sprites = [{key: 'imp', file: 'candidates/imp/1/image.png'}];
    const project = await Project.open(t, {sprites, orders: [order('imp'), order('elf')]});
    project.write('ledger.jsonl', text);
    assert.deepEqual(standings(await project.buy()), {imp: 'accepted', elf: 'pending'});
    assert.deepEqual([project.read('ledger.jsonl').startsWith(text), project.mock.bought.length], [true, 1]);
  }
});

test('a ledger that is newer or damaged is left alone, and nothing is bought', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  for (const [text, pattern] of [
    [firstLedger.replace('"version": 1', '"version": 2'), /ledger.jsonl:1: .*version 2 is newer.*update Spritekiln/],
    [firstLedger.replace('\n', '\n<<<<<<< HEAD\n'), /ledger.jsonl:2: a merge left its conflict marks/],
    [firstLedger.replace('"job": "j"}', '"job": '), /ledger.jsonl:3: /],
    [firstLedger.replace(/.*"intent".*\n/, ''), /ledger.jsonl:2: no intent/],
    [firstLedger.replace('candidates/', '../'), /ledger.jsonl:4: /],
  ]) {
    project.write('ledger.jsonl', text);
    await project.fails(pattern);
    assert.deepEqual([project.read('ledger.jsonl'), project.mock.calls], [text, []]);
  }
});

test('a lost, emptied or older ledger buys nothing again unasked, and costs no candidate its files', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  await project.buy();
  const older = project.read('ledger.jsonl');
  project.edit((manifest) => (manifest.orders[0].prompt = 'a red imp'));
  await project.buy();
  for (const [text, take] of [[older, 2], ['', 1], [null, 1]]) {
    if (text === null) fs.rmSync(project.path('ledger.jsonl'));
    else project.write('ledger.jsonl', text);
    await project.fails(new RegExp(`bought already, in candidates/imp/${take}, .*restore the ledger`));
  }
  assert.equal(project.mock.bought.length, 2);
  assert.deepEqual((await project.buy('--again', 'imp')).candidates, ['imp@3']);
});

test('no file has a key, and none that git takes has a character id, even if the service echoes them', async (t) => {
  const project = await Project.withCharacter(t, {key: 'orc.walk'});
  const [id] = project.mock.characters.keys();
  project.mock.before = (call) =>
    call.body?.directions[0] === 'east' && [422, {detail: `${call.headers.authorization} ${id}`}];
  assert.ok(!(await project.fails(/Bearer \*\*\* \*\*\*/)).stderr.includes(id));
  const holding = (secret) => project.files().filter((name) => project.read(name).includes(secret));
  assert.deepEqual(holding(keys.PIXELLAB_API_KEY), []);
  assert.equal(holding(id).length, 1);
  run(git, ['init', '-q'], {cwd: project.folder});
  assert.equal(run(git, ['check-ignore', ...holding(id)], {cwd: project.folder}).status, 0);

  fs.rmSync(project.path('.spritekiln-private'), {recursive: true});
  await project.fails(/order "orc.walk": its character's id is not in .spritekiln-private/);
});

test('a key goes to no other host, by a redirect, a proxy or the manifest', async (t) => {
  const other = await new Mock().start();
  t.after(() => other.stop());
  const orders = [order('imp', {baseUrl: other.url}), order('elf', {provider: 'gemini', model: '../x?y'})];
  const project = await Project.open(t, orders);
  project.env.http_proxy = project.env.all_proxy = new URL(other.url).origin;
  project.mock.before = (call) => [307, {}, {location: other.url + call.route}];
  await project.fails(/a redirect, which is never followed/);
  assert.deepEqual(other.calls, []);
  assert.ok(project.mock.calls.some((call) => call.route === '/models/..%2Fx%3Fy:generateContent'));
});

test('a key may come with its line end, but with no header inside it', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  project.env.PIXELLAB_API_KEY = `${keys.PIXELLAB_API_KEY}\r\nX-Other: 1`;
  await project.fails(/PIXELLAB_API_KEY: the key has a space/);
  project.env.PIXELLAB_API_KEY = `${keys.PIXELLAB_API_KEY}\r\n`;
  await project.buy();
});

test('plain HTTP is only for loopback', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  project.env = {}; // With no key, and as a dry run, nothing could be sent even if one of these passed.
  const statusFor = async (url) => (await project.run('generate', '--dry-run', '--base-url', url)).status;
  for (const url of ['http://a.invalid/v2', 'http://127.0.0.1.invalid', 'http://localhost@a.invalid', 'ftp://localhost'])
    assert.equal(await statusFor(url), 2, url);
  for (const url of ['http://localhost:1/v2/', 'http://[::1]:1', 'https://a.invalid/v2'])
    assert.equal(await statusFor(url), 0, url);
});

test('a certificate that nobody vouches for gets no request', async (t) => {
  const file = `${tempDir()}/both.pem`;
  const subject = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', file];
  run(openssl, ['req', '-x509', ...newKey, '-out', file, ...subject]);
  const project = await Project.open(t, [order('imp')], {key: fs.readFileSync(file), cert: fs.readFileSync(file)});
  await project.fails(/certificate.*nothing was charged/);
  assert.deepEqual(project.mock.calls, []);
});
