import {get, latestOnly, Refusal} from '../api.js';
import {app, changed, held, remember} from '../app.js';
import {choice, diagnosticNote, emptyState} from '../controls.js';
import {fill, h, refill} from '../dom.js';
import {backdropChoice, showTeamChoice} from '../look.js';
import {candidateCard, currentCard} from './review_cards.js';

/** @import {Order} from '../../replies.js' */

const batch = 6;
const scopes = [
  {value: 'open', label: 'To decide'},
  {value: 'all', label: 'All orders'},
];
const finishes = [
  {value: '', label: 'As it will ship'},
  {value: 'raw', label: 'As it came'},
];

/**
 * Each order's candidates, side by side.
 * @returns {import('../app.js').View}
 */
export function reviewView() {
  let scope = held('orders').orders ?? 'open';
  let raw = Boolean(held('finish').finish);
  let most = batch;
  let edition = '';
  /** @type {Order[] | undefined} */
  let orders;
  // Once shown, an order stays, so that deciding moves nothing.
  /** @type {Map<string, {element: HTMLElement, facing: string, ids: Set<string>}>} */
  const sections = new Map();
  const latest = latestOnly();
  const list = h('div');
  const more = h('button', {className: 'more', hidden: true}, 'Show more orders');
  const teams = h('div', 'labelled');
  const bar = h(
    'header',
    {hidden: true},
    choice('Orders', scopes, scope, (value) => {
      scope = value;
      remember({orders: value === 'all' && value});
      sections.clear();
      changed();
    }),
    choice('Finish', finishes, raw ? 'raw' : '', (value) => {
      remember({finish: value});
      raw = Boolean(value);
      changed();
    }),
    teams,
    backdropChoice(),
  );

  /** @param {Order} order */
  function section(order) {
    const {key, kind, stale, current, inGame, candidates} = order;
    const facings = [...new Set(candidates.flatMap(({views}) => views.map(({facing}) => facing)))];
    const element = h('section', {className: 'order', ariaLabel: key});
    const kept = sections.get(key) ?? {element, facing: facings.includes('south') ? 'south' : facings[0], ids: new Set()};
    const showing = {facing: kept.facing, raw, team: app.team};
    const inUse = candidates.some(({verdict}) => verdict === 'accepted');
    // The best comes first, and each then keeps its place.
    for (const {id} of candidates.toSorted((a, b) => a.rank - b.rank)) kept.ids.add(id);
    const places = [...kept.ids];
    sections.set(key, kept);
    refill(kept.element, [order, showing, edition], () => [
      h(
        'header',
        {},
        h('div', 'heading', h('h2', {}, key), h('span', 'quiet', kind), stale && h('span', 'badge', 'Stale')),
        facings.length > 1 &&
          choice(
            `Facing of ${key}`,
            facings.map((value) => ({value, label: value})),
            kept.facing,
            (value) => {
              kept.facing = value;
              changed();
            },
          ),
      ),
      h(
        'div',
        'takes',
        (inGame || current.length > 0) && !inUse && currentCard(order, showing),
        candidates
          .toSorted((a, b) => places.indexOf(a.id) - places.indexOf(b.id))
          .map((candidate) => candidateCard(candidate, order, showing)),
      ),
    ]);
    return kept.element;
  }

  function draw() {
    if (!orders) return;
    const wanted = orders.filter(({key, open}) => scope === 'all' || open || sections.has(key));
    const shown = wanted.slice(0, most).map(section);
    showTeamChoice(teams);
    bar.hidden = orders.length === 0;
    more.hidden = wanted.length <= most;
    if (shown.length === 0) {
      fill(
        list,
        orders.length > 0
          ? emptyState('Nothing to decide', 'Every order has its answer.')
          : emptyState(
              'No candidates yet',
              'What the manifest’s orders bring is judged here.',
              h('code', {}, 'spritekiln generate'),
            ),
      );
    } else if (shown.length !== list.childElementCount || shown.some((each, at) => each !== list.children[at])) {
      fill(list, shown);
    }
  }

  function show() {
    draw();
    if (edition === app.project.edition) return;
    edition = app.project.edition;
    void latest(get('orders'), (found) => {
      if (found instanceof Refusal) return fill(list, diagnosticNote(found.diagnostic, 'error'));
      orders = found;
      draw();
    });
  }

  more.onclick = () => {
    most += batch;
    draw();
  };
  return {element: h('div', 'view page orders', bar, list, more), show};
}
