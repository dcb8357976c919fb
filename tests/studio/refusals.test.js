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
import {block, eventually, hutSheet, openStudio, textsAre} from './studio.js';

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

const editOf = async (studio, fields = 'pivotX=0.25') =>
  `/api/edit?key=hut&${fields}&revision=${(await studio.api('sprite?key=hut')).revision}`;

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
    assert.equal((await send(studio, edit, {...headers, 'studio-token': studio.token}, '')).status, 403);
  }
  assert.equal(studio.read(), manifest);
  const own = {
    'host': `localhost:${studio.port}`,
    'origin': `http://localhost:${studio.port}`,
    'studio-token': studio.token,
  };
  assert.equal((await send(studio, edit, own, '')).status, 200);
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
    ([url, token]) =>
      Promise.allSettled([
        fetch(url, {method: 'POST', mode: 'no-cors'}),
        fetch(url, {method: 'POST', headers: {'studio-token': token}}),
      ]),
    [studio.origin + (await editOf(studio)), studio.token],
  );
  await page.close();
  assert.equal(studio.read(), manifest);
});

test("every write needs this run's token, which no reply gives away", async (t) => {
  const [studio, other] = [await openStudio(t, project), await openStudio(t, project)];
  const writes = [
    await editOf(studio),
    '/api/try?key=a&name=a.png',
    '/api/add?key=a&name=a.png',
    '/api/accept',
    '/api/reject',
  ];
  for (const target of writes) {
    for (const headers of [{}, {'studio-token': other.token}, {'studio-token': studio.token.slice(0, -1)}]) {
      assert.equal((await send(studio, target, headers, hutSheet)).status, 403);
    }
    assert.equal((await send(studio, target, {'studio-token': studio.token})).status, 404);
  }
  for (const target of ['/', '/api/project']) assert.ok(!(await send(studio, target)).body.includes(studio.token));

  const page = await browser.newPage();
  await page.goto(`${studio.origin}/#sprites?key=hut`);
  await page.getByRole('spinbutton', {name: 'Frames'}).fill('2');
  await page.keyboard.press('Enter');
  await page.locator('.toast', {hasText: 'this page may only look'}).waitFor();
  await page.close();
  assert.equal(studio.read(), manifest);
});

test('nothing outside the project is served or written', async (t) => {
  const outside = tempDir();
  const secret = 'a line that is not the project’s';
  writeFiles(outside, {'secret.lua': secret, 'other.json': '{"version": 1}'});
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

  const add = async (key) =>
    (await send(studio, `/api/add?name=a.png&key=${key}`, {'studio-token': studio.token}, hutSheet)).body;
  fs.symlinkSync(outside, path.join(studio.folder, 'sheets'));
  assert.match(await add('shed'), /leads outside/);
  fs.unlinkSync(path.join(studio.folder, 'sheets'));
  assert.match(JSON.parse(await add('../../shed')).file, /^sheets\/[^/.]+\.png$/);

  fs.mkdirSync(path.join(studio.folder, 'programs'));
  fs.symlinkSync(path.join(outside, 'secret.lua'), path.join(studio.folder, 'programs/link.lua'));
  await eventually(async () => assert.match((await studio.api('project')).fault.cause, /leads outside/));
  assert.ok(!(await send(studio, '/api/project')).body.includes(secret));

  fs.rmSync(path.join(studio.folder, 'manifest.json'));
  fs.symlinkSync(path.join(outside, 'other.json'), path.join(studio.folder, 'manifest.json'));
  assert.match(await add('barn'), /leads outside/);
  assert.deepEqual(fs.readdirSync(outside).sort(), ['game', 'other.json', 'secret.lua']);
  assert.equal(fs.readFileSync(path.join(outside, 'other.json'), 'utf8'), '{"version": 1}');
});

test('an edit that is no number or out of range, or a file that is in the way, changes nothing', async (t) => {
  const studio = await openStudio(t, {...project, 'sheets/shed.png': 'mine'});
  const write = async (target, body = '') =>
    JSON.parse((await send(studio, target, {'studio-token': studio.token}, body)).body);
  for (const fields of ['pivotX=0,%22a%22:1', 'pivotX=nan', 'frames=0', 'animRegion=0,0,2', 'animRegion=0,0,1,']) {
    assert.ok((await write(await editOf(studio, fields))).error, fields);
  }
  assert.match((await write('/api/add?name=a.png&key=shed', hutSheet)).error.cause, /has this name already/);
  assert.match((await write('/api/add?name=a.lua&key=barn', hutSheet)).error.cause, /not named as an image/);
  assert.deepEqual([studio.read(), studio.read('sheets/shed.png')], [manifest, 'mine']);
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
    await staysText('.inspector h2', key);
    await staysText('.facts span', file);
    await page.getByRole('link', {name: 'Sounds'}).click();
    await staysText('.sound strong', key);
    await page.getByRole('link', {name: 'Findings'}).click();
    await staysText('.note a', key);
    studio.write({'programs/bad.lua': `error("<b>no</b>")\n${block('team')}`});
    await staysText('.fault h2', '<b>no</b>');
  });
});
