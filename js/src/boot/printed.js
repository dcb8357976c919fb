// What Lua programs print, as the command shows it.
import {text} from '../wasm/door.js';

/** @import {Print, Tape} from '../wasm/calls.js' */

const printsOfABake = 1000;
/** Control characters but for the tab and the line feed, and those that reorder a line. */
const harmful = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const asBytes = (/** @type {string} */ letter) =>
  [...new TextEncoder().encode(letter)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');

const prints = (/** @type {number} */ count) => `${count} print${count === 1 ? '' : 's'}`;

/** @type {(key: string, tape: Tape) => string[]} */
function linesOf(key, {first, last, count}) {
  const lineOf = (/** @type {Print} */ {file, line, start, length}) => {
    const rest = length > start.length ? `... (${length - start.length} more bytes left out)` : '';
    return `${file}${line > 0 ? `:${line}` : ''}: [${key}] ${text(start)}${rest}`;
  };
  const leftOut = count - first.length - last.length;
  const note = leftOut > 0 ? [`[${key}] (${prints(leftOut)} left out here)`] : [];
  return [...first.map(lineOf), ...note, ...last.map(lineOf)];
}

/**
 * @param {Map<string, Tape>} tapes
 * @param {string[]} keys In the order to show.
 * @param {string | undefined} failed The key of a program that is heard however much came before it.
 * @returns {string[]}
 */
export function printedLines(tapes, keys, failed) {
  /** @type {string[]} */
  const lines = [];
  let [told, leftOut] = [0, 0];
  for (const key of keys) {
    const tape = tapes.get(key);
    if (!tape) continue;
    if (told >= printsOfABake && key !== failed) leftOut += tape.count;
    else lines.push(...linesOf(key, tape));
    told += tape.first.length + tape.last.length;
  }
  if (leftOut > 0) lines.push(`(${prints(leftOut)} of further sprites left out)`);
  return lines.map((line) => `print: ${line.replace(harmful, asBytes).replaceAll('\n', '\n  ')}`);
}
