import {app} from '../app.js';
import {choice} from '../controls.js';
import {capital, h, refill} from '../dom.js';
import {framesAddress, zoomToFit} from '../pictures.js';
import {onEachFrame, Player, stepAt} from '../player.js';
import {animationRows} from './animation_tab.js';
import {cleaningRows} from './cleaning_tab.js';
import {doubtRows} from './doubts.js';
import {Form} from './form.js';
import {spriteRows} from './sprite_tab.js';

/** @import {Scene, Session} from '../sprites/session.js' */

const tabs = {sprite: spriteRows, animation: animationRows, cleaning: cleaningRows, doubts: doubtRows};

/** The settings beside the open sprite, under the result while its sheet is being mended. */
export class Panel {
  #player = new Player();
  #preview = h('div', {className: 'preview backdrop', role: 'img', ariaLabel: 'In the game'}, this.#player.canvas);
  #tabs = h('div', 'tabs');
  #form = new Form();
  element = h('aside', {className: 'panel', ariaLabel: 'Settings'}, this.#preview, this.#tabs, this.#form.element);
  #tab = '';
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Scene} scene */
  show(scene) {
    const session = this.#session;
    const {pose} = session;
    const {details, animation, use} = scene;
    const count = app.project.fault ? 0 : details.doubts.length + details.findings.length;
    const names = details.hasSheet ? Object.keys(tabs) : ['sprite', 'doubts'];
    if (!names.includes(pose.tab)) pose.tab = count > 0 ? 'doubts' : pose.mode === 'sheet' ? 'cleaning' : 'sprite';
    const options = names.map((value) => ({value, label: capital(value)}));
    refill(this.#tabs, [options, pose.tab, count], () => {
      const row = choice('Settings', options, pose.tab, (tab) => session.strike({tab}));
      if (count > 0) row.lastElementChild?.lastElementChild?.append(h('small', 'count findings', String(count)));
      return row;
    });
    if (this.#tab !== pose.tab) this.#form.element.scrollTop = 0;
    this.#tab = this.#form.element.dataset.tab = pose.tab;
    const rows = tabs[/** @type {keyof typeof tabs} */ (pose.tab)](session, scene);
    this.#form.show(rows, [pose.tab, animation.name, use?.facing, session.refusals]);
    this.#preview.hidden = pose.mode !== 'sheet' && pose.mode !== 'stages';
    if (!this.#preview.hidden) void this.#showPreview(scene);
  }

  /** @param {Scene} scene */
  async #showPreview({details: {sprite}, animations, animation}) {
    const {pose} = this.#session;
    const bounds = sprite.extents[animations.indexOf(animation)];
    if (!(await this.#player.load({...sprite, bounds}, framesAddress(sprite, pose.heading % sprite.headings)))) return;
    this.#player.magnify(zoomToFit(bounds, {w: this.#preview.clientWidth - 12, h: this.#preview.clientHeight - 12}, 8));
    const draw = (/** @type {number} */ time) =>
      this.#player.draw(animation.frames[pose.step ?? stepAt(animation, time)] ?? animation.frames[0]);
    draw(performance.now());
    onEachFrame(this.#preview, draw);
  }
}
