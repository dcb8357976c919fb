import {fill, h, sentence} from './dom.js';
import {icon} from './icons.js';

/** @import {Diagnostic, Finding} from '../replies.js' */
/** @import {Child} from './dom.js' */

/**
 * @param {import('./icons.js').IconName} name
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [key] Its shortcut.
 */
export const iconButton = (name, label, onclick, key) =>
  h(
    'button',
    {type: 'button', className: 'plain square', ariaLabel: label, title: key ? `${label} (${key})` : label, onclick},
    icon(name),
  );

/**
 * With an id, so that it keeps the focus when what holds it is built again.
 * @param {string} label
 * @param {() => void} onclick
 * @param {Partial<Omit<HTMLButtonElement, 'style'>>} [more]
 */
export const textButton = (label, onclick, more) =>
  h('button', {type: 'button', id: `do-${encodeURIComponent(label)}`, onclick, ...more}, label);

/**
 * Radio buttons, as a row of words or, where they have colours, of swatches.
 * @param {string} name Distinct on the page.
 * @param {{value: string, label: string, color?: string, icon?: import('./icons.js').IconName, key?: string}[]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function choice(name, options, chosen, choose) {
  const className = options[0]?.color ? 'swatches' : 'segments';
  return h(
    'div',
    {className, role: 'radiogroup', ariaLabel: name},
    options.map(({value, label, color, icon: sign, key}, index) => {
      const face = h('span', {}, sign && icon(sign), !color && label);
      if (color) face.style.background = color;
      const id = `${name}-${index}`.replaceAll(' ', '-');
      const input = h('input', {type: 'radio', name, id, ariaLabel: label, checked: value === chosen});
      input.onchange = () => choose(value);
      return h('label', {title: key ? `${label} (${key})` : label}, input, face);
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
export function diagnosticNote(diagnostic, severity, heading = '') {
  const place = placeOf(diagnostic);
  const parts = [!!heading && h('strong', {}, heading), !!place && h('code', {}, place)];
  return note(severity, parts, diagnostic.cause, diagnostic.mend);
}

/** @param {Finding} finding @param {Child} [subject] */
export function findingNote({severity, rule, animation, frame, measured, mend}, subject) {
  const where = [animation, frame !== null && `frame ${frame}`].filter(Boolean).join(', ');
  return note(severity, [subject, h('code', 'tag', rule), h('span', 'quiet', where)], measured, mend);
}

export const toasts = h('div', {className: 'toasts', role: 'status'});

/**
 * Says what has just happened, in place of whatever was said before.
 * @param {string | Diagnostic} news
 */
export function toast(news, heading = '') {
  const good = typeof news === 'string';
  const card = h(
    'div',
    'toast',
    good ? h('p', {}, news) : diagnosticNote(news, 'error', heading),
    iconButton('close', 'Dismiss', () => card.remove()),
  );
  fill(toasts, card);
  if (good) setTimeout(() => card.contains(document.activeElement) || card.remove(), 4000);
}

const picker = document.body.appendChild(h('input', {type: 'file', hidden: true}));

/**
 * Lets the user choose from the disk.
 * @param {(files: File[]) => void} use Is given at least one.
 */
export function pickFiles(use, {multiple = false, accept = 'image/*,.ase,.aseprite,.mp4,.m4v,.webm,.mov'} = {}) {
  Object.assign(picker, {multiple, accept, value: ''});
  picker.onchange = () => picker.files?.length && use([...picker.files]);
  picker.click();
}
