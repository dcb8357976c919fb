import assert from 'node:assert/strict';
import path from 'node:path';
import test from 'node:test';

import {blockPng, filesIn, folderWith, runIn} from './project.js';

const texts = {
  'manifest.json': `{"sprites": [
    {"key": "é b", "file": "my sheets/café 1.png", "palette": "few.hex"},
    {"key": "walk", "file": "my sheets/walk", "palette": "few.gpl"}
  ],
  "species": [{"key": "orc", "file": "my sheets/café 1.png"}],
  "maps": [{"key": "pond", "file": "pond.txt"}]}\n`,
  'programs/dot.lua': `local ink = require("parts.ink")
    return {size = {4, 4}, draw = function(c)
      c:rect(1, 1, 2, 2, ink)
    end}\n`,
  'parts/ink.lua': 'return "lime"\n',
  'few.hex': 'c03020\n2030c0\n',
  'few.gpl': 'GIMP Palette\n192 48 32 Red\n32 48 192 Blue\n',
  'pond.txt': '1.~\n..~\n',
  'ids.txt': 'grom\nzoë\n',
};
const pictures = {
  'my sheets/café 1.png': blockPng([200, 40, 40]),
  'my sheets/walk/1.png': blockPng([200, 40, 40]),
  'my sheets/walk/2.png': blockPng([40, 40, 200]),
};
const clean = {...texts, ...pictures};

/** What a bake and a roster make of the files. */
function resultOf(files) {
  const folder = folderWith(files);
  for (const call of [
    ['bake', '-o', 'out', '--strict'],
    ['portrait', '.', '--species', 'orc', '--ids', 'ids.txt', '-o', 'out/faces'],
  ]) {
    const ran = runIn(folder, call);
    assert.equal(ran.status, 0, ran.stderr);
  }
  return filesIn(path.join(folder, 'out'));
}

const expected = resultOf(clean);
const withTexts = (change) => ({
  ...pictures,
  ...Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, change(text, name)])),
});
const comments = {'.json': '// mine', '.lua': '-- mine', '.hex': '; mine', '.gpl': '# mine', '.txt': '// mine'};
const clutter = ['', 'programs/', 'my sheets/walk/'].flatMap((folder) =>
  ['.DS_Store', 'Thumbs.db', '._1.png', '._dot.lua'].map((name) => [folder + name, '\0\x05\x16']));

for (const [habit, files] of Object.entries({
  'a byte-order mark': withTexts((text) => `\ufeff${text}`),
  'CRLF': withTexts((text) => text.replaceAll('\n', '\r\n')),
  'no last line break': withTexts((text) => text.trimEnd()),
  'blank lines': withTexts((text, name) => (name === 'pond.txt' ? `\n${text}\n` : text.replaceAll('\n', '\n\n'))),
  // Any text can be an id, so a list of them has no comments.
  'comments': withTexts((text, name) => (name === 'ids.txt' ? text : `${text}${comments[path.extname(name)]}\n`)),
  'Windows separators': withTexts((text, name) => (name === 'manifest.json' ? text.replaceAll('/', '\\\\') : text)),
  'what file managers leave': {...clean, ...Object.fromEntries(clutter)},
})) {
  test(`a project with ${habit} gives the same files`, () => assert.deepEqual(resultOf(files), expected));
}

const renamed = (from, to) =>
  Object.fromEntries(Object.entries(clean).map(([name, content]) => [name.replace(from, to), content]));

for (const [slip, files, message] of [
  ['a sheet in another case', renamed('café 1.png', 'Café 1.PNG'), /only "Café 1.PNG", in another letter case/],
  ['a folder in another case', renamed('my sheets', 'My Sheets'), /only "My Sheets", in another letter case/],
  ['a part in another case', renamed('ink.lua', 'Ink.lua'), /only "Ink.lua", in another letter case/],
  ['a manifest in another case', renamed('manifest', 'Manifest'), /rename it to "manifest.json"/],
  ['programs in another case', renamed('programs', 'Programs'), /rename it to "programs"/],
  ['accents as macOS stores them', renamed('é', 'e\u0301'), /its accents stored in another way/],
  ['a key twice', {...clean, 'manifest.json': texts['manifest.json'].replace('é b', 'walk')}, /sprites\[1\].key.*"walk"/],
  ['two programs with one key', {...clean, 'programs/dot.LUA': texts['programs/dot.lua']}, /dot\.lua.*dot\.lua/i],
]) {
  test(`${slip} is refused with its cause`, () => {
    const ran = runIn(folderWith(files), ['bake', '-o', 'out']);
    assert.equal(ran.status, 1);
    assert.match(ran.stderr, message);
  });
}
