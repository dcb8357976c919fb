import {get, latestOnly, post, Refusal, refusal} from '../api.js';
import {app, changed, held, loadProject, remember} from '../app.js';
import {choice, diagnosticNote, emptyState, findingNote, toast} from '../controls.js';
import {capital, fill, h, refill} from '../dom.js';
import {icon} from '../icons.js';
import {backdropChoice} from '../look.js';
import {shelvedAddress} from '../pictures.js';
import {Player} from '../player.js';

/** @import {Candidate, Order, View} from '../../replies.js' */
/** @typedef {{facing: string, raw: boolean}} Showing */

const batch = 6;
const scopes = [
  {value: 'open', label: 'To decide'},
  {value: 'all', label: 'All orders'},
];
const finishes = [
  {value: '', label: 'Cleaned'},
  {value: 'raw', label: 'As it came'},
];

/**
 * Plays the view that faces the chosen way, or else the first.
 * @param {View[]} views
 * @param {Showing} showing
 * @param {Partial<Candidate>} candidate Only a candidate is cleaned.
 */
function screen(views, {facing, raw}, {id, once} = {}) {
  const view = Math.max(
    0,
    views.findIndex((each) => each.facing === facing),
  );
  const player = new Player();
  const plate = h('div', 'plate backdrop', player.canvas);
  const source = raw || !id ? {path: views[view].path} : {id, view};
  void get('candidate', {...source, once})
    .catch(refusal)
    .then((found) => {
      if (found instanceof Refusal) return fill(plate, diagnosticNote(found.diagnostic, 'error'));
      return player.autoplay(
        found.reel,
        shelvedAddress(found.picture),
        {w: plate.clientWidth - 8, h: plate.clientHeight - 8},
        8,
      );
    });
  return plate;
}

/** @param {'accept' | 'reject'} verdict @param {Candidate} candidate */
async function decide(verdict, {id}) {
  const done = await post(verdict, {id}).catch(refusal);
  toast(
    done instanceof Refusal ? done.diagnostic : `${id} is ${verdict === 'accept' ? 'in the manifest' : 'rejected'}.`,
  );
  await loadProject().catch(refusal);
}

/** @param {Candidate} candidate @param {Showing} showing */
function candidateCard(candidate, showing) {
  const {id, name, views, verdict, outdated, findings, model, provider, prompt, usd, estimated} = candidate;
  const handle = `take-${encodeURIComponent(id)}`;
  const badge = verdict === 'pending' ? outdated && 'Outdated' : capital(verdict);
  const cost = `${estimated ? 'about ' : ''}$${usd.toFixed(3)}`;
  const card = h(
    'article',
    {className: `take card ${verdict}`, id: handle, ariaLabel: id, tabIndex: -1},
    h('header', {}, h('h3', {}, name), badge && h('span', 'badge', badge)),
    screen(views, showing, candidate),
    h('div', 'facts quiet', h('span', {}, model || provider), h('span', {}, cost)),
    h(
      'div',
      'notes',
      findings.map((finding) => findingNote(finding)),
    ),
    !!prompt && h('details', {}, h('summary', {}, 'Prompt'), h('p', {}, prompt)),
  );
  /** @param {'accept' | 'reject'} chosen */
  const act = (chosen) => () => {
    card.focus();
    void decide(chosen, candidate);
  };
  const className = verdict === 'pending' && !findings.some(({severity}) => severity === 'error') ? 'primary' : '';
  card.append(
    h(
      'footer',
      {},
      h('button', {disabled: verdict !== 'pending', onclick: act('reject')}, icon('close'), 'Reject'),
      h(
        'button',
        {className, disabled: verdict === 'accepted' && !outdated, onclick: act('accept')},
        icon('tick'),
        'Accept',
      ),
    ),
  );
  return card;
}

/** @param {Order} order @param {Showing} showing */
function currentCard({current}, showing) {
  return h(
    'article',
    'take card current',
    h('header', {}, h('h3', {}, 'In the game now')),
    screen(current, showing),
    h('div', 'facts quiet', current[0].path),
  );
}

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
  /** @type {Map<string, {element: HTMLElement, facing: string}>} */
  const sections = new Map();
  const latest = latestOnly();
  const list = h('div');
  const more = h('button', {className: 'more', hidden: true}, 'Show more orders');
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
    backdropChoice(),
  );

  /** @param {Order} order */
  function section(order) {
    const {key, kind, stale, current, candidates} = order;
    const facings = [...new Set(candidates.flatMap(({views}) => views.map(({facing}) => facing)))];
    const kept = sections.get(key) ?? {element: h('section', {className: 'order', ariaLabel: key}), facing: facings[0]};
    const showing = {facing: kept.facing, raw};
    const inUse = candidates.some(({views, verdict}) => verdict === 'accepted' && views[0].path === current[0]?.path);
    sections.set(key, kept);
    refill(kept.element, [order, showing], () => [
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
        current.length > 0 && !inUse && currentCard(order, showing),
        candidates.map((candidate) => candidateCard(candidate, showing)),
      ),
    ]);
    return kept.element;
  }

  function draw() {
    if (!orders) return;
    const wanted = orders.filter(({key, open}) => scope === 'all' || open || sections.has(key));
    const shown = wanted.slice(0, most).map(section);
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
