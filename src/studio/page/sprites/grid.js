import {get, Refusal, refusal} from '../api.js';
import {app, held, spriteLink} from '../app.js';
import {emptyState} from '../controls.js';
import {arrows, clamp, fill, h, place} from '../dom.js';
import {addSheets} from '../intake/drop.js';
import {shelvedAddress} from '../pictures.js';
import {Player} from '../player.js';

/** @import {Row, Rows} from '../../replies.js' */
/** @typedef {{element: HTMLElement, player: Player, row?: Row}} Tile */

const narrowestTile = 120;
const rowHeight = 156;
const room = {w: 112, h: 112};
const pageLength = 30;
/** Fewer than the browser's connections, so that dragging the scroll bar leaves no queue of stale pages. */
const mostFetching = 3;

function whyEmpty() {
  const {counts, fault} = app.project;
  if (counts.sprites > 0) return emptyState('No sprite matches', 'The search looks in keys and file names.');
  if (fault) return emptyState('Nothing has baked yet', 'The sprites will show once the error above is mended.');
  const choose = h('button', {onclick: () => addSheets()}, 'Choose sheets');
  return emptyState(
    'No sprites yet',
    'Drop a character’s sheets on this page, or save a Lua file in programs/.',
    choose,
  );
}

/** A list box of any length. Only the tiles in sight exist, and only their rows and pictures are fetched. */
export class Grid {
  #sheet = h('div', {role: 'presentation'});
  #notice = h('div');
  element = h(
    'div',
    {className: 'grid', role: 'listbox', ariaLabel: 'Sprites', tabIndex: 0},
    this.#sheet,
    this.#notice,
  );

  #query = {search: '', kind: 'all'};
  #edition = '';
  #laid = '';
  /** @type {Map<number, Rows | undefined>} Undefined while a page is on its way. */
  #pages = new Map();
  /** @type {Map<number, Tile>} */
  #tiles = new Map();
  #total = 0;
  #columns = 1;
  #cursor = 0;
  #fetching = 0;
  /** @type {string | null} */
  #open = null;
  #onTotal;

  /** @param {AbortSignal} signal @param {(total: number) => void} onTotal */
  constructor(signal, onTotal) {
    this.#onTotal = onTotal;
    this.element.onscroll = () => {
      if (String(this.#inSight()) !== this.#laid) this.#lay();
    };
    this.element.onkeydown = (event) => this.#press(event);
    const observer = new ResizeObserver(() => this.#resize());
    observer.observe(this.element);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /** @param {{search: string, kind: string}} query */
  filter(query) {
    if (query.search === this.#query.search && query.kind === this.#query.kind) return;
    this.#query = query;
    this.#cursor = this.element.scrollTop = 0;
    this.#reload();
  }

  /**
   * @param {string | null} open The key of the sprite that is open.
   * @param {string} edition Differs whenever the pictures may.
   */
  show(open, edition) {
    const moved = open !== null && open !== this.#open && open !== this.#tiles.get(this.#cursor)?.row?.key;
    this.#open = open;
    if (edition !== this.#edition) this.#reload();
    this.#edition = edition;
    if (moved) void this.#locate(open);
    this.#lay();
  }

  /** @param {string} key */
  async #locate(key) {
    /** @type {Rows | Refusal} */
    const found = await get('sprites', {...this.#query, locate: key}).catch(refusal);
    if (found instanceof Refusal || found.located === null || key !== this.#open) return;
    this.#total = found.total;
    this.#moveTo(found.located);
  }

  #reload() {
    this.#pages = new Map();
    void this.#fetch(Math.floor((Math.floor(this.element.scrollTop / rowHeight) * this.#columns) / pageLength));
  }

  /** @param {number} page */
  async #fetch(page) {
    const pages = this.#pages.set(page, undefined);
    const query = {...this.#query, start: page * pageLength, count: pageLength, team: app.team};
    ++this.#fetching;
    /** @type {Rows | Refusal} */
    const found = await get('sprites', query).catch(refusal);
    --this.#fetching;
    if (pages !== this.#pages || found instanceof Refusal) return this.#lay();
    pages.set(page, found);
    this.#total = found.total;
    this.#cursor = clamp(this.#cursor, 0, found.total - 1);
    this.#onTotal(found.total);
    fill(this.#notice, found.total === 0 && whyEmpty());
    this.#lay();
  }

  #resize() {
    if (this.#sheet.clientWidth === 0) return;
    const columns = Math.max(1, Math.floor(this.#sheet.clientWidth / narrowestTile));
    const reflowed = columns !== this.#columns;
    this.#columns = columns;
    this.element.style.setProperty('--columns', String(columns));
    if (reflowed) this.#moveTo(this.#cursor);
    else this.#lay();
  }

  /** The first tile, and one past the last, with a row to spare each way. */
  #inSight() {
    const top = Math.floor(this.element.scrollTop / rowHeight);
    const rows = Math.ceil(this.element.clientHeight / rowHeight);
    return [Math.max(0, top - 1) * this.#columns, Math.min(this.#total, (top + rows + 2) * this.#columns)];
  }

  #lay() {
    const [first, end] = this.#inSight();
    this.#laid = String([first, end]);
    place(this.#sheet, {h: Math.ceil(this.#total / this.#columns) * rowHeight});
    for (const [index, tile] of this.#tiles) {
      if (index >= first && index < end) continue;
      tile.element.remove();
      this.#tiles.delete(index);
    }
    for (let index = first; index < end; ++index) this.#layTile(index);
    this.element.setAttribute('aria-activedescendant', `tile-${this.#cursor}`);
  }

  /** @param {number} index */
  #layTile(index) {
    const page = Math.floor(index / pageLength);
    if (!this.#pages.has(page) && this.#fetching < mostFetching) void this.#fetch(page);
    const tile = this.#tiles.get(index) ?? this.#addTile(index);
    const found = this.#pages.get(page);
    const row = found?.rows[index % pageLength];
    const {element} = tile;
    if (row && row !== tile.row) {
      if (row.key !== tile.row?.key) tile.player = new Player();
      tile.row = row;
      Object.assign(element, {title: row.key, ariaSetSize: this.#total});
      const flag = row.worst && h('span', {className: `dot ${row.worst}`, role: 'img', ariaLabel: row.worst});
      fill(element, h('div', 'backdrop', tile.player.canvas), h('div', 'name', flag, h('span', {}, row.key)));
      void tile.player.autoplay(row.reel, shelvedAddress(found.picture), room, 4);
    }
    element.style.translate = `${(index % this.#columns) * 100}% ${Math.floor(index / this.#columns) * rowHeight}px`;
    element.classList.toggle('cursor', index === this.#cursor);
    const selected = String(tile.row?.key === this.#open);
    if (element.ariaSelected !== selected) element.ariaSelected = selected;
  }

  /** @param {number} index */
  #addTile(index) {
    const element = h(
      'div',
      {className: 'tile', id: `tile-${index}`, role: 'option', ariaPosInSet: String(index + 1)},
      h('div', 'backdrop'),
    );
    element.onclick = () => {
      this.#cursor = index;
      this.#openCursor();
    };
    /** @type {Tile} */
    const tile = {element, player: new Player()};
    this.#tiles.set(index, tile);
    this.#sheet.append(element);
    return tile;
  }

  /** @param {number} index */
  #moveTo(index) {
    this.#cursor = clamp(index, 0, this.#total - 1);
    this.#lay();
    const top = Math.floor(this.#cursor / this.#columns) * rowHeight;
    const {scrollTop, clientHeight} = this.element;
    this.element.scrollTop = Math.min(
      top,
      Math.max(scrollTop, top + rowHeight + 2 * this.#sheet.offsetTop - clientHeight),
    );
  }

  #openCursor() {
    const row = this.#tiles.get(this.#cursor)?.row;
    if (row) location.hash = spriteLink({key: row.key, ...held('mode')});
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.metaKey || event.target !== this.element) return;
    const screenful = Math.floor(this.element.clientHeight / rowHeight) * this.#columns;
    const arrow = arrows[event.key];
    const leap = {PageUp: -screenful, PageDown: screenful, Home: -this.#total, End: this.#total}[event.key];
    const step = arrow ? arrow[0] + arrow[1] * this.#columns : leap;
    if (step === undefined && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (step !== undefined) this.#moveTo(this.#cursor + step);
    if (step === undefined || this.#open !== null) this.#openCursor();
  }
}
