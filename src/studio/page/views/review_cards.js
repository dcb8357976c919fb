// One card for each candidate, and one for what the game has now.
import {get, post, Refusal, refusal} from '../api.js';
import {loadProject} from '../app.js';
import {diagnosticNote, findingNote, toast} from '../controls.js';
import {capital, fill, h} from '../dom.js';
import {icon} from '../icons.js';
import {Lineup} from '../lineup.js';
import {shelvedAddress} from '../pictures.js';
import {Player} from '../player.js';

/** @import {Candidate, Order, Reel, Sprite, View} from '../../replies.js' */
/** @typedef {{facing: string, raw: boolean, team: number}} Showing */

/** @param {HTMLElement} plate @param {Reel} reel @param {string} picture */
async function play(plate, reel, picture) {
  const player = new Player();
  fill(plate, player.canvas);
  await player.autoplay(reel, shelvedAddress(picture), {w: plate.clientWidth - 8, h: plate.clientHeight - 8}, 8);
  return player.footage?.picture;
}

/**
 * A file as it came, or a candidate that goes into no sprite and so is cleaned by itself.
 * @param {HTMLElement} plate
 * @param {View[]} views
 * @param {Showing} showing
 * @param {Partial<Candidate>} candidate
 */
async function showAlone(plate, views, {facing, raw}, {id, once} = {}) {
  const view = Math.max(
    0,
    views.findIndex((each) => each.facing === facing),
  );
  const found = await get('candidate', {...(raw || !id ? {path: views[view].path} : {id, view}), once}).catch(refusal);
  if (found instanceof Refusal) fill(plate, diagnosticNote(found.diagnostic, 'error'));
  else await play(plate, found.reel, found.picture);
}

/**
 * The order's sprite, with the candidate of this `id` in it or else as it is. Its other animations stand under it.
 * @param {HTMLElement} plate
 * @param {Order} order
 * @param {Showing} showing
 * @param {string} [id]
 */
async function showBaked(plate, {sprite: key, anim}, {facing, team}, id) {
  /** @type {{reel: Sprite, picture: string} | Refusal} */
  const found = await get('baked', {key, id, facing, team}).catch(refusal);
  if (found instanceof Refusal) return fill(plate, diagnosticNote(found.diagnostic, 'error'));
  const sprite = found.reel;
  const ordered = Math.max(
    0,
    sprite.animations.findIndex(({name}) => name === anim),
  );
  const reel = {...sprite, bounds: sprite.extents[ordered], animations: [sprite.animations[ordered]]};
  const picture = await play(plate, reel, found.picture);
  if (!picture || sprite.animations.length === 1) return;
  const lineup = new Lineup();
  plate.after(lineup.element);
  lineup.show(sprite.animations.map(({name}, index) => ({sprite, picture, index, label: name})));
}

/** The candidates whose verdict is on its way. @type {Set<string>} */
const deciding = new Set();

/** @param {'accept' | 'reject'} verdict @param {string} id */
async function decide(verdict, id) {
  if (deciding.has(id)) return;
  deciding.add(id);
  const done = await post(verdict, {id}).catch(refusal);
  toast(
    done instanceof Refusal ? done.diagnostic : `${id} is ${verdict === 'accept' ? 'in the manifest' : 'rejected'}.`,
  );
  await loadProject().catch(refusal);
  deciding.delete(id);
}

/** @param {Candidate} candidate @param {Order} order */
function badgeOf({verdict, outdated, displaced, rank}, {candidates}) {
  if (verdict !== 'pending') return capital(verdict);
  if (outdated) return 'Outdated';
  return displaced ? 'No longer used' : rank === 1 && candidates.length > 1 && 'Best';
}

/** @param {Candidate} candidate @param {HTMLElement} card */
function verdictButtons({id, verdict, outdated, findings}, card) {
  /** @type {(chosen: 'accept' | 'reject') => (event: MouseEvent) => void} */
  const act = (chosen) => (event) => {
    // By a second click, the button under the mouse may be another's.
    if (event.detail > 1) return;
    card.focus();
    void decide(chosen, id);
  };
  const className = verdict === 'pending' && !findings.some(({severity}) => severity === 'error') ? 'primary' : '';
  const settled = verdict === 'accepted' && !outdated;
  return h(
    'footer',
    {},
    h('button', {disabled: verdict !== 'pending', onclick: act('reject')}, icon('close'), 'Reject'),
    h('button', {className, disabled: settled, onclick: act('accept')}, icon('tick'), 'Accept'),
  );
}

/** @param {Candidate} candidate @param {Order} order @param {Showing} showing */
export function candidateCard(candidate, order, showing) {
  const {id, name, views, verdict, findings, why, model, provider, prompt, usd, estimated} = candidate;
  const badge = badgeOf(candidate, order);
  const plate = h('div', 'plate backdrop');
  void (showing.raw || !order.sprite ? showAlone(plate, views, showing, candidate) : showBaked(plate, order, showing, id));
  const card = h(
    'article',
    {className: `take card ${verdict}`, id: `take-${encodeURIComponent(id)}`, ariaLabel: id, tabIndex: -1},
    h('header', {}, h('h3', {}, name), badge && h('span', 'badge', badge)),
    plate,
    h('div', 'facts quiet', h('span', {}, model || provider), h('span', {}, `${estimated ? 'about ' : ''}$${usd.toFixed(3)}`)),
    h('div', 'why quiet', capital(why)),
    h(
      'div',
      'notes',
      findings.map((finding) => findingNote(finding)),
    ),
    !!prompt && h('details', {}, h('summary', {}, 'Prompt'), h('p', {}, prompt)),
  );
  card.append(verdictButtons(candidate, card));
  return card;
}

/** @param {Order} order @param {Showing} showing */
export function currentCard(order, showing) {
  const plate = h('div', 'plate backdrop');
  void (order.inGame ? showBaked(plate, order, showing) : showAlone(plate, order.current, showing));
  const source = h('div', 'facts quiet', order.current[0]?.path ?? 'Drawn by its program');
  return h('article', 'take card current', h('header', {}, h('h3', {}, 'In the game now')), plate, source);
}
