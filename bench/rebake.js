// A rebake after editing one of 100 generated sheets, against a cold bake: `node bench/rebake.js [FIELDS]`.
// FIELDS is the JSON of each entry's other fields. The sheets are those of $KILN_CORPUS/sheets, in turn.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const command = path.resolve("build/release/spritekiln");
const corpus = path.join(process.env.KILN_CORPUS ?? "../shared/corpus", "sheets");
/** @type {object} */
const fields = JSON.parse(process.argv[2] ?? '{"height": 64}');
const project = fs.mkdtempSync(path.join(os.tmpdir(), "rebake-"));

/**
 * The CPU seconds of one bake, which other programs disturb less than the time on the clock.
 * @param {string} output
 * @param {string[]} flags
 */
function bake(output, ...flags) {
  const script = 'TIMEFORMAT="%U %S"; { time "$@" 2>/dev/null; } 2>&1';
  const call = [command, "bake", project, "-o", path.join(project, output), ...flags];
  const [user, system] = execFileSync("bash", ["-c", script, "bash", ...call], { encoding: "utf8" }).split(" ");
  return Number(user) + Number(system);
}

/** @param {string} output */
function contents(output) {
  const folder = path.join(project, output);
  return Buffer.concat(fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name))));
}

const sheets = fs.readdirSync(corpus).filter((name) => /\.(png|jpe?g|webp)$/.test(name));
/** @param {number} sprite @param {number} sheet */
function place(sprite, sheet) {
  fs.writeFileSync(path.join(project, `${sprite}.png`), fs.readFileSync(path.join(corpus, sheets[sheet % sheets.length])));
}

const sprites = Array.from({ length: 100 }, (_, index) => ({ key: `s${index}`, file: `${index}.png`, ...fields }));
sprites.forEach((_, index) => place(index, index));
fs.writeFileSync(path.join(project, "manifest.json"), JSON.stringify({ sprites }));
console.log(`first bake, filling the cache: ${bake("warm").toFixed(2)} s`);
for (const sprite of [7, 50, 93]) {
  place(sprite, sprite + 1);
  const rebake = bake("warm");
  fs.rmSync(path.join(project, "cold"), { recursive: true, force: true });
  const cold = bake("cold", "--no-cache");
  const same = contents("warm").equals(contents("cold"));
  console.log(`rebake ${rebake.toFixed(2)} s, cold ${cold.toFixed(2)} s: 1/${(cold / rebake).toFixed(1)}, same: ${same}`);
  if (!same) process.exitCode = 1;
}
console.log(`nothing edited: ${bake("warm").toFixed(2)} s`);
fs.rmSync(project, { recursive: true });
