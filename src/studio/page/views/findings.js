import {app, link} from '../app.js';
import {diagnosticNote, emptyState, findingNote} from '../controls.js';
import {counted, h, refill} from '../dom.js';
import {doubtLink} from '../doubt_tour.js';
import {doubtNote} from '../sprites/doubt_note.js';
import {inBatches, listing} from './listing.js';

/** @import {Findings} from '../../replies.js' */

/** @param {Findings['findings'][number]} item */
function linkedNote({finding, view}) {
  const {key, animation, heading, frame} = finding;
  const href = link(view, {
    key,
    animation: animation || undefined,
    heading: heading ?? undefined,
    frame: frame ?? undefined,
  });
  return findingNote(finding, view ? h('a', {href}, key) : h('strong', {}, key));
}

/**
 * @template T
 * @param {string} noun
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} render
 */
const group = (noun, items, render) =>
  items.length > 0 && h('section', {}, h('h2', {}, counted(items.length, noun)), inBatches('card list', items, render));

export const findingsView = () =>
  listing('findings', (element, /** @type {Findings} */ found) =>
    refill(element, app.project.fault ? 'failed' : found, () => {
      const {doubts, findings, warnings} = found;
      if (app.project.fault) return emptyState('Nothing was checked', 'The checks wait for a bake that succeeds.');
      if (doubts.length + findings.length + warnings.length === 0) {
        return emptyState('Nothing to mend', 'The art passes every check.');
      }
      return [
        group('doubt', doubts, (doubt) =>
          doubtNote(
            doubt.warning,
            h('a', {href: doubtLink(doubts, doubts.indexOf(doubt))}, doubt.key),
            h('p', 'quiet', doubt.warning.file),
          ),
        ),
        ...['error', 'warning'].map((severity) =>
          group(
            severity,
            findings.filter(({finding}) => finding.severity === severity),
            linkedNote,
          ),
        ),
        group('note', warnings, (warning) => diagnosticNote(warning, 'warning')),
      ];
    }),
  );
