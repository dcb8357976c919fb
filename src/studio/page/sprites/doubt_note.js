import {h, sentence} from '../dom.js';

/** @import {Child} from '../dom.js' */

/**
 * What the cleaner is unsure of, with the ways to settle it.
 * @param {import('../../replies.js').Diagnostic} doubt
 * @param {Child} subject
 * @param {Child[]} more
 */
export const doubtNote = ({cause, rule}, subject, ...more) =>
  h(
    'div',
    'note warning doubt',
    h('span', {className: 'dot warning', role: 'img', ariaLabel: 'warning'}),
    h(
      'div',
      {},
      h('div', 'heading', subject, !!rule && h('code', 'tag', rule)),
      h('p', {}, sentence(cause.replace(/ \(sprite ".*"\)$/s, ''))),
      more,
    ),
  );
