import {get, Refusal, refusal} from './api.js';
import {app, link, loadProject, whereabouts} from './app.js';
import {emptyState, iconButton, placeOf, toasts} from './controls.js';
import {capital, fill, h, isShortcut, refill, sentence} from './dom.js';
import {showNextDoubt} from './doubt_tour.js';
import {followProject, isSaving, walkHistory} from './edits.js';
import {host} from './host.js';
import {icon} from './icons.js';
import {addSheetButton, watchForDrops} from './intake/drop.js';
import {showBackdrop} from './look.js';
import {printedPanel, showPrinted} from './printed.js';
import {spritesView} from './sprites/view.js';
import {findingsView} from './views/findings.js';
import {mapsView} from './views/maps.js';
import {portraitsView} from './views/portraits.js';
import {reviewView} from './views/review.js';
import {soundsView} from './views/sounds.js';

/** @type {[import('./icons.js').IconName, (signal: AbortSignal) => import('./app.js').View][]} */
const allViews = [
  ['sprites', spritesView],
  ['portraits', portraitsView],
  ['sounds', soundsView],
  ['maps', mapsView],
  ['findings', findingsView],
  ['review', reviewView],
];
const views = allViews.filter(([name]) => host.views?.includes(name) ?? true);

const title = h('h1', {}, host.title);
const tabs = h('nav', {ariaLabel: 'Views'});
const status = h('span', {className: 'status', role: 'status'});
const undo = iconButton('undo', 'Undo', () => walkHistory('undo'));
const redo = iconButton('redo', 'Redo', () => walkHistory('redo'));
const fault = h('section', {className: 'fault', role: 'alert', hidden: true});
const main = h('main', {}, emptyState('Baking…', 'The art will show as soon as it is ready.'));

/** @type {{name: string, view: import('./app.js').View, life: AbortController} | undefined} */
let current;

/** @param {import('../replies.js').Diagnostic} error */
function faultPanel(error) {
  const {excerpt, counts} = app.project;
  return [
    h(
      'div',
      {},
      h('code', 'place', placeOf(error)),
      h('h2', {}, capital(error.cause)),
      h('p', {}, sentence(error.mend)),
      counts.sprites > 0 && h('p', 'quiet', 'Below is the last good bake. Save again, and this page will follow.'),
    ),
    excerpt.length > 0 &&
      h(
        'pre',
        {tabIndex: 0},
        excerpt.map(({number, text}) =>
          h(number === error.line ? 'mark' : 'div', {}, h('span', 'number', String(number)), text),
        ),
      ),
  ];
}

/** @type {Map<string, Record<string, string>>} What each view was left with. */
const lastQueries = new Map();

function showTabs() {
  const {counts} = app.project;
  const {view, query} = whereabouts();
  lastQueries.set(view, Object.fromEntries(query));
  // The tab of the view that shows closes its sprite.
  const queryOf = (/** @type {string} */ name) => ({
    ...lastQueries.get(name),
    ...(name === view && name === 'sprites' && {key: undefined, mode: undefined, animation: undefined}),
  });
  refill(tabs, [current?.name, counts], () =>
    views.map(([each]) =>
      h(
        'a',
        {id: `tab-${each}`, ariaCurrent: each === current?.name ? 'page' : null},
        icon(each),
        capital(each),
        counts[each] > 0 && h('span', `count ${each}`, counts[each].toLocaleString('en-GB')),
      ),
    ),
  );
  views.forEach(([each], index) => tabs.children[index].setAttribute('href', link(each, queryOf(each))));
}

function render() {
  const {project} = app;
  const {view, query} = whereabouts();
  const welcome = !project.counts.sprites && !project.fault && host.welcome;
  const [name, makeView] = welcome ? ['welcome', welcome] : (views.find(([each]) => each === view) ?? views[0]);
  title.textContent = host.title ?? project.name;
  document.title = host.title ?? `${project.name} · Spritekiln`;
  Object.assign(undo, {disabled: !project.undo, title: `Undo ${project.undo ?? ''} (Ctrl+Z)`});
  Object.assign(redo, {disabled: !project.redo, title: `Redo ${project.redo ?? ''} (Ctrl+Shift+Z)`});
  fault.hidden = !project.fault;
  refill(fault, [project.fault, project.excerpt], () => project.fault && faultPanel(project.fault));
  showPrinted();
  if (project.version === 0) return showTabs();

  if (current?.name !== name) {
    current?.life.abort();
    const life = new AbortController();
    current = {name, view: makeView(life.signal), life};
    fill(main, current.view.element);
  }
  showTabs();
  showBackdrop();
  current.view.show(query);
}

/** @param {KeyboardEvent} event */
function press(event) {
  const {target, shiftKey} = event;
  const key = event.key.toLowerCase();
  if (key === 'n' && isShortcut(event)) return void showNextDoubt(shiftKey ? -1 : 1);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  // What is being typed has the browser's own undo.
  const typing = target instanceof HTMLInputElement && target.matches('.text') && target.value !== target.defaultValue;
  if (typing || document.querySelector('dialog')) return;
  event.preventDefault();
  walkHistory(key === 'y' || shiftKey ? 'redo' : 'undo');
}

/** @param {'Live' | 'Baking' | 'Failed' | 'Stopped'} word */
function showStatus(word) {
  refill(status, word, () => [h('span', `dot ${word.toLowerCase()}`), h('span', 'word', word)]);
}

/** Polled, because a browser has only six connections for all of its tabs to wait on. */
async function follow() {
  for (let lost = false; ;) {
    if (!document.hidden) {
      const pulse = await get('pulse').catch(refusal);
      lost = pulse instanceof Refusal;
      if (!lost && pulse.edition !== app.project.edition) await followProject();
      showStatus(lost ? 'Stopped' : pulse.baking || isSaving() ? 'Baking' : app.project.fault ? 'Failed' : 'Live');
    }
    await new Promise((resume) => setTimeout(resume, lost ? 2000 : 200));
  }
}

const logo = h('img', {src: new URL('./logo.svg', import.meta.url).href, alt: 'Spritekiln'});
const brand = h('div', 'brand', logo, title);
document.body.prepend(
  h('header', 'bar', brand, tabs, status, h('div', 'history', undo, redo), host.tools, addSheetButton()),
  fault,
  main,
  printedPanel,
  toasts,
);
app.events.addEventListener('change', render);
app.events.addEventListener('address', showTabs);
addEventListener('hashchange', () => {
  fill(toasts);
  render();
});
addEventListener('keydown', press);
watchForDrops();
void loadProject().catch(refusal).then(follow);
