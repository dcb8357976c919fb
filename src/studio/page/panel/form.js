import {iconButton, menu} from '../controls.js';
import {h, refill} from '../dom.js';
import {wordFor} from '../entry/settings.js';

/** @import {Child} from '../dom.js' */
/** @import {Setting} from '../entry/settings.js' */

/**
 * @typedef {{name: string, data: unknown, render: () => Child | Child[]}} Row It is built again when its data changes.
 */

/** Screen pixels at the end of a number's field. */
const arrowsWidth = 28;

/** A column of rows, of which a save disturbs only those that it changed, so that typing can go on in the next. */
export class Form {
  element = h('div', 'form');
  /** @type {Map<string, HTMLElement>} */
  #holders = new Map();

  /** @param {(Row | false | undefined)[]} rows @param {unknown} occasion All are built again when it changes. */
  show(rows, occasion) {
    const holders = rows
      .flatMap((row) => row || [])
      .map(({name, data, render}) => {
        const holder = this.#holders.get(name) ?? h('div', 'setting');
        this.#holders.set(name, holder);
        refill(holder, [data, occasion], render);
        return holder;
      });
    for (const child of [...this.element.children]) if (!holders.some((each) => each === child)) child.remove();
    holders.forEach((holder, at) => {
      if (this.element.children[at] !== holder) this.element.insertBefore(holder, this.element.children[at] ?? null);
    });
  }
}

/** @param {string} title @returns {Row} */
export const heading = (title) => ({name: `heading ${title}`, data: title, render: () => h('h3', {}, title)});

/** @param {string} name @param {unknown} data @param {() => Child[]} buttons @returns {Row} */
export const actions = (name, data, buttons) => ({name, data, render: () => h('div', 'actions', buttons())});

/** @param {string} label @param {string} id @param {Child[]} controls */
export const labelled = (label, id, ...controls) => [h('label', {htmlFor: id}, label), h('div', 'control', controls)];

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} set
 * @returns {Row}
 */
export const nameRow = (label, value, set) => ({
  name: label,
  data: value,
  render() {
    const id = `set-${label.toLowerCase()}`;
    const input = h('input', {id, className: 'text', defaultValue: value, required: true, spellcheck: false});
    input.onchange = () => input.reportValidity() && set(input.value);
    return labelled(label, id, input);
  },
});

/** @param {Setting} setting @param {unknown} value @param {string} placeholder */
function numberInput({range, start}, value, placeholder) {
  const [min, max, step] = range ?? [];
  const defaultValue = String(value ?? '');
  const input = h('input', {
    type: 'number',
    className: 'text',
    min: `${min}`,
    max: `${max}`,
    defaultValue,
    placeholder,
  });
  if (step) input.step = String(step);
  // From an empty field the arrows would start at the least value, and not at the one that is in force.
  const prime = () => void (input.value ||= String(parseFloat(placeholder) || start || ''));
  input.onpointerdown = ({offsetX}) => (offsetX > input.clientWidth - arrowsWidth ? prime() : undefined);
  input.onkeydown = ({key}) => (key === 'ArrowUp' || key === 'ArrowDown' ? prime() : undefined);
  return input;
}

/** The arrows move by the step, but any number in range may be typed. @param {HTMLInputElement} input */
const isAcceptable = (input) =>
  (input.step !== '' && input.validity.stepMismatch && !input.validity.rangeOverflow) || input.reportValidity();

/**
 * @param {Setting} setting
 * @param {any} value
 * @param {string} unset What happens without it.
 * @param {(value: unknown) => unknown} set
 * @returns {HTMLElement[]} The first takes the label.
 */
function controlsFor(setting, value, unset, set) {
  const {kind, label} = setting;
  if (kind === 'number') {
    const input = numberInput(setting, value, unset);
    input.onchange = () => isAcceptable(input) && set(input.value === '' ? undefined : input.valueAsNumber);
    return [input];
  }
  if (kind === 'pair') {
    const inputs = ['Width', 'Height'].map((side, at) => numberInput(setting, value?.[at], side));
    inputs[1].ariaLabel = `${label}: height`;
    const onchange = () => {
      const given = inputs.filter((input) => input.value !== '').map((input) => input.valueAsNumber);
      if (given.length !== 1 && inputs.every(isAcceptable)) set(given.length > 0 ? given : undefined);
    };
    return inputs.map((input) => Object.assign(input, {onchange}));
  }
  if (kind === 'color') {
    const well = h('input', {type: 'color', className: value ? '' : 'unset', value: value || '#222034'});
    well.onchange = () => set(well.value);
    const clear = iconButton('close', `Clear ${label.toLowerCase()}`, () => set(undefined));
    return [
      well,
      h('span', 'quiet', value === undefined ? unset : wordFor(setting, value)),
      ...(value === undefined ? [] : [clear]),
    ];
  }
  const values = [...new Set([undefined, ...(setting.options ?? []).map(([each]) => each), value])];
  /** @type {[string, string][]} */
  const options = values.map((each, at) => [String(at), each === undefined ? unset : wordFor(setting, each)]);
  return [menu('', options, String(values.indexOf(value)), (at) => set(values[Number(at)]))];
}

/**
 * @param {Setting} setting
 * @param {{value: unknown, inherited?: unknown}} state `inherited` is from the sprite or the project's defaults.
 * @param {(value: any) => unknown} set Undefined unsets it.
 * @param {() => Child} [more]
 * @returns {Row}
 */
export const settingRow = (setting, {value, inherited}, set, more) => ({
  name: setting.name,
  data: [value, inherited, setting.unset, setting.start],
  render() {
    const unset = inherited === undefined ? (setting.unset ?? 'Automatic') : `${wordFor(setting, inherited)} (default)`;
    const [first, ...rest] = controlsFor(setting, value, unset, set);
    Object.assign(first, {id: `set-${setting.name}`, title: setting.help});
    const row = labelled(setting.label, first.id, first, ...rest, more?.());
    row[0].title = setting.help;
    row[0].classList.toggle('given', value !== undefined);
    return row;
  },
});
