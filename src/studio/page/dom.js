// Everything on the page is built here, from nodes and text, so that no key or file name can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {(Child | Child[])[]} children */
const present = (children) => children.flat().filter((child) => typeof child === 'string' || child instanceof Node);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<Omit<HTMLElementTagNameMap[Tag], 'style'>>} properties Or just its classes.
 * @param {(Child | Child[])[]} children
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === 'string' ? {className: properties} : properties);
  element.append(...present(children));
  return element;
}

/**
 * Replaces what an element holds. The focus moves to whatever has the id of the control that had it.
 * @param {HTMLElement} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement?.id : '';
  element.replaceChildren(...present(children));
  if (focused) document.getElementById(focused)?.focus({preventScroll: true});
}

/** @type {WeakMap<HTMLElement, string>} */
const shown = new WeakMap();

/**
 * As `fill`, but leaves the element alone while `data` is the same, so that a bake does not disturb typing.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => Child | Child[]} render
 */
export function refill(element, data, render) {
  const text = JSON.stringify(data);
  if (shown.get(element) !== text) fill(element, render());
  shown.set(element, text);
}

/**
 * @param {HTMLElement} element
 * @param {Partial<import('../replies.js').Rect>} rect
 * @param {number} zoom
 */
export function place(element, {x, y, w, h: tall}, zoom = 1) {
  for (const [name, value] of Object.entries({left: x, top: y, width: w, height: tall})) {
    if (value !== undefined) element.style.setProperty(name, `${value * zoom}px`);
  }
}

/** From 0 to one less. @param {number} count */
export const numbers = (count) => [...Array(count).keys()];

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capital(text).replace(/[^.?!]$/, '$&.');

/** @type {Record<string, [number, number]>} */
export const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

/**
 * Whether a key press is free to be a shortcut.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  const typing = event.target instanceof Element && event.target.closest('input.text, select, dialog');
  return !typing && !event.ctrlKey && !event.metaKey && !event.altKey;
}
