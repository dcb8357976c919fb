import {fill, h, sentence} from './dom.js';
import {icon} from './icons.js';

/** @import {Diagnostic, Finding} from '../replies.js' */
/** @import {Child} from './dom.js' */

/**
 * @param {import('./icons.js').IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export const iconButton = (name, label, onclick) =>
  h('button', {type: 'button', className: 'plain square', ariaLabel: label, title: label, onclick}, icon(name));

/**
 * Radio buttons, as a row of words or, where they have colours, of swatches.
 * @param {string} name Distinct on the page.
 * @param {{value: string, label: string, color?: string}[]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function choice(name, options, chosen, choose) {
  const className = options[0]?.color ? 'swatches' : 'segments';
  return h(
    'div',
    {className, role: 'radiogroup', ariaLabel: name},
    options.map(({value, label, color}, index) => {
      const face = h('span', {}, !color && label);
      if (color) face.style.background = color;
      const id = `${name}-${index}`.replaceAll(' ', '-');
      const input = h('input', {type: 'radio', name, id, ariaLabel: label, checked: value === chosen});
      input.onchange = () => choose(value);
      return h('label', {title: color ? label : ''}, input, face);
    }),
  );
}

/**
 * @param {string} id
 * @param {[string, string][]} options Each a value and its label.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function menu(id, options, chosen, choose) {
  const select = h(
    'select',
    {id},
    options.map(([value, label]) => h('option', {value, selected: value === chosen}, label)),
  );
  select.onchange = () => choose(select.value);
  return select;
}

/**
 * For a whole number that the cleaner works out when it is left empty.
 * @param {string} id
 * @param {number} max
 */
export const hintInput = (id, max) =>
  h('input', {id, type: 'number', className: 'text', min: '1', max: String(max), placeholder: 'Automatic'});

/** @param {string} label @param {HTMLElement} control @param {Child} [value] */
export const field = (label, control, value) =>
  h('div', 'field', h('div', 'caption', h('label', {htmlFor: control.id}, label), value), control);

/** @param {string} title @param {Child[]} advice */
export const emptyState = (title, ...advice) => h('div', 'empty', h('h2', {}, title), h('p', {}, advice));

/** @param {Diagnostic} diagnostic */
export const placeOf = ({file, line, field: name}) =>
  [file && line ? `${file}:${line}` : file, name].filter(Boolean).join(' · ');

/** @param {string} severity @param {Child[]} heading @param {string} cause @param {string} mend */
const note = (severity, heading, cause, mend) =>
  h(
    'div',
    `note ${severity}`,
    h('span', {className: `dot ${severity}`, role: 'img', ariaLabel: severity}),
    h('div', {}, h('div', 'heading', heading), h('p', {}, sentence(cause)), h('p', 'quiet', sentence(mend))),
  );

/** @param {Diagnostic} diagnostic @param {import('../replies.js').Severity} severity */
export const diagnosticNote = (diagnostic, severity) =>
  note(severity, [!!placeOf(diagnostic) && h('code', {}, placeOf(diagnostic))], diagnostic.cause, diagnostic.mend);

/** @param {Finding} finding @param {Child} [subject] */
export function findingNote({severity, rule, animation, frame, measured, mend}, subject) {
  const where = [animation, frame !== null && `frame ${frame}`].filter(Boolean).join(', ');
  return note(severity, [subject, h('code', 'tag', rule), h('span', 'quiet', where)], measured, mend);
}

export const toasts = h('div', {className: 'toasts', role: 'status'});

/**
 * Says what has just happened, in place of whatever was said before.
 * @param {string | Diagnostic} news
 * @param {() => void} [undo]
 */
export function toast(news, undo) {
  const good = typeof news === 'string';
  const card = h(
    'div',
    'toast',
    good ? h('p', {}, news) : diagnosticNote(news, 'error'),
    undo && h('button', {className: 'plain accent', onclick: undo}, 'Undo'),
    iconButton('close', 'Dismiss', () => card.remove()),
  );
  fill(toasts, card);
  if (good) setTimeout(() => card.contains(document.activeElement) || card.remove(), 10_000);
}
