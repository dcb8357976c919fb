// What the Lua programs printed in the last bake, below whichever view shows.
import {app} from './app.js';
import {counted, h, refill} from './dom.js';

const count = h('span', 'quiet');
const lines = h('div', {className: 'lines', role: 'group', ariaLabel: 'Printed', tabIndex: 0});

export const printedPanel = h(
  'details',
  {className: 'printed', open: true, hidden: true},
  h('summary', {}, 'Printed ', count),
  lines,
);

/** @param {import('../replies.js').Printed} printed */
const row = ({key, file, line, text, left_out: leftOut}) =>
  h(
    'div',
    {},
    h('code', 'quiet', line > 0 ? `${file}:${line}` : file),
    h('code', 'quiet', key),
    h('samp', leftOut > 0 ? 'quiet' : '', text),
  );

export function showPrinted() {
  const {printed, fault} = app.project;
  printedPanel.hidden = printed.length === 0;
  const calls = printed.reduce((sum, each) => sum + (each.left_out || 1), 0);
  count.textContent = counted(calls, 'time');
  const [first, scrolled] = [lines.firstChild, lines.scrollTop];
  refill(lines, [printed, fault], () => printed.map(row));
  // The last lines are those that led to the fault.
  if (lines.firstChild !== first) lines.scrollTop = fault ? lines.scrollHeight : scrolled;
}
