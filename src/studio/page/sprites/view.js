import {app, changed, held, remember, spriteLink} from '../app.js';
import {choice} from '../controls.js';
import {capital, counted, fill, h, isShortcut, refill} from '../dom.js';
import {icon} from '../icons.js';
import {backdropChoice, showTeamChoice} from '../look.js';
import {Grid} from './grid.js';

/** @type {typeof import('./workbench.js') | undefined} Most of the page's code, for which the grid need not wait. */
let workbench;
const loadWorkbench = async () => (workbench = await import('./workbench.js'));

/** Milliseconds. */
const afterAnEdit = 300;
const kinds = ['all', 'programs', 'sheets', 'flagged'].map((value) => ({value, label: capital(value)}));

/** A Mac's Delete key is called Backspace. @param {KeyboardEvent} event */
const nameOf = ({key}) => (key === 'Backspace' ? 'Delete' : key.length === 1 ? key.toLowerCase() : key);

/**
 * Every sprite, and beside them the one that is open.
 * @param {AbortSignal} signal
 * @returns {import('../app.js').View}
 */
export function spritesView(signal) {
  /** @type {import('./workbench.js').Workbench | undefined} */
  let bench;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const search = h('input', {type: 'search', className: 'text', placeholder: 'Search', ariaLabel: 'Search sprites'});
  const kindChoice = h('div', 'kinds');
  const tally = h('span', {className: 'tally quiet', role: 'status'});
  const teams = h('div', 'labelled');
  const looks = h('div', 'looks', teams, backdropChoice());
  const pane = h('div', 'pane');
  const grid = new Grid(signal, (total) => (tally.textContent = counted(total, 'sprite')));
  const filters = h(
    'div',
    'filters',
    h('label', 'search', icon('search'), search, h('kbd', {ariaHidden: 'true'}, '/')),
    kindChoice,
    tally,
  );
  const toolbar = h('div', 'toolbar', filters, looks);
  const element = h('div', 'view sprites', h('div', 'shelf', toolbar, grid.element), pane);

  function filter() {
    const {search: words = '', kind = 'all'} = held('search', 'kind');
    if (search.value !== words) search.value = words;
    refill(kindChoice, kind, () =>
      choice('Kind', kinds, kind, (value) => {
        remember({kind: value !== 'all' && value});
        filter();
      }),
    );
    kindChoice.classList.toggle('narrowed', kind !== 'all');
    grid.filter({search: words.normalize(), kind});
  }

  search.oninput = () => {
    remember({search: search.value});
    filter();
  };
  search.onkeydown = (event) => {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    grid.element.focus();
  };
  addEventListener(
    'keydown',
    (event) => {
      if (!isShortcut(event) || event.defaultPrevented) return;
      if (event.key === '/') search.select();
      else if (event.key === 'Escape' && bench) location.hash = spriteLink();
      else if (!bench?.press(nameOf(event))) return;
      event.preventDefault();
    },
    {signal},
  );

  /** @param {URLSearchParams} query */
  function show(query) {
    const key = query.get('key');
    if (key !== null && !workbench) void loadWorkbench().then(changed);
    const closing = bench && key === null;
    if (bench?.key !== (key ?? undefined)) {
      bench?.close();
      bench = key === null ? undefined : workbench && new workbench.Workbench(key, looks);
      fill(pane, bench?.element);
      if (!bench) toolbar.append(looks);
    }
    element.classList.toggle('open', key !== null);
    // On a phone the sprite takes the grid's place.
    if (closing) grid.element.focus();
    else if (document.activeElement === grid.element && !grid.element.offsetParent) bench?.element.focus();
    showTeamChoice(teams);
    filter();
    // The thumbnails would hold up the result of an edit.
    clearTimeout(timer);
    const showGrid = () => grid.show(key, `${app.project.edition} ${app.team}`);
    if (app.project.open?.details.sprite.key === key) timer = setTimeout(showGrid, afterAnEdit);
    else showGrid();
    void bench?.show();
  }
  signal.addEventListener('abort', () => bench?.close());
  return {element, show};
}
