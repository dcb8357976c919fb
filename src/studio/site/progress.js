import {h} from '../page/dom.js';

/** Milliseconds. Shorter work shows nothing. */
const patience = 300;

const label = h('span');
const bar = h('progress', {ariaLabel: 'Progress'});
// As a popover it lies over a dialog too.
const card = h('div', {className: 'working', role: 'status', popover: 'manual', hidden: true}, label, bar);
document.body.append(card);

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {boolean} shown */
function reveal(shown) {
  card.hidden = !shown;
  card.togglePopover?.(shown);
}

/** @param {import('./messages.js').Progress | null} progress */
export function showProgress(progress) {
  if (!progress) {
    clearTimeout(timer);
    timer = undefined;
    return reveal(false);
  }
  timer ??= setTimeout(() => reveal(true), patience);
  label.textContent = progress.label;
  if (progress.share === undefined) bar.removeAttribute('value');
  else bar.value = progress.share;
}
