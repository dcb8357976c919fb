import {get, Refusal, refusal} from './api.js';
import {app, link, loadProject, whereabouts} from './app.js';
import {emptyState, placeOf, toasts} from './controls.js';
import {capital, fill, h, refill, sentence} from './dom.js';
import {addSheetButton, watchForDrops} from './drop.js';
import {icon} from './icons.js';
import {spritesView} from './sprites/view.js';
import {findingsView} from './views/findings.js';
import {mapsView} from './views/maps.js';
import {portraitsView} from './views/portraits.js';
import {reviewView} from './views/review.js';
import {soundsView} from './views/sounds.js';

/** @type {[import('./icons.js').IconName, (signal: AbortSignal) => import('./app.js').View][]} */
const views = [
  ['sprites', spritesView],
  ['portraits', portraitsView],
  ['sounds', soundsView],
  ['maps', mapsView],
  ['findings', findingsView],
  ['review', reviewView],
];

const title = h('h1');
const tabs = h('nav', {ariaLabel: 'Views'});
const status = h('span', {className: 'status', role: 'status'});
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

function render() {
  const {project} = app;
  const {view, query} = whereabouts();
  const [name, makeView] = views.find(([each]) => each === view) ?? views[0];
  title.textContent = project.name;
  document.title = `${project.name} · Spritekiln`;
  refill(tabs, [name, project.counts], () =>
    views.map(([each]) =>
      h(
        'a',
        {href: link(each), id: `tab-${each}`, ariaCurrent: each === name ? 'page' : null},
        icon(each),
        capital(each),
        project.counts[each] > 0 && h('span', `count ${each}`, project.counts[each].toLocaleString('en-GB')),
      ),
    ),
  );
  fault.hidden = !project.fault;
  refill(fault, [project.fault, project.excerpt], () => project.fault && faultPanel(project.fault));
  if (project.version === 0) return;

  if (current?.name !== name) {
    current?.life.abort();
    const life = new AbortController();
    current = {name, view: makeView(life.signal), life};
    fill(main, current.view.element);
  }
  current.view.show(query);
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
      if (!lost && pulse.edition !== app.project.edition) await loadProject().catch(refusal);
      showStatus(lost ? 'Stopped' : pulse.baking ? 'Baking' : app.project.fault ? 'Failed' : 'Live');
    }
    await new Promise((resume) => setTimeout(resume, lost ? 2000 : 200));
  }
}

const brand = h('div', 'brand', h('img', {src: 'logo.svg', alt: 'Spritekiln'}), title);
document.body.append(h('header', 'bar', brand, tabs, status, addSheetButton()), fault, main, toasts);
app.events.addEventListener('change', render);
addEventListener('hashchange', render);
watchForDrops();
await loadProject().catch(refusal);
void follow();
