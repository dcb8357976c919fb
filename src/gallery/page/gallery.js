// A classic script, because a page that is opened from disk may not load modules.
'use strict';

/**
 * @template {Element} T
 * @param {new () => T} type
 * @param {string} selector
 * @param {ParentNode} [parent]
 * @returns {T}
 */
function pick(type, selector, parent = document) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${selector}`);
}

const search = pick(HTMLInputElement, '#search');
const pause = pick(HTMLButtonElement, '#pause');
const detail = pick(HTMLDialogElement, '#detail');
const count = pick(HTMLElement, '#count');
const total = count.textContent;

const cards = Array.from(pick(HTMLElement, '#sprites').querySelectorAll('li'), (item) => {
  const {key = '', gif = '', still = ''} = item.dataset;
  const link = pick(HTMLAnchorElement, 'a', item);
  return {item, link, key, gif, still, png: link.getAttribute('href') ?? ''};
});

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  let shown = 0;
  for (const {item, key} of cards) {
    item.hidden = !words.every((word) => key.toLowerCase().includes(word));
    if (!item.hidden) shown += 1;
  }
  count.textContent = shown === cards.length ? total : `${shown} of ${total}`;
  pick(HTMLElement, '#nothing').hidden = shown > 0 || cards.length === 0;
}

let paused = false;

/**
 * A canvas takes only the first frame of an animated picture.
 * @param {HTMLImageElement} image
 */
function holdStill(image) {
  const canvas = Object.assign(document.createElement('canvas'), {className: image.className});
  canvas.style.width = `${image.getAttribute('width')}px`;
  canvas.style.height = `${image.getAttribute('height')}px`;
  image.addEventListener('load', () => {
    Object.assign(canvas, {width: image.naturalWidth, height: image.naturalHeight});
    canvas.getContext('2d')?.drawImage(image, 0, 0);
  });
  image.loading = 'eager';
  image.replaceWith(canvas);
}

function togglePause() {
  paused = !paused;
  pause.textContent = paused ? 'Play' : 'Pause';
  for (const card of cards) pick(HTMLImageElement, 'img', card.item).src = paused ? card.still : card.png;
}

const namedKey = () => new URLSearchParams(location.hash.slice(1)).get('sprite');

// Whether the page itself is the step before this one in the history.
let cameFromGrid = false;

/** Shows the sprite that the address names, so that a wiki can link to one. */
function followAddress() {
  const card = cards.find((each) => each.key === namedKey());
  if (!card) {
    detail.close();
    return;
  }
  pick(HTMLElement, '#detail-key').textContent = card.key;
  const figures = pick(HTMLElement, '#figures');
  figures.replaceChildren(pick(HTMLTemplateElement, 'template', card.item).content.cloneNode(true));
  if (paused) figures.querySelectorAll('img').forEach(holdStill);
  for (const kind of /** @type {const} */ (['png', 'gif', 'still'])) {
    Object.assign(pick(HTMLAnchorElement, `#${kind}-link`), {href: card[kind], textContent: card[kind]});
  }
  if (!detail.open) detail.showModal();
}

for (const {link, key} of cards) link.href = `#${new URLSearchParams({sprite: key})}`;
search.addEventListener('input', filter);
pause.addEventListener('click', togglePause);
addEventListener('hashchange', ({oldURL}) => {
  cameFromGrid = !new URL(oldURL).hash;
  followAddress();
});
detail.addEventListener('close', () => {
  if (detail.open || namedKey() === null) return;
  if (cameFromGrid) history.back();
  else history.replaceState(null, '', location.href.split('#')[0]);
});
detail.addEventListener('click', ({target, clientX, clientY}) => {
  const {left, right, top, bottom} = detail.getBoundingClientRect();
  if (target === detail && (clientX < left || clientX > right || clientY < top || clientY > bottom)) detail.close();
});

pick(HTMLElement, '#tools').hidden = false;
if (matchMedia('(prefers-reduced-motion: reduce)').matches) togglePause();
followAddress();
