import {get, latestOnly, Refusal} from '../api.js';
import {h} from '../dom.js';

/**
 * A view of what one route gives, which is fetched again after each bake.
 * @template T
 * @param {string} route
 * @param {(element: HTMLElement, found: T, query: URLSearchParams) => void} render
 * @returns {import('../app.js').View}
 */
export function listing(route, render) {
  const element = h('div', `view page ${route}`);
  const latest = latestOnly();
  return {
    element,
    show: (query) => void latest(get(route), (found) => found instanceof Refusal || render(element, found, query)),
  };
}

/**
 * The start of a long list, and a button for more of it.
 * @template T
 * @param {string} className
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} render
 */
export function inBatches(className, items, render, batch = 200) {
  const list = h('div', className);
  const more = h('button', 'more');
  const extend = () => {
    list.append(...items.slice(list.childElementCount, list.childElementCount + batch).map(render));
    more.hidden = list.childElementCount === items.length;
    more.textContent = `Show more of the other ${(items.length - list.childElementCount).toLocaleString('en-GB')}`;
  };
  more.onclick = extend;
  extend();
  return h('div', {}, list, more);
}
