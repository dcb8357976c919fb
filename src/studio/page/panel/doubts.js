import {app} from '../app.js';
import {textButton} from '../controls.js';
import {counted, h, sentence} from '../dom.js';
import {showNextDoubt} from '../doubt_tour.js';
import {discardMends, isStale, put, stamp, take} from '../entry/places.js';
import {remediesFor} from '../entry/remedies.js';
import {doubtNote} from '../sprites/doubt_note.js';
import {findingCard} from './findings.js';
import {actions} from './form.js';

/** @import {Diagnostic, Use} from '../../replies.js' */
/** @import {Scene, Session} from '../sprites/session.js' */

/**
 * The reading that a doubt is about. Animations that share one share its doubts, and then `shown` is as good as any.
 * @param {Diagnostic} doubt
 * @param {Use[]} uses
 * @param {Use} [shown]
 */
export function useOf({file, field}, uses, shown) {
  const ofFile = uses.filter(({path}) => path === file);
  const named = uses.filter(({anim}) => anim && `${field}.`.includes(`].anims.${anim}.`));
  const both = ofFile.filter((use) => named.includes(use));
  const likely = [both, named, ofFile.filter(({own}) => !own), ofFile].find((each) => each.length > 0) ?? [];
  return likely.find((use) => use === shown) ?? likely.at(0);
}

/** @param {Use | undefined} use @returns {Partial<import('../sprites/pose.js').Pose>} */
const poseFor = (use) => (use ? {facing: use.facing, ...(use.anim && {animation: use.anim})} : {});

/** @param {Session} session @param {Use | undefined} use */
function staleButtons(session, use) {
  /** @param {string} label @param {typeof stamp} settle */
  const settleBy = (label, settle) => () =>
    session.begin(poseFor(use))(label, ({entry, uses}) => {
      for (const each of uses.filter((other) => isStale(entry, other))) settle(entry, each);
    });
  return [
    textButton('Apply to this sheet', settleBy('apply the old mends', stamp)),
    textButton('Discard them', settleBy('discard the old mends', discardMends)),
  ];
}

/** @param {Session} session @param {Diagnostic} doubt @param {Use | undefined} use */
function remedyButtons(session, doubt, use) {
  const buttons = remediesFor(doubt).map(({label, places, forSprite, fields}) =>
    textButton(label, () => {
      const save = places ? session.beginMend(poseFor(use)) : session.begin(poseFor(use));
      void save(label.toLowerCase(), (/** @type {Scene} */ {entry, sheet}) => {
        const holder = forSprite ? entry : sheet;
        put(holder, fields(holder));
      });
    }),
  );
  const accept = () =>
    session.edit('accept a doubt', ({entry}) => {
      entry.accept = [...new Set([...(entry.accept ?? []), doubt.token])];
    });
  const title = 'It stays quiet until the sheet changes';
  return [...buttons, !!doubt.token && textButton('This is right', accept, {title})];
}

/** @param {Session} session @param {Diagnostic} doubt @param {number} index */
function doubtCard(session, doubt, index) {
  const {pose, uses} = session;
  const use = useOf(doubt, uses);
  const places = doubt.boxes?.length ?? 0;
  const current = pose.doubt?.index === index ? pose.doubt : undefined;
  const next = ((current?.place ?? -1) + 1) % places;
  const point = () => session.strike({...poseFor(use), mode: 'sheet', doubt: {index, place: next}});
  const label =
    places === 1
      ? 'Show the place'
      : current?.place === undefined
        ? `Step through ${places} places`
        : `Place ${current.place + 1} of ${places}: show the next`;
  const buttons = doubt.rule === 'stale-mends' ? staleButtons(session, use) : remedyButtons(session, doubt, use);
  for (const button of buttons) if (button) button.id += `-${index}`;
  const note = doubtNote(
    doubt,
    undefined,
    buttons.filter(Boolean).length < 2 && h('p', 'quiet', sentence(doubt.mend)),
    places > 0 && textButton(label, point, {id: `place-${index}`, className: 'link'}),
    h('div', 'actions', buttons),
  );
  note.classList.toggle('current', Boolean(current));
  return note;
}

/**
 * What the cleaner is unsure of and what the checks found, each with the ways to settle it.
 * @param {Session} session
 * @param {Scene} scene
 */
export function doubtRows(session, {details: {doubts, findings}, entry}) {
  if (app.project.fault) {
    return [{name: 'failed', data: 0, render: () => h('p', 'quiet', 'Nothing was checked, since the bake failed.')}];
  }
  const {waive} = app.project;
  const quietened = (entry.accept?.length ?? 0) + (Object.hasOwn(waive, session.key) ? waive[session.key].length : 0);
  const askAgain = () =>
    session.edit('ask again', (now) => {
      take(now.entry, ['accept']);
      const rest = put({...app.project.waive}, {[session.key]: undefined});
      return {waive: Object.keys(rest).length > 0 ? rest : null};
    });
  return [
    doubts.length + findings.length === 0 && {
      name: 'none',
      data: 0,
      render: () => h('p', 'quiet', 'This sprite has no doubts.'),
    },
    ...doubts.map((doubt, index) => ({
      name: `doubt ${index}`,
      data: [doubt, session.pose.doubt, session.uses.length],
      render: () => doubtCard(session, doubt, index),
    })),
    ...findings.map((finding, index) => ({
      name: `finding ${index}`,
      data: [finding, session.uses.length, entry],
      render: () => findingCard(session, finding, index),
    })),
    quietened > 0 && {
      name: 'accepted',
      data: quietened,
      render: () =>
        h(
          'div',
          'tally',
          `${counted(quietened, 'warning')} accepted`,
          textButton('Ask again', askAgain, {className: 'plain accent'}),
        ),
    },
    actions('next', 0, () => [textButton('Next doubt in the project', () => showNextDoubt(1), {title: 'N'})]),
  ];
}
