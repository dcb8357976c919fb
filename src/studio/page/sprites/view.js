import {app, link} from '../app.js';
import {choice} from '../controls.js';
import {capital, counted, fill, h, isShortcut} from '../dom.js';
import {icon} from '../icons.js';
import {backdropChoice, showTeamChoice} from '../look.js';
import {Grid} from './grid.js';
import {Inspector} from './inspector.js';

const kinds = ['all', 'programs', 'sheets', 'flagged'].map((value) => ({value, label: capital(value)}));

/**
 * Every sprite, and beside them the one that is open.
 * @param {AbortSignal} signal
 * @returns {import('../app.js').View}
 */
export function spritesView(signal) {
  let kind = 'all';
  /** @type {Inspector | undefined} */
  let inspector;
  const search = h('input', {type: 'search', className: 'text', placeholder: 'Search', ariaLabel: 'Search sprites'});
  const tally = h('span', {className: 'tally quiet', role: 'status'});
  const teams = h('div', 'labelled');
  const pane = h('div', 'pane');
  const grid = new Grid(signal, (total) => (tally.textContent = counted(total, 'sprite')));
  const filter = () => grid.filter({search: search.value, kind});
  const filters = h(
    'div',
    'filters',
    h('label', 'search', icon('search'), search, h('kbd', {ariaHidden: 'true'}, '/')),
    choice('Kind', kinds, kind, (value) => {
      kind = value;
      filter();
    }),
    tally,
  );
  const element = h(
    'div',
    'view sprites',
    h('div', 'toolbar', filters, h('div', 'looks', teams, backdropChoice())),
    h('div', 'split', grid.element, pane),
  );

  search.oninput = filter;
  search.onkeydown = (event) => {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    grid.element.focus();
  };
  addEventListener(
    'keydown',
    (event) => {
      if (!isShortcut(event)) return;
      if (event.key === '/') search.select();
      else if (event.key === 'Escape' && inspector) location.hash = link('sprites');
      else if (!inspector?.press(event.key)) return;
      event.preventDefault();
    },
    {signal},
  );

  /** @param {URLSearchParams} query */
  function show(query) {
    const key = query.get('key');
    const closing = inspector && key === null;
    if (inspector?.key !== (key ?? undefined)) {
      inspector = key === null ? undefined : new Inspector(key);
      fill(pane, inspector?.element);
      pane.scrollTop = 0;
    }
    element.classList.toggle('open', key !== null);
    // On a phone the sprite takes the grid's place.
    if (closing) grid.element.focus();
    else if (document.activeElement === grid.element && !grid.element.offsetParent) inspector?.element.focus();
    showTeamChoice(teams);
    grid.show(key, `${app.project.edition} ${app.team}`);
    inspector?.show(query);
  }
  return {element, show};
}
