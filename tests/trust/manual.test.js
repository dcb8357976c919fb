// Runs each `spritekiln` line in the README and the manual. Those that buy art need a mock, and are in tests/generate.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import test from 'node:test';

import {groundFiles} from '../support/ground.js';
import {command, run, sourceDir, spritekiln, writeFiles} from '../support/tools.js';
import {filmWalk} from '../support/video.js';
import {folderWith} from './project.js';

const ours = (file) => fs.readFileSync(path.join(sourceDir, file));
const examples = fs.readdirSync(path.join(sourceDir, 'examples')).map((name) => `examples/${name}/README.md`);
const pages = ['README.md', ...fs.readdirSync(path.join(sourceDir, 'docs')).map((name) => `docs/${name}`), ...examples]
  .filter((page) => page.endsWith('.md') && fs.existsSync(path.join(sourceDir, page)));

const [orc, sheet] = ['examples/react/public/orc.png', 'docs/images/clean-before.png'].map(ours);
const withSpecies = {'orc.png': orc, 'manifest.json': '{"species": [{"key": "orc", "file": "orc.png"}]}'};

function commandsIn(page) {
  const lines = [...ours(page).toString().matchAll(/^```sh\n([^]*?)^```/gm)].flatMap((block) => block[1].split('\n'));
  return lines.filter((line) => /^spritekiln (?!generate|review)/.test(line));
}

/** A project that holds a file for each name that the manual makes up. */
function readersFolder(lines) {
  const named = (bytes, ...names) => Object.fromEntries(names.map((name) => [name, bytes]));
  const folder = folderWith({
    ...named(orc, 'orc.png', 'orc-walk.png', 'my-images/a.png', 'art/a.png', 'old-art/a.png'),
    'knight/rotations/south.png': orc,
    ...named(sheet, 'walk.png', 'extra.jpg', 'sheets/a.png', 'props.png', 'docs/images/clean-before.png'),
    ...(lines.some((line) => line.startsWith('spritekiln tile')) && groundFiles),
    'army.txt': 'grom\nzug\n',
    'army.csv': 'id,species,rank,variance,scars\ngrom,orc,champion,,2\nzug,orc,regular,0.5,claw burn\n',
  });
  const at = (name) => path.join(folder, name);
  for (const name of ['examples/cast', 'examples/skirmish', 'examples/react/art', 'examples/react/public']) {
    fs.cpSync(path.join(sourceDir, name), at(name), {recursive: true});
  }
  spritekiln('init', folder);
  if (!lines.some((line) => line.startsWith('spritekiln init'))) spritekiln('init', at('my-game'));
  if (lines.some((line) => line.includes('fall.gif'))) {
    spritekiln('clean', at('examples/cast/sheets/pip-death.png'), '-o', at('fall.gif'));
  }
  if (lines.some((line) => line.includes('walk.mp4'))) filmWalk(at('walk.mp4'));
  fs.mkdirSync(at('Downloads'));
  run('cmake', ['-E', 'tar', 'cf', '../Downloads/knight.zip', '--format=zip', 'rotations'], {cwd: at('knight')});
  return folder;
}

/** One that runs until it is stopped must first say that all is well. */
async function assertStarts(line, options) {
  const child = spawn('sh', ['-c', `exec ${line.replace(/\s*(#.*)?$/, ' --json')}`], options);
  const ended = once(child, 'close');
  const [said] = await Promise.race([once(child.stdout, 'data'), ended]);
  child.kill();
  await ended;
  assert.equal(JSON.parse(said).ok, true, line);
}

test('the manual has commands', () => assert.ok(pages.flatMap(commandsIn).length > 30));

for (const page of pages.filter((each) => commandsIn(each).length > 0)) {
  test(`the commands in ${page} work`, async () => {
    const lines = commandsIn(page);
    const cwd = readersFolder(lines);
    const env = {...process.env, HOME: cwd, PATH: path.dirname(command) + path.delimiter + process.env.PATH};
    for (const line of lines) {
      if (line.includes('--species orc')) writeFiles(path.join(cwd, 'my-game'), withSpecies);
      if (/^spritekiln studio|--watch/.test(line)) {
        await assertStarts(line, {cwd, env});
      } else {
        const ran = run('sh', ['-c', line], {cwd, env});
        assert.equal(ran.status, 0, `${line}\n${ran.stderr}`);
      }
    }
  });
}
