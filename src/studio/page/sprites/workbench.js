import {app, held, remember, spriteLink} from '../app.js';
import {choice, diagnosticNote, iconButton} from '../controls.js';
import {capital, fill, h, refill} from '../dom.js';
import {setOpenSession} from '../intake/drop.js';
import {useOf} from '../panel/doubts.js';
import {Panel} from '../panel/panel.js';
import {SheetMode} from '../sheet/sheet_mode.js';
import {StageViewer} from '../sheet/stages.js';
import {sizeFacts} from './facts.js';
import {FrameEdits} from './frame_edits.js';
import {LineupMode} from './lineup_mode.js';
import {PlayMode} from './play_mode.js';
import {animationOf} from './pose.js';
import {Scene, Session} from './session.js';
import {Timeline} from './timeline.js';

/** @import {Details} from '../../replies.js' */
/**
 * @typedef {{element: HTMLElement, show: (scene: Scene, returned: boolean) => unknown, press?: (key: string) =>
 *     boolean}} Mode
 */

/** @param {Details} details */
const modesFor = ({hasSheet, sprite}) => [
  'play',
  ...(hasSheet || sprite.animations.length > 1 ? ['line-up'] : []),
  ...(hasSheet ? ['sheet', 'stages'] : []),
];

/** One sprite: the ways to look at it, its timeline and its settings. */
export class Workbench {
  #facts = h('div', 'facts quiet');
  #modeChoice = h('div', 'modes');
  #centre = h('div', 'centre');
  #body = h('div', {className: 'body', hidden: true});
  #missing = h('div', 'missing');
  #started = false;
  /** @type {Record<string, Mode>} */
  #modes;
  #session;
  #timeline;
  #panel;

  /** @param {string} key @param {HTMLElement} looks The choice of team and backdrop. */
  constructor(key, looks) {
    this.key = key;
    const session = (this.#session = new Session(key, () => this.#render()));
    const edits = new FrameEdits(session);
    this.#modes = {
      'play': new PlayMode(session, edits),
      'line-up': new LineupMode(session),
      'sheet': new SheetMode(session),
      'stages': new StageViewer(),
    };
    this.#timeline = new Timeline(session, edits);
    this.#panel = new Panel(session);
    this.#body.append(this.#centre, this.#timeline.element, this.#panel.element);
    const close = iconButton('close', 'Close', () => (location.hash = spriteLink()), 'Escape');
    this.element = h(
      'section',
      {className: 'workbench', ariaLabel: key, tabIndex: -1},
      h('header', {}, h('div', 'title', h('h2', {title: key}, key), this.#facts), this.#modeChoice, looks, close),
      this.#missing,
      this.#body,
    );
    setOpenSession(session);
  }

  close() {
    this.#session.closed = true;
    setOpenSession(undefined);
  }

  /** Follows the project's last bake, and the address. */
  async show() {
    await this.#session.load();
    if (!this.#session.closed) this.#followAddress();
  }

  /** Gives whether the key is a shortcut. @param {string} key */
  press(key) {
    const {details, pose} = this.#session;
    if (!details) return false;
    const mode = modesFor(details)[Number(key) - 1];
    if (mode) this.#session.strike({mode});
    return Boolean(mode) || this.#modes[pose.mode].press?.(key) || this.#timeline.press(key);
  }

  /** A link may name a frame, a heading or a doubt to go to, which the address then has no more use for. */
  #followAddress() {
    const {details, uses, pose} = this.#session;
    if (!details) return;
    const asked = held('mode', 'animation', 'frame', 'heading', 'doubt');
    const frame = Number(asked.frame ?? NaN);
    const showing = details.sprite.animations.find(({frames}) => frames.includes(frame));
    Object.assign(pose, {mode: asked.mode ?? 'play', animation: asked.animation ?? showing?.name ?? pose.animation});
    if (asked.heading) pose.heading = Math.max(0, parseInt(asked.heading) || 0);
    const step = animationOf(details.sprite, pose).frames.lastIndexOf(frame);
    const doubt = details.doubts[Number(asked.doubt ?? NaN)];
    const use = doubt && useOf(doubt, uses);
    remember({frame: undefined, heading: undefined, doubt: undefined});
    this.#session.strike({
      ...(step >= 0 && {step}),
      ...(doubt && {doubt: {index: Number(asked.doubt)}, tab: 'doubts'}),
      ...(use && {animation: use.anim || pose.animation, facing: use.facing}),
    });
  }

  #render() {
    const session = this.#session;
    const {details, missing, pose} = session;
    if (session.closed) return;
    this.#body.hidden = !details;
    // The fault says why a sprite is missing better than this could.
    fill(this.#missing, missing && !app.project.fault && diagnosticNote(missing.diagnostic, 'warning'));
    if (!details) return;
    this.element.dataset.revision = details.revision;
    if (!this.#started) Object.assign(pose, {heading: details.resting}, held('mode', 'animation'));
    this.#started = true;

    const scene = new Scene(details, session.uses, pose);
    const last = scene.animation.frames.length - 1;
    if (pose.step !== null && Math.max(pose.step, ...pose.chosen) > last)
      Object.assign(pose, {step: last, chosen: [last]});
    const origin = details.sprite.source === 'program' ? details.program : scene.use?.path;
    fill(
      this.#facts,
      !!app.project.fault && h('span', 'outdated', 'Last good bake'),
      h('span', {}, sizeFacts(details)),
      !!origin && h('span', {}, origin),
    );
    const modes = modesFor(details).map((value, at) => ({value, label: capital(value), key: `${at + 1}`}));
    if (!modes.some(({value}) => value === pose.mode)) pose.mode = 'play';
    refill(
      this.#modeChoice,
      [modes, pose.mode],
      () => modes.length > 1 && choice('View', modes, pose.mode, (mode) => session.strike({mode})),
    );
    const mode = this.#modes[pose.mode];
    const returned = !mode.element.isConnected;
    if (returned) fill(this.#centre, mode.element);
    mode.show(scene, returned);
    this.#timeline.show(scene);
    this.#panel.show(scene);
  }
}
