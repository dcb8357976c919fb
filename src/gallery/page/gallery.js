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

const cards = Array.from(document.querySelectorAll('#sprites > li'), (item) => {
  const {key = '', gif = '', still = ''} = /** @type {HTMLElement} */ (item).dataset;
  const link = pick(HTMLAnchorElement, 'a', item);
  return {item, link, key, gif, still, png: link.getAttribute('href') ?? ''};
});

const sections = Array.from(document.querySelectorAll('section'), (element) => {
  const list = pick(HTMLElement, 'ul', element);
  const count = pick(HTMLElement, `#count [data-of="${list.id}"]`);
  const items = /** @type {HTMLElement[]} */ ([...list.children]);
  const link = /** @type {HTMLElement | null} */ (document.querySelector(`nav [href="#${list.id}"]`));
  return {element, items, count, total: count.textContent, link};
});

/** Marks the link of the section that is being read. The last may be too short to reach the top. */
function markSection() {
  const shown = sections.filter(({element}) => !element.hidden);
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const reached = shown.filter(({element}) => atEnd || element.getBoundingClientRect().top < innerHeight / 3);
  const current = reached.at(-1) ?? shown[0];
  for (const section of sections) if (section.link) section.link.ariaCurrent = section === current ? 'true' : null;
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const {element, items, count, total, link} of sections) {
    for (const item of items) item.hidden = !words.every((word) => item.dataset.key?.toLowerCase().includes(word));
    const shown = items.filter((item) => !item.hidden).length;
    count.textContent = shown === items.length ? total : `${shown} of ${total}`;
    element.hidden = shown === 0 && items.length > 0;
    if (link) link.hidden = element.hidden;
  }
  pick(HTMLElement, '#nothing').hidden = sections.some(({element}) => !element.hidden);
  markSection();
}

/** @type {(() => void) | undefined} Stops the one sound that is playing. */
let silence;

/** Makes a sound's link its play button. @param {Element} item */
function makePlayable(item) {
  const link = Object.assign(pick(HTMLAnchorElement, 'a', item), {role: 'button', ariaPressed: 'false'});
  function play() {
    const audio = Object.assign(new Audio(link.href), {loop: item.hasAttribute('data-loop')});
    let frame = 0;
    const stop = () => {
      if (silence !== stop) return;
      audio.pause();
      cancelAnimationFrame(frame);
      link.ariaPressed = 'false';
      silence = undefined;
    };
    const follow = () => {
      link.style.setProperty('--played', `${(100 * audio.currentTime) / audio.duration || 0}%`);
      frame = requestAnimationFrame(follow);
    };
    silence = stop;
    link.ariaPressed = 'true';
    audio.addEventListener('ended', stop);
    audio.play().catch(stop);
    follow();
  }
  link.addEventListener('click', (event) => {
    // With a key held, it is still a link to the file.
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const wasPlaying = link.ariaPressed === 'true';
    silence?.();
    if (!wasPlaying) play();
  });
  link.addEventListener('keydown', (event) => {
    if (event.key !== ' ') return;
    event.preventDefault();
    link.click();
  });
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
  if (paused) silence?.();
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
document.querySelectorAll('#sounds > li').forEach(makePlayable);
addEventListener('scroll', markSection, {passive: true});
search.addEventListener('input', filter);
pause.addEventListener('click', togglePause);
addEventListener('hashchange', ({oldURL}) => {
  cameFromGrid = !new URL(oldURL).hash.startsWith('#sprite=');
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
markSection();
followAddress();
