// A JavaScript program draws on Lua's own canvas: each call runs as a line of Lua, so the two cannot differ in a
// pixel or a message. The lines, kept in order, are a Lua program, which unlike a function can go to a worker.
import {SpritekilnError} from './error.js';

/** @typedef {import('./types.js').Canvas} Canvas */

const drawingCalls = [
  'fill',
  'pixel',
  'line',
  'rect',
  'round_rect',
  'ellipse',
  'circle',
  'polygon',
  'stripes',
  'dither',
  'rim_light',
  'outline',
  'shadow',
  'mirror',
  'recolor',
  'stamp',
];

/** @param {string} text */
const quote = (text) =>
  `"${text.replace(/[^ -~\x80-\uffff]|["\\]/g, (letter) => `\\${String(letter.charCodeAt(0)).padStart(3, '0')}`)}"`;

/** @type {(value: unknown, names: Map<unknown, string>) => string} */
function toLua(value, names) {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : `(${Math.sign(value) || 0}/0)`;
  if (typeof value === 'boolean') return String(value);
  if (typeof value === 'function') return 'function() end';
  if (typeof value !== 'object' || value === null) return 'nil';
  if (Array.isArray(value)) return `{${value.map((item) => toLua(item, names))}}`;
  return names.get(value) ?? `{${Object.entries(value).map(([key, item]) => `[${quote(key)}]=${toLua(item, names)}`)}}`;
}

/** One run of one program. Lua keeps what it makes in the table `made`. */
class Transcript {
  /** @type {string[]} */
  lines = [];
  /** @type {Map<unknown, string>} What Lua calls each canvas. */
  names = new Map();
  count = 0;
  /** @type {() => void} What Lua's next call of `guest` runs. */
  pending = () => {};
  /** @type {{error: unknown} | undefined} */
  thrown;
  ended = false;

  /** @param {import('./wasm/door.js').Door} door */
  constructor(door) {
    this.door = door;
  }

  /** @type {(name: string, topics: import('./wasm/door.js').Topics) => void} */
  enter(name, topics) {
    // Nothing may be thrown through the library's frames, so an error waits until they have returned.
    const call = () => {
      try {
        this.pending();
        return 'done';
      } catch (error) {
        this.thrown = {error};
      }
    };
    const {error} = this.door.call(name, {...topics, call});
    const {thrown} = this;
    this.thrown = undefined;
    if (thrown) throw thrown.error;
    // The line would be one of the Lua that stands for the program.
    if (error) throw new SpritekilnError({...error, line: 0, message: undefined});
  }

  /** @param {string} lua */
  evaluate(lua) {
    if (this.ended) throw new TypeError('this canvas was used after its program had ended');
    let value = '';
    this.enter('evaluate', {lua, value: (bytes) => void (value = new TextDecoder().decode(bytes))});
    return value;
  }

  /** @param {string} line */
  run(line) {
    this.evaluate(line);
    this.lines.push(line);
  }

  /** @param {unknown[]} values */
  list = (values) => values.map((value) => toLua(value, this.names)).join();

  /** @param {string} expression */
  keep(expression) {
    const name = `made[${++this.count}]`;
    this.run(`${name}=${expression}`);
    return name;
  }

  /** @type {(call: string, draw: () => unknown) => void} */
  scope(call, draw) {
    const outer = this.pending;
    this.pending = draw;
    this.lines.push(`${call}(function()`);
    try {
      this.evaluate(`${call}(guest)`);
    } finally {
      this.lines.push('end)');
      this.pending = outer;
    }
  }

  /** @type {(expression: string) => Canvas} */
  canvas(expression) {
    const name = this.keep(expression);
    const [width, height, sunlit] = JSON.parse(
      this.evaluate(`return ("[%d,%d,%s]"):format(${name}.width,${name}.height,${name}.sunlit)`),
    );
    /** @type {Record<string, (...values: any[]) => unknown>} */
    const calls = {
      get: (...values) => this.evaluate(`return ${name}:get(${this.list(values)})`),
      canvas: (...values) => this.canvas(`canvas(${this.list(values)})`),
      picture: (...values) => this.canvas(`picture(${this.list(values)})`),
      random: (seed) => {
        const stream = this.keep(`random(${this.list([seed])})`);
        return (/** @type {number[]} */ ...range) =>
          Number(this.evaluate(`return ("%.17g"):format(${stream}(${this.list(range)}))`));
      },
    };
    for (const call of drawingCalls)
      calls[call] = (...values) => (this.run(`${name}:${call}(${this.list(values)})`), canvas);
    for (const call of ['layer', 'inside'])
      calls[call] = (draw) => (this.scope(`${name}:${call}`, () => draw(canvas)), canvas);
    const canvas = /** @type {Canvas} */ (Object.freeze({...calls, width, height, sunlit}));
    this.names.set(canvas, name);
    return canvas;
  }
}

/**
 * Runs a JavaScript program, and gives Lua that draws the same.
 * @type {(door: import('./wasm/door.js').Door, key: string, program: import('./types.js').Program) => string}
 */
export function transcribe(door, key, program) {
  const {draw, palette, ...fields} = program;
  const transcript = new Transcript(door);
  const declare = (/** @type {string} */ body) => `made={}
${palette ? `palette(${transcript.list([palette])})` : ''}
local program=${transcript.list([fields])}
${typeof draw === 'function' ? `program.draw=function(c,frame) drawn=c ${body} end` : ''}
return program`;

  let frame = 0;
  transcript.pending = () => {
    transcript.lines.push(`if frame==${frame} then (function()`);
    const result = program.draw(transcript.canvas('drawn'), frame, frame++ / (fields.frames ?? 1));
    if (result instanceof Promise) {
      throw new SpritekilnError({file: key, field: 'draw', cause: 'it is async', mend: 'await before the bake'});
    }
    transcript.lines.push('end)() end');
  };
  try {
    transcript.enter('run_guest', {name: key, lua: declare('guest()')});
  } finally {
    transcript.ended = true;
  }
  return declare(transcript.lines.join('\n'));
}
