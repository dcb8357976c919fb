// Every request here goes to a studio that the test itself started.
import assert from 'node:assert/strict';
import {once} from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import {after, test} from 'node:test';
import {text} from 'node:stream/consumers';

import {launchBrowser, serve, withPage} from '../support/browser.js';
import {command, run, tempDir, writeFiles} from '../support/tools.js';
import {creatureSheet} from './sheets.js';
import {block, eventually, hutSheet, openStudio, picture, textsAre} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

const manifest = '{"sprites": [{"key": "hut", "file": "hut.png", "frames": 4}]}';
const project = {'manifest.json': manifest, 'hut.png': hutSheet};

/** Unlike `fetch`, this sends its path and headers just as they are given. */
async function send({port}, target, headers = {}, body = undefined) {
  const method = body === undefined ? 'GET' : 'POST';
  const [response] = await once(
    http.request({host: '127.0.0.1', port, path: target, method, headers}).end(body),
    'response',
  );
  return {status: response.statusCode, body: await text(response)};
}

const hut = JSON.parse(manifest).sprites[0];
const editOf = async (studio) => `/api/edit?revision=${(await studio.api('project')).revision}`;
const proposal = (fields, more) => JSON.stringify({sprites: [{key: 'hut', entry: {...hut, ...fields}}], ...more});
const pivoted = proposal({pivotX: 0.25});
const write = async (studio, target, body) =>
  JSON.parse((await send(studio, target, {'studio-token': studio.token}, body)).body);

test('it listens on loopback alone, and never on a port that is taken', async (t) => {
  const {port, folder} = await openStudio(t, project);
  const ending = `:${Number(port).toString(16).toUpperCase().padStart(4, '0')}`;
  const sockets = ['/proc/net/tcp', '/proc/net/tcp6'].filter(fs.existsSync).flatMap((table) =>
    fs
      .readFileSync(table, 'utf8')
      .split('\n')
      .map((line) => line.trim().split(/ +/)),
  );
  const listening = sockets.filter(([, local, , state]) => state === '0A' && local.endsWith(ending));
  assert.deepEqual(
    listening.map(([, local]) => local),
    [`0100007F${ending}`],
  );

  const second = run(command, ['studio', folder, '--port', port], {timeout: 30_000});
  assert.equal(second.status, 1);
  assert.match(second.stderr, /--port: cannot listen there: address already in use/);
  assert.equal(run(command, ['studio', path.join(folder, 'absent')]).status, 1);
  assert.equal(run(command, ['studio', folder, '--port', '65536']).status, 2);
});

test('a foreign Host or Origin is refused, even with the token', async (t) => {
  const studio = await openStudio(t, project);
  const edit = await editOf(studio);
  const foreign = [
    ...[`art.example:${studio.port}`, 'localhost.example', '127.0.0.1.example'].map((host) => ({host})),
    ...['http://art.example', 'null', 'http://127.0.0.1', `${studio.origin}0`].map((origin) => ({origin})),
  ];
  for (const headers of foreign) {
    for (const target of ['/', '/api/project']) assert.equal((await send(studio, target, headers)).status, 403);
    assert.equal((await send(studio, edit, {...headers, 'studio-token': studio.token}, pivoted)).status, 403);
  }
  assert.equal(studio.read(), manifest);
  const own = {
    'host': `localhost:${studio.port}`,
    'origin': `http://localhost:${studio.port}`,
    'studio-token': studio.token,
  };
  assert.equal((await send(studio, edit, own, pivoted)).status, 200);
  assert.match(studio.read(), /"pivotX": 0.25/);
});

test("another site's page can neither write nor see a picture", async (t) => {
  const studio = await openStudio(t, project);
  const site = tempDir();
  writeFiles(site, {'index.html': `<img src="${studio.origin}/api/frames?key=hut">`});
  const page = await browser.newPage();
  await page.goto(await serve(t, {'/': site}));
  assert.equal(await page.locator('img').evaluate((image) => image.naturalWidth), 0);
  await page.evaluate(
    ([url, token, body]) =>
      Promise.allSettled([
        fetch(url, {method: 'POST', mode: 'no-cors', body}),
        fetch(url, {method: 'POST', headers: {'studio-token': token}, body}),
      ]),
    [studio.origin + (await editOf(studio)), studio.token, pivoted],
  );
  await page.close();
  assert.equal(studio.read(), manifest);
});

test("every write needs this run's token, which no reply gives away", async (t) => {
  const [studio, other] = [await openStudio(t, project), await openStudio(t, project)];
  const writes = [
    await editOf(studio),
    '/api/try',
    '/api/sheet?name=a.png',
    '/api/undo',
    '/api/redo',
    '/api/accept',
    '/api/reject',
  ];
  for (const target of writes) {
    for (const headers of [{}, {'studio-token': other.token}, {'studio-token': studio.token.slice(0, -1)}]) {
      assert.equal((await send(studio, target, headers, pivoted)).status, 403);
    }
    assert.equal((await send(studio, target, {'studio-token': studio.token})).status, 404);
  }
  for (const target of ['/', '/api/project']) assert.ok(!(await send(studio, target)).body.includes(studio.token));

  const page = await browser.newPage();
  await page.goto(`${studio.origin}/#sprites?key=hut`);
  await page.getByRole('button', {name: 'Flip frame'}).click();
  await page.locator('.toast', {hasText: 'this page may only look'}).waitFor();
  await page.close();
  assert.equal(studio.read(), manifest);
});

test('nothing outside the project is served or written', async (t) => {
  const outside = tempDir();
  const secret = 'a line that is not the project’s';
  writeFiles(outside, {'secret.lua': secret, 'secret.png': hutSheet, 'other.json': '{"version": 1}'});
  const studio = await openStudio(t, project, path.join(outside, 'game'));
  for (const target of [
    '/../secret.lua',
    '/%2e%2e/secret.lua',
    `/${outside}/secret.lua`,
    '/manifest.json',
    '/api/../hut.png',
  ]) {
    assert.equal((await send(studio, target)).status, 404);
  }
  assert.match((await send(studio, '/api/picture?name=../secret.lua')).body, /no longer kept/);

  assert.match((await send(studio, '/api/source?key=hut&path=../secret.png')).body, /has no sheet/);

  const receive = (name) => write(studio, `/api/sheet?name=${name}`, hutSheet);
  const edit = async (fields, more) => write(studio, await editOf(studio), proposal(fields, more));
  const held = await receive('../../shed.png');
  assert.equal(held.path, 'sheets/shed.png');
  fs.symlinkSync(outside, path.join(studio.folder, 'sheets'));
  assert.match((await receive('barn.png')).error.cause, /leads outside/);
  assert.match((await edit({file: held.path}, {sheets: [held.id]})).error.cause, /leads outside/);
  assert.match((await edit({file: 'sheets/secret.png'})).error.cause, /leads outside/);
  assert.ok((await edit({file: '../secret.png'})).error);
  fs.unlinkSync(path.join(studio.folder, 'sheets'));
  assert.equal(studio.read(), manifest);

  fs.mkdirSync(path.join(studio.folder, 'programs'));
  fs.symlinkSync(path.join(outside, 'secret.lua'), path.join(studio.folder, 'programs/link.lua'));
  await eventually(async () => assert.match((await studio.api('project')).fault.cause, /leads outside/));
  assert.ok(!(await send(studio, '/api/project')).body.includes(secret));

  fs.rmSync(path.join(studio.folder, 'manifest.json'));
  fs.symlinkSync(path.join(outside, 'other.json'), path.join(studio.folder, 'manifest.json'));
  assert.match((await edit({pivotX: 0.25})).error.cause, /leads outside/);
  assert.deepEqual(fs.readdirSync(outside).sort(), ['game', 'other.json', 'secret.lua', 'secret.png']);
  assert.equal(fs.readFileSync(path.join(outside, 'other.json'), 'utf8'), '{"version": 1}');
});

test('an edit that is malformed, out of range or would not bake changes nothing', async (t) => {
  const studio = await openStudio(t, {...project, 'programs/hut.lua': block('#ffffff')});
  const malformed = [
    '',
    '[]',
    '{',
    '{}}',
    '{"sprites": [7]}',
    '{"sprites": [{"key": "hut", "entry": 7}]}',
    '{"sheets": ["x"]}',
  ];
  const wrong = [
    {pivotX: 'nan'},
    {frames: 0},
    {animRegion: [0, 0, 2]},
    {sequence: [9]},
    {file: 'absent.png'},
    {key: ''},
  ];
  for (const body of [...malformed, ...wrong.map((fields) => proposal(fields))]) {
    assert.ok((await write(studio, await editOf(studio), body)).error, body);
  }
  assert.match((await write(studio, '/api/edit?revision=old', pivoted)).error.cause, /changed elsewhere/);
  assert.match((await write(studio, '/api/undo', '')).error.cause, /nothing to undo/);
  assert.equal(studio.read(), manifest);
});

test('a count of frames that is far past what a painted sheet shows is refused untried', async (t) => {
  const studio = await openStudio(t, {...project, 'imp.png': creatureSheet()});
  const adding = (entry) => JSON.stringify({sprites: [{key: 'imp', entry: {key: 'imp', ...entry}}]});
  const wild = {file: 'imp.png', frames: 1000};
  for (const [entry, field] of [
    [wild, /frames$/],
    [{anims: {idle: wild}}, /idle\.frames$/],
  ]) {
    for (const target of [await editOf(studio), (await editOf(studio)).replace('edit', 'try')]) {
      const {error} = await write(studio, target, adding(entry));
      assert.match(error.cause, /1000 is far more frames than this sheet shows, which is 4/);
      assert.match(error.field, field);
      assert.equal(error.file, 'imp.png');
    }
  }
  assert.equal(studio.read(), manifest);

  studio.write({'beads.png': picture(400, 4, (x, y) => x % 4 > 0 && y > 0 && [x % 256, 90, 40, 255])});
  const beads = {file: 'beads.png', frames: 100, finished: true};
  assert.equal((await write(studio, `${await editOf(studio)}&to=imp`, adding(beads))).open.details.sprite.frames, 100);
});

test('a file that is in the way is never replaced', async (t) => {
  const studio = await openStudio(t, {...project, 'sheets/shed.png': 'mine'});
  const {id, path: file} = await write(studio, '/api/sheet?name=shed.png', hutSheet);
  assert.equal(file, 'sheets/shed-2.png');
  studio.write({[file]: 'mine too'});
  assert.match(
    (await write(studio, await editOf(studio), proposal({file}, {sheets: [id]}))).error.cause,
    /another file/,
  );
  assert.match((await write(studio, '/api/sheet?name=a.lua', hutSheet)).error.cause, /not named as an image/);
  assert.deepEqual([studio.read(), studio.read('sheets/shed.png'), studio.read(file)], [manifest, 'mine', 'mine too']);
});

test('keys, names and source lines are shown as text', async (t) => {
  const key = '<img src=x onerror=console.error(1)>&amp;"#?%';
  const file = '<b>hut.png';
  const described = {
    teams: [{name: key, color: '#3f6fe0'}],
    sprites: [{key, file, frames: 4, anims: {[key]: [0, 3], death: [0, 3]}}],
    sounds: [{key, preset: 'click'}],
  };
  const studio = await openStudio(t, {'manifest.json': JSON.stringify(described), [file]: hutSheet});
  await withPage(browser, studio.url, async (page) => {
    const staysText = async (selector, expected) => {
      await textsAre(page.locator(selector).first(), [expected]);
      assert.equal(await page.locator('b, img[src=x]').count(), 0);
    };
    await page.getByRole('option').click();
    await staysText('.workbench h2', key);
    await staysText('.facts span:last-child', file);
    await staysText('.names span', key);
    await page.keyboard.press('2');
    await staysText('.actor .name', key);
    await page.getByRole('link', {name: 'Sounds'}).click();
    await staysText('.sound strong', key);
    await page.getByRole('link', {name: 'Findings'}).click();
    await staysText('.note a', key);
    studio.write({'programs/bad.lua': `error("<b>no</b>")\n${block('team')}`});
    await staysText('.fault h2', '<b>no</b>');
  });
});
