// How well `clean` does with no hints on a folder of labelled sheets: `node bench/quality.js FOLDER [PICTURES]`.
// docs/figures.md describes FOLDER/labels.json. Each sheet's matte is left in PICTURES, to look at.
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import {createRequire} from 'node:module';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';

const {PNG} = createRequire(import.meta.url)('pngjs');

/** @typedef {'art' | 'background' | 'marks'} Kind */
/** @typedef {{file: string, frames?: number | null, held_back?: boolean} & {[kind in Kind]?: number[][]}} Label */
/** @typedef {{label: Label, counted: boolean, warned: boolean, points: Kind[], misses: Kind[], located: number}} Verdict */

const command = process.env.KILN_COMMAND ?? path.resolve('build/release/spritekiln');
const [folder, pictures] = process.argv.slice(2);
if (!folder) {
  console.error('usage: node bench/quality.js FOLDER [PICTURES]');
  process.exit(2);
}
// Boxes over more of a sheet than this show a user nothing.
const mostBoxed = 0.15;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'quality-'));

/** @type {(label: Label) => Verdict} */
function judge(label) {
  const matteFile = path.join(pictures ?? scratch, `${path.parse(label.file).name}.matte.png`);
  const call = ['clean', path.resolve(folder, label.file), '-o', path.join(scratch, 'strip.png'), '--matte', matteFile];
  const ran = spawnSync(command, [...call, '--json'], {encoding: 'utf8'});
  if (ran.error) throw ran.error;
  const report = JSON.parse(ran.stdout);
  const matte = report.ok ? PNG.sync.read(fs.readFileSync(matteFile)) : undefined;
  /** @type {{x: number, y: number, w: number, h: number}[]} */
  const boxes = report.warnings.flatMap((/** @type {{boxes: object[]}} */ warning) => warning.boxes);
  const boxed = boxes.reduce((sum, {w, h}) => sum + w * h, 0);
  const pointsAtAll = matte && boxed <= mostBoxed * matte.width * matte.height;
  const points = /** @type {Kind[]} */ (['art', 'background', 'marks']).flatMap((kind) =>
    (label[kind] ?? []).map(([x, y]) => {
      const isRight = matte && matte.data[4 * (y * matte.width + x) + 3] >= 128 === (kind === 'art');
      const inBox = boxes.some((box) => x >= box.x && y >= box.y && x < box.x + box.w && y < box.y + box.h);
      return {kind, isRight, located: !isRight && pointsAtAll && inBox};
    }),
  );
  return {
    label,
    counted: report.ok && (label.frames ?? report.frames) === report.frames,
    warned: !report.ok || report.warnings.length > 0,
    points: points.map(({kind}) => kind),
    misses: points.filter(({isRight}) => !isRight).map(({kind}) => kind),
    located: points.filter(({located}) => located).length,
  };
}

/** @type {(verdict: Verdict) => boolean} */
const isRight = ({counted, misses}) => counted && misses.length === 0;

/** @type {(name: string, verdicts: Verdict[]) => void} */
function summarise(name, verdicts) {
  if (verdicts.length === 0) return;
  /** @type {(holds: (verdict: Verdict) => boolean) => number} */
  const count = (holds) => verdicts.filter(holds).length;
  /** @type {(marks: boolean) => string} */
  const share = (marks) => {
    /** @type {(kinds: Kind[]) => number} */
    const among = (kinds) => kinds.filter((kind) => (kind === 'marks') === marks).length;
    const all = among(verdicts.flatMap(({points}) => points));
    return `${all - among(verdicts.flatMap(({misses}) => misses))} of ${all}`;
  };
  console.log(
    `${name}: sheets right ${count(isRight)} of ${verdicts.length}; art and background points ${share(false)};`,
    `marks ${share(true)}; miscounted ${count(({counted}) => !counted)};`,
    `wrong and silent ${count((each) => !isRight(each) && !each.warned)};`,
    `right but warned ${count((each) => isRight(each) && each.warned)};`,
    `misses located ${verdicts.reduce((sum, {located}) => sum + located, 0)}`,
    `of ${verdicts.flatMap(({misses}) => misses).length}`,
  );
}

/** @type {Label[]} */
const labels = JSON.parse(new TextDecoder().decode(fs.readFileSync(path.join(folder, 'labels.json'))));
const verdicts = labels.map(judge);
fs.rmSync(scratch, {recursive: true});
// Whoever studies a held-back sheet's misses will fit to them, so only its totals are shown.
const open = verdicts.filter(({label}) => !label.held_back);
for (const {label, counted, misses} of open.filter((each) => !isRight(each))) {
  console.log(`${label.file}: ${[...(counted ? [] : ['miscounted']), ...misses].join(', ')}`);
}
summarise('open', open);
summarise('held back', verdicts.filter(({label}) => label.held_back));
summarise('all', verdicts);
