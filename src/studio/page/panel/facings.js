// Which way each row or column of a sheet faces.
import {menu} from '../controls.js';
import {capital, numbers} from '../dom.js';
import {compass, facingOf, ownerOf, put} from '../entry/places.js';
import {labelled} from './form.js';

/** @import {Use} from '../../replies.js' */
/** @import {Row} from './form.js' */
/** @typedef {(string | null)[]} Facings */

/** The orders that sheets most often have, by their length. */
const usualOrders = [
  ['south'],
  ['south', 'east'],
  ['south', 'east', 'north'],
  ['south', 'west', 'east', 'north'],
  ['south', 'south-east', 'east', 'north-east', 'north'],
];
const allRound = [4, 3, 2, 1, 0, 7, 6, 5].map((point) => compass[point]);

/** @type {[string, string][]} */
const layouts = [
  ['', 'One facing'],
  ['rows', 'A row for each'],
  ['columns', 'A column for each'],
];
/** @type {[string, string][]} */
const ways = compass.map((name) => [name, capital(name)]);

/** @param {number} count @returns {Facings} */
const firstGuess = (count) => usualOrders[count - 1] ?? numbers(count).map((at) => allRound[at] ?? null);

/**
 * @param {import('../sprites/session.js').Session} session
 * @param {import('../sprites/session.js').Scene} scene
 * @param {Use} use
 * @returns {Row[]}
 */
export function facingRows(session, {entry}, use) {
  const directions = ownerOf(entry, use).directions ?? entry.directions;
  const layout = !directions ? '' : Array.isArray(directions) ? 'rows' : 'columns';
  /** @type {Facings} */
  const facings = (directions?.columns ?? (directions || [])).map(
    (/** @type {string | null} */ name) => name && facingOf(name),
  );

  /** @param {string} lines @param {Facings} names */
  const save = (lines, names) =>
    session.edit('set the facings', (scene) => {
      const owner = ownerOf(scene.entry, use);
      const none = owner !== scene.entry && scene.entry.directions ? false : undefined;
      put(owner, {directions: lines ? (lines === 'rows' ? names : {columns: names}) : none});
      // Each facing now has other frames than these counted.
      if (lines !== layout) put(scene.anim, {sequence: undefined, adjust: undefined, durations: undefined});
      if (!lines) return void (owner === scene.entry && put(owner, {mirror: undefined}));
      put(scene.entry, {rotated: undefined, headings: undefined});
      if (!layout && names.length < 4) scene.entry.mirror ??= true;
    });

  /** @param {string} lines */
  const lay = (lines) =>
    save(lines, firstGuess(lines === 'rows' && use.rows.length > 1 ? use.rows.length : use.rows[0]));
  /** A facing that another line has changes places with this one's. @param {number} line @param {string} facing */
  const turn = (line, facing) =>
    save(
      layout,
      facings.map((each, at) => (at === line ? facing || null : each === facing ? facings[line] : each)),
    );

  return [
    {
      name: 'directions',
      data: [layout, use.rows],
      render: () => labelled('Facings', 'set-directions', menu('set-directions', layouts, layout, lay)),
    },
    ...facings.map((facing, line) => ({
      name: `facing ${line}`,
      data: [facings, layout],
      render: () =>
        labelled(
          `${layout === 'rows' ? 'Row' : 'Column'} ${line}`,
          `set-facing-${line}`,
          menu(`set-facing-${line}`, [...ways, ['', 'Skipped']], facing ?? '', (way) => turn(line, way)),
        ),
    })),
  ];
}
