// What it costs to be refused at each limit, under 2 GiB of addresses, and to work just within it:
// `node bench/limits.js [PART OF A NAME]`.
import {measure, report, spritekiln} from './measure.js';

/** @typedef {{name: string, make: (over: number) => {folder: string, call: string[]}}} Case */
/** @type {{sizeLimits: Case[], runawayPrograms: Case[]}} */
const {sizeLimits, runawayPrograms} = await import(new URL('../tests/trust/limit_cases.js', import.meta.url).href);

/** @param {Case} limit @param {number} over */
function cost(limit, over) {
  const {folder, call} = limit.make(over);
  const cap = over ? ['prlimit', `--as=${2 ** 31}`] : [];
  return measure([...cap, spritekiln, ...call, '-o', 'out', '--max-size', '16384'], {cwd: folder, status: over});
}

for (const limit of [...sizeLimits, ...runawayPrograms].filter(({name}) => name.includes(process.argv[2] ?? ''))) {
  const isSize = sizeLimits.includes(limit);
  const {seconds} = cost(limit, 1);
  const most = isSize ? 1 : 5;
  report(`${limit.name}: refused in ${seconds.toFixed(2)} s`, `${most} s`, seconds <= most);
  if (!isSize) continue;
  const within = cost(limit, 0);
  console.log(`       just within: ${within.seconds.toFixed(2)} s, ${within.mebibytes.toFixed(0)} MiB`);
}
