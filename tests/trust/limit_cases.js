// For each limit, a project that is just past it and one that is just within it. bench/limits.js times them.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';

import {folderWith} from './project.js';

const mebibyte = 1 << 20;

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  // A gzip file ends with the CRC of its content, then its length.
  const zipped = zlib.gzipSync(bytes.subarray(4, -4), {level: 1});
  bytes.writeUInt32BE(zipped.readUInt32LE(zipped.length - 8), bytes.length - 4);
  return bytes;
}

/** Clear, but for a few pixels at its top left. */
function png(width, height) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = Buffer.alloc(height * (1 + Math.ceil(width / 8)));
  rows[1] = 0xff;
  const chunks = {IHDR: header, PLTE: [0, 0, 0, 200, 40, 40], tRNS: [0], IDAT: zlib.deflateSync(rows), IEND: []};
  const parts = Object.entries(chunks).map(([type, data]) => chunk(type, Buffer.from(data)));
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...parts]);
}

/** Each frame is one pixel on a canvas of 2,000 a side. */
function gif(frames) {
  const frame = '21f9040008000000' + '2c000000000100010000' + '0202440100';
  return Buffer.from(`474946383961d007d007800000c82828000000${frame.repeat(frames)}3b`, 'hex');
}

const packing = (file, content) => ({folder: folderWith({[`art/${file}`]: content}), call: ['pack', 'art']});
const baking = (manifest, files) => ({folder: folderWith({'manifest.json': manifest, ...files}), call: ['bake']});
const program = (fields, body = 'c:rect(0, 0, 2, 2, "team")') => `return {${fields}, draw = function(c) ${body} end}`;

function sprites(count, fields, rest = {}) {
  const entries = Array.from({length: count}, (_, index) => ({key: `s${index}`, program: 'a.lua'}));
  return baking(JSON.stringify({sprites: entries, ...rest}), {'a.lua': program(fields)});
}

function paddedFile(bytes) {
  const made = packing('a.png', png(8, 8));
  fs.truncateSync(path.join(made.folder, 'art/a.png'), bytes);
  return made;
}

const nested = (depth) => Array.from({length: depth - 1}).reduce((inner) => [inner], 0);
const teams = (count) => Array.from({length: count}, (_, index) => ({name: `t${index}`, color: `#3f6f${index + 10}`}));
const dot = 'size = {2, 2}';

/** `make(over)` gives a `folder` and a `call`: past the limit when `over` is 1, and within it when 0. */
export const sizeLimits = [
  {name: "an image's side", says: '65535', make: (over) => packing('a.png', png(65_535 + over, 1))},
  {name: "an image's area", says: '100 megapixels', make: (over) => packing('a.png', png(10_000, 10_000 + over))},
  {name: "all an image's frames", says: '100 megapixels', make: (over) => packing('a.gif', gif(25 + over))},
  {name: "an image's file", says: '256 MiB', make: (over) => paddedFile(256 * mebibyte + over)},
  {
    name: "a manifest's file",
    says: '32 MiB',
    make: (over) => baking('{}'.padEnd(32 * mebibyte + over), {'programs/a.lua': program(dot)}),
  },
  {name: "a manifest's depth", says: '64 deep', make: (over) => sprites(1, dot, {notes: nested(64 + over)})},
  {name: "a manifest's sprites", says: '200000', make: (over) => sprites(200_000 + over, dot)},
  {name: "a sprite's frames", says: '1024', make: (over) => sprites(1, `${dot}, frames = ${1024 + over}`)},
  {name: "a sprite's headings", says: '360', make: (over) => sprites(1, `${dot}, headings = ${360 + over}`)},
  {name: "a sprite's teams", says: '32', make: (over) => sprites(1, dot, {teams: teams(32 + over)})},
  {name: "a sprite's pixels", says: '64 megapixels', make: (over) => sprites(1, `size = {8000, ${8000 + over}}`)},
  {name: "a bake's cells", says: '2 million', make: (over) => sprites(10 + over, `${dot}, frames = 1000, headings = 200`)},
  {name: "a bake's pixels", says: '2048', make: (over) => sprites(32 + over, 'size = {8000, 8000}')},
];

export const runawayPrograms = Object.entries({
  'a loop': 'while true do end',
  'a pattern match': '("a"):rep(60):match(("a*"):rep(60) .. "b")',
  'a hoard of tables': 'local all while true do all = {all, {}, {}} end',
  'a hoard of strings': 'local all, text = {}, ("x"):rep(1 << 20) for i = 1, 1e9 do all[i] = text .. i end',
  'keys that collide': 'local all = {} for i = 1, 1e9 do all[1 + i * 2 ^ -52] = true end',
}).map(([name, body]) => ({name, says: 'budget', make: () => baking('{}', {'programs/a.lua': program(dot, body)})}));
