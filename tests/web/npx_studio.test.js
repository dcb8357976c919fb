// The studio's own tests, on `npx spritekiln` from the tarball.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import path from 'node:path';
import process from 'node:process';
import readline from 'node:readline';
import {test} from 'node:test';

import {creatureSheet} from '../studio/sheets.js';
import {eventually} from '../studio/studio.js';
import {needProgram, run, sourceDir, tempDir, writeFiles} from '../support/tools.js';
import {installedCommand, userDir} from './installed.js';

needProgram('chromium');

for (const suite of ['intake', 'mend', 'refusals', 'review']) {
  test(`the studio passes its ${suite} tests`, () => {
    const env = {...process.env, KILN_COMMAND: installedCommand};
    const file = path.join(sourceDir, `tests/studio/${suite}.test.js`);
    const {status, stdout, stderr} = run(process.execPath, [file], {cwd: userDir, env});
    assert.equal(status, 0, stdout + stderr);
  });
}

test('the page is served while the first bake runs on the one thread, and Ctrl+C stops it', async (t) => {
  const folder = tempDir();
  const sprites = Array.from({length: 24}, (_, at) => ({key: `imp${at}`, file: `${at}.png`}));
  const sheets = sprites.map(({file}, at) => [file, creatureSheet({paint: [200, 60 + at, 50]})]);
  writeFiles(folder, {'manifest.json': JSON.stringify({sprites}), ...Object.fromEntries(sheets)});
  const studio = spawn(installedCommand, ['studio', folder, '--json'], {stdio: ['ignore', 'pipe', 'ignore']});
  t.after(() => studio.kill());
  const [line] = await once(readline.createInterface(studio.stdout), 'line');
  const {origin} = new URL(JSON.parse(line).url);
  const api = async (route) => (await fetch(`${origin}/api/${route}`)).json();

  const [page, pulse, sprite] = await Promise.all([fetch(origin), api('pulse'), api('sprite?key=imp23')]);
  assert.match(page.headers.get('content-security-policy'), /default-src 'self'/);
  assert.deepEqual(pulse, {edition: '', baking: true});
  assert.equal(sprite.sprite.frames, 4);
  await eventually(async () => assert.equal((await api('pulse')).baking, false));

  studio.kill('SIGINT');
  assert.deepEqual(await once(studio, 'exit'), [null, 'SIGINT']);
});
