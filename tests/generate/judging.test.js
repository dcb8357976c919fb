// Which candidate is best, which is in use, and buying again what came out faulty.
import assert from 'node:assert/strict';
import test from 'node:test';

import {clip, creature, sheet} from './art.js';
import {asPng, asRaw, painting} from './mock.js';
import {order, Project, standings, times} from './project.js';

const verdicts = ({orders}) => orders.flatMap(({candidates}) => candidates.map(({id, verdict}) => `${id} ${verdict}`));
const death = (fields) => ({key: 'orc.death', ...fields});
const standUp = (job) => (job.result.images = clip('orc', 'deathAndBack', job.frames.length).map(asRaw));

test('candidates are ranked by their faults and their likeness, with the reason', async (t) => {
  const project = await Project.withCharacter(t, death({directions: ['south']}));
  const blue = (image) => ({...image, data: image.data.map((byte, at) => (at % 4 === 0 ? byte >> 3 : byte))});
  for (const fate of [() => {}, (job) => (job.result.images = job.frames.map(blue).map(asRaw)), standUp]) {
    project.mock.fate = fate;
    await project.buy('--again', 'orc.death');
  }
  const {orders, stderr} = await project.ok('review');
  const [standing, stranger, sound] = orders[1].candidates;
  assert.deepEqual([sound.rank, stranger.rank, standing.rank], [1, 2, 3]);
  assert.ok(sound.likeness > 0.9 && stranger.likeness < 0.5);
  assert.match(standing.why, /1 error \(death-ends-standing\)/);
  assert.match(stderr, /death@1[^]*1 of 3: no fault found; \d+% like the picture[^]*death@2[^]*death@3/);
});

test('the manifest decides what is in use, and --accept-all leaves a hand edit alone', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  await project.buy();
  const before = project.manifest;
  await project.ok('review', '--accept', 'imp');
  const lines = project.ledger.length;
  assert.deepEqual(verdicts(await project.ok('review', '--accept', 'imp')), ['imp@1 accepted']);
  assert.equal(project.ledger.length, lines);

  project.manifest = before;
  assert.deepEqual(verdicts(await project.ok('review')), ['imp@1 pending']);
  assert.deepEqual(verdicts(await project.ok('review', '--accept-all')), ['imp@1 accepted']);

  project.edit(({sprites}) => Object.assign(sprites[0], {file: 'mine.png', erase: [[1, 1]], sequence: [0]}));
  assert.deepEqual(verdicts(await project.ok('review', '--accept-all')), ['imp@1 pending']);
  assert.deepEqual((await project.buy()).purchases, []);
  await project.ok('review', '--accept', 'imp');
  assert.deepEqual(project.manifest.sprites, [{key: 'imp', file: 'candidates/imp/1/image.png', frames: 1}]);
});

test('only the faulty direction is bought again, with a prompt that answers it, and only with --tries', async (t) => {
  const project = await Project.withCharacter(t, death());
  project.mock.fate = (job) => job.body.directions[0] === 'east' && job.body.template_animation_id && standUp(job);
  await project.buy();
  await project.buy();
  assert.equal(project.mock.bought.length, 4);
  assert.deepEqual((await project.ok('generate', '--dry-run', '--tries', '3')).purchases.map(({why}) => why), ['faulty']);

  const result = await project.buy('--tries', '3');
  assert.deepEqual([result.candidates, project.mock.bought.length], [['orc.death@2'], 5]);
  assert.match(project.mock.bought[4].body.action_description, /never gets up/);
  const intent = project.ledger.findLast(({event}) => event === 'intent');
  assert.deepEqual([intent.take, intent.facing, intent.try, intent.redoes], [2, 'east', 2, 1]);
  await project.buy('--tries', '3');
  assert.equal(project.mock.bought.length, 5);
  await project.ok('review', '--accept-all');
  await project.ok('check');
});

test('a wrong count and a cut-off figure are answered too', async (t) => {
  const project = await Project.open(t, [
    order('row', {provider: 'openai', kind: 'sheet', frames: 4}),
    order('one', {provider: 'gemini'}),
  ]);
  project.mock.paint = (prompt) => {
    if (/Count them|Draw it smaller/.test(prompt)) return painting(prompt, 4, 64);
    if (prompt.includes('exactly 4')) return sheet(clip('row', 'walk', 3), 4);
    const whole = sheet([creature('one')], 4);
    return {...whole, height: 150, data: whole.data.subarray(0, 150 * 4 * whole.width)};
  };
  await project.buy('--tries', '2');
  assert.deepEqual(verdicts(await project.ok('review', '--accept-all')), ['row@2 accepted', 'row@1 pending', 'one@2 accepted', 'one@1 pending']);
});

test('the tries end with a report, and a later run adds none', async (t) => {
  const project = await Project.withCharacter(t, death({directions: ['south']}));
  project.mock.fate = standUp;
  for (let run = 0; run < 2; run++) {
    await project.fails(/facing south, it is still faulty after 3 tries \(death-ends-standing/, '--tries', '3');
    assert.equal(project.mock.bought.length, 3);
  }
  await project.ok('review', '--reject', 'orc.death@3');
  await project.buy('--tries', '4');
  assert.equal(project.mock.bought.length, 3);
});

test('a try that is refused is not sent again without --tries', async (t) => {
  const project = await Project.withCharacter(t, death({directions: ['south']}));
  project.mock.fate = standUp;
  await project.buy();
  project.mock.before = times(1, [422, {detail: 'no'}]);
  await project.fails(/try 2 gave nothing \(HTTP 422: no\)/, '--tries', '2');
  assert.deepEqual(standings(await project.buy()), {orc: 'accepted', 'orc.death': 'pending'});
  assert.equal(project.mock.bought.length, 1);
  project.mock.fate = () => {};
  assert.deepEqual((await project.buy('--tries', '2')).candidates, ['orc.death@2']);
});

test('a loss that a try makes good is no error', async (t) => {
  const project = await Project.open(t, [order('imp')]);
  project.mock.fate = (job) => project.mock.bought.length === 0 && (job.result = {image: asPng(creature('x')).base64.slice(0, 80)});
  assert.deepEqual((await project.buy('--tries', '2')).candidates, ['imp@2']);
});

for (const budget of [5, 0.45]) {
  test(`with one result in three spoilt, and kills, nothing is bought twice within a budget of ${budget}`, async (t) => {
    const project = await Project.withCharacter(t, death({price: 0.04}), {key: 'orc.die', price: 0.04});
    let calls = 0;
    project.mock.fate = (job) => {
      job.usage.usd = 0.04;
      if (project.mock.bought.length % 3 === 0) standUp(job);
    };
    // While a job is asked after, and now and then when a request has been charged but not answered.
    project.mock.after = ({method}) => {
      calls += 1;
      if (method === 'GET' ? calls % 9 === 0 : project.mock.bought.length === 10) project.child.kill('SIGKILL');
    };
    let result;
    let kills = -1;
    do {
      result = await project.run('generate', '--yes', '--tries', '4', '--jobs', '1', '--budget', String(budget));
    } while (++kills < 60 && result.status === null);
    assert.ok(kills >= 3 && kills < 60);

    const intents = project.ledger.filter(({event, key}) => event === 'intent' && key !== 'orc');
    assert.equal(new Set(intents.map((each) => `${each.key} ${each.facing} ${each.try}`)).size, intents.length);
    assert.ok(project.mock.bought.length <= intents.length && 0.04 * intents.length <= budget + 1e-9);
    const accepted = verdicts(await project.ok('review', '--accept-all')).join();
    for (const key of ['orc.death', 'orc.die']) {
      assert.ok(new RegExp(`${key}@\\d+ accepted`).test(accepted) || result.said.includes(`"${key}"`), result.said);
    }
    assert.match(result.said, /unknown whether this was bought/);
    await project.ok('check');
  });
}
