import {get, latestOnly, Refusal} from '../api.js';
import {link} from '../app.js';
import {choice, diagnosticNote, findingNote, iconButton} from '../controls.js';
import {capital, counted, fill, h, refill} from '../dom.js';
import {icon} from '../icons.js';
import {crisp} from '../pictures.js';
import {prefersStill} from '../player.js';
import {Editor} from './editor.js';
import {Handles} from './handles.js';
import {animationOf} from './pose.js';
import {poseControls} from './pose_controls.js';
import {SheetPanel} from './sheet_panel.js';
import {Stage} from './stage.js';

/** @import {Details, Sprite} from '../../replies.js' */
/** @import {Pose} from './pose.js' */

const zooms = [0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];

/** @type {Record<string, string>} */
const advice = {pivot: 'Drag the point that it stands on.', region: 'Drag round what moves. The rest is frozen.'};

/**
 * An entry's points are measured on its sheet, so they do not move a program that stands in. Those of a sheet of many
 * things hold for all of them.
 * @param {Details} details
 */
function toolsFor({sprite, sheets, shared}) {
  const standsIn = sprite.source === 'program' && sheets.length > 0;
  if (shared || standsIn) return ['look'];
  return sprite.source === 'sheet' && sprite.frames > 1 ? ['look', 'pivot', 'region'] : ['look', 'pivot'];
}

/** @param {Details} details */
function factsOf({sprite, frame, program, sheets}) {
  const origin =
    sprite.source === 'program' ? program : sheets.length === 1 ? sheets[0].file : counted(sheets.length, 'sheet');
  const counts = [counted(sprite.frames, 'frame'), sprite.headings > 1 && counted(sprite.headings, 'heading')];
  return [origin, `${frame.w} × ${frame.h}`, ...counts].map((fact) => fact && h('span', {}, fact));
}

/** One sprite: its stage, its controls, its findings and its sheets. */
export class Inspector {
  /** @type {Pose} */
  #pose = {animation: '', step: prefersStill ? 0 : null, heading: 0, aim: 0, tool: 'look', heat: false, zoom: null};
  /** @type {Details | undefined} */
  #details;
  /** @type {Sprite | undefined} */
  #turret;
  /** @type {string | undefined} */
  #turretKey;
  #asked = '';
  #latest = latestOnly();
  #latestTurret = latestOnly();

  #facts = h('div', 'facts quiet');
  #tools = h('div');
  #hint = h('div', 'hint');
  #controls = h('div', 'controls');
  #findings = h('div', 'notes');
  #entry = h('div');
  #play = h('button', {className: 'square', onclick: () => this.press('p')});
  #heat = h(
    'button',
    {title: 'What changes between frames (H)', onclick: () => this.press('h')},
    icon('heat'),
    'Heat map',
  );
  #fit = h('button', {className: 'plain zoom', title: 'Zoom to fit (0)', onclick: () => this.press('0')});
  #body = h('div', {className: 'body', hidden: true});
  #missing = h('div');
  #editor;
  #handles;
  #stage;
  #sheets;

  /** @param {string} key */
  constructor(key) {
    this.key = key;
    this.#editor = new Editor(key);
    this.#handles = new Handles(this.#editor);
    this.#sheets = new SheetPanel(this.#editor);
    this.#stage = new Stage(this.#handles, {
      pause: (step) => this.#change({step}),
      zoomed: () => (this.#fit.textContent = `${+this.#stage.zoom.toFixed(2)}×`),
    });
    const zoom = h(
      'div',
      'zooms',
      iconButton('minus', 'Zoom out', () => this.press('-')),
      this.#fit,
      iconButton('plus', 'Zoom in', () => this.press('+')),
    );
    const theatre = h(
      'div',
      'theatre card',
      h('div', 'tools', this.#tools, this.#heat, zoom),
      this.#stage.element,
      this.#hint,
      this.#stage.legend,
      h('div', 'transport', this.#play, this.#stage.film),
    );
    this.#body.append(theatre, h('aside', {}, this.#controls, this.#findings, this.#entry), this.#sheets.element);
    const close = iconButton('close', 'Close', () => (location.hash = link('sprites')));
    this.element = h(
      'section',
      {className: 'inspector', ariaLabel: key, tabIndex: -1},
      h('header', {}, h('div', {}, h('h2', {}, key), this.#facts), close),
      this.#missing,
      this.#body,
    );
  }

  /** @param {URLSearchParams} query May name an animation, a heading and a frame to stop at. */
  show(query) {
    void this.#latest(get('sprite', {key: this.key}), (details) => {
      this.#body.hidden = details instanceof Refusal;
      fill(this.#missing, details instanceof Refusal && diagnosticNote(details.diagnostic, 'warning'));
      if (details instanceof Refusal) return;
      if (this.#asked !== String(query)) this.#strike(details, query);
      this.#asked = String(query);
      this.#details = details;
      this.#editor.see(details.revision);
      this.#describe(details);
      this.#sheets.show(details);
      this.#mount(this.#turretKey ?? (details.turrets[0]?.likely ? details.turrets[0].key : ''));
      this.#change(toolsFor(details).includes(this.#pose.tool) ? {} : {tool: 'look'});
    });
  }

  /**
   * Gives whether the key is a shortcut.
   * @param {string} key
   */
  press(key) {
    if (!this.#details) return false;
    const {zoom, step} = this.#stage;
    const {length} = animationOf(this.#details.sprite, this.#pose).frames;
    /** @type {Record<string, Partial<Pose>>} */
    const changes = {
      'p': {step: this.#pose.step === null ? step : null},
      ',': {step: ((this.#pose.step ?? step) + length - 1) % length},
      '.': {step: ((this.#pose.step ?? step) + 1) % length},
      'h': {heat: !this.#pose.heat},
      '+': {zoom: zooms.find((each) => crisp(each) > zoom) ?? zoom},
      '-': {zoom: zooms.findLast((each) => each < zoom) ?? zoom},
      '0': {zoom: null},
    };
    const change = changes[key === '=' ? '+' : key];
    if (change) this.#change(change);
    return Boolean(change);
  }

  /** @param {Details} details @param {URLSearchParams} query */
  #strike(details, query) {
    const pose = this.#pose;
    const frame = Number(query.get('frame') ?? NaN);
    pose.animation =
      query.get('animation') ?? details.sprite.animations.find(({frames}) => frames.includes(frame))?.name ?? '';
    pose.heading = Math.max(0, parseInt(query.get('heading') ?? `${details.resting}`) || 0);
    const step = animationOf(details.sprite, pose).frames.lastIndexOf(frame);
    if (step >= 0) pose.step = step;
  }

  /** @param {string} key Empty for none. */
  #mount(key) {
    void this.#latestTurret(key ? get('sprite', {key}) : Promise.resolve(undefined), (turret) => {
      this.#turret = turret instanceof Refusal ? undefined : turret?.sprite;
      this.#change({});
    });
  }

  /** @param {Details} details */
  #describe(details) {
    const {findings, entry} = details;
    fill(this.#facts, factsOf(details));
    refill(this.#findings, findings, () => findings.map((finding) => findingNote(finding)));
    refill(this.#entry, entry, () => entry !== null && [h('h3', {}, 'In the manifest'), h('pre', 'entry', entry)]);
  }

  /** @param {Partial<Pose>} change */
  #change(change) {
    const pose = Object.assign(this.#pose, change);
    const details = this.#details;
    if (!details) return;
    const {sprite, turrets, fields} = details;
    const tools = toolsFor(details).map((value) => ({value, label: capital(value)}));
    refill(
      this.#tools,
      tools,
      () => tools.length > 1 && choice('Tool', tools, pose.tool, (tool) => this.#change({tool})),
    );
    refill(this.#hint, [pose.tool, fields], () => pose.tool !== 'look' && this.#toolHint(details));
    refill(
      this.#controls,
      [sprite.animations, sprite.headings, turrets, this.#turret?.key, this.#turret?.headings, this.#asked],
      () =>
        poseControls(
          {details, pose, turret: this.#turret},
          (more) => this.#change(more),
          (key) => this.#mount((this.#turretKey = key)),
        ),
    );
    const playing = pose.step === null;
    refill(this.#play, playing, () => icon(playing ? 'pause' : 'play'));
    this.#play.title = this.#play.ariaLabel = playing ? 'Pause' : 'Play';
    this.#play.disabled = this.#heat.disabled = sprite.frames === 1;
    this.#heat.ariaPressed = String(pose.heat);
    void this.#stage.show(details, pose, this.#turret);
  }

  /** @param {Details} details */
  #toolHint({fields: {pivotX, pivotY, animRegion}}) {
    const {tool} = this.#pose;
    /** @type {import('./editor.js').Fields} */
    const before = tool === 'pivot' ? {pivotX, pivotY} : {animRegion};
    const cleared = Object.fromEntries(Object.keys(before).map((name) => [name, null]));
    const disabled = Object.values(before).every((value) => value === null);
    const onclick = () => this.#editor.begin()(cleared, before, `The ${tool} is automatic again.`);
    return [
      h('p', {}, advice[tool]),
      this.#handles.readout,
      h('button', {id: 'reset', className: 'plain accent', disabled, onclick}, 'Reset'),
    ];
  }
}
