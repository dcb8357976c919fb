import {get, latestOnly, Refusal} from '../api.js';
import {app} from '../app.js';
import {choice, iconButton, textButton} from '../controls.js';
import {capital, h, refill} from '../dom.js';
import {take} from '../entry/places.js';
import {markControls} from './mark_controls.js';
import {poseControls} from './pose_controls.js';
import {Stage} from './stage.js';
import {ZoomControl} from './zoom_control.js';

/** @import {Sprite} from '../../replies.js' */
/** @import {Scene, Session} from './session.js' */

/** Milliseconds. A touchpad sends many small turns of the wheel, and each would be a whole step. */
const betweenZooms = 120;

/** @type {Record<string, string>} */
const advice = {
  move: 'Drag the frame, or nudge it with the arrow keys.',
  pivot: 'Drag the point that it stands on.',
  region: 'Drag round what moves. The rest is frozen.',
};

/**
 * An entry's points are measured on its sheet, so they do not move a program that stands in.
 * @param {Scene} scene
 */
function toolsFor({details: {sprite, hasSheet}}) {
  if (sprite.source === 'program') return hasSheet ? ['look'] : ['look', 'pivot', 'points'];
  return ['look', 'move', 'pivot', 'points', ...(sprite.frames > 1 ? ['region'] : [])];
}

/** One animation on the stage, with the tools that work on baked frames. */
export class PlayMode {
  #tools = h('div');
  #pose = h('div', 'pose');
  #hint = h('div', 'hint');
  #heat = iconButton('heat', 'Heat map', () => this.press('h'), 'H');
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Sprite | undefined} */
  #turret;
  /** @type {string | undefined} Empty for none, and undefined until the user chooses. */
  #turretKey;
  #turretAsked = '';
  #latestTurret = latestOnly();
  #lastZoom = 0;
  #session;
  #zoom;
  #stage;

  /** @param {Session} session @param {import('./frame_edits.js').FrameEdits} edits */
  constructor(session, edits) {
    this.#session = session;
    this.#zoom = new ZoomControl((zoom) => session.strike({zoom}));
    this.#stage = new Stage(session, edits, () => this.#zoom.show(this.#stage.zoom));
    this.#stage.element.onwheel = (event) => {
      event.preventDefault();
      if (event.deltaY === 0 || event.timeStamp - this.#lastZoom < betweenZooms) return;
      this.#lastZoom = event.timeStamp;
      this.#zoom.press(event.deltaY < 0 ? '+' : '-');
    };
    const options = h('div', 'options', this.#tools, this.#heat, this.#pose, this.#zoom.element);
    this.element = h('div', 'mode', options, this.#stage.element, this.#stage.legend, this.#hint);
  }

  /** @param {Scene} scene */
  show(scene) {
    const session = this.#session;
    const {pose} = session;
    const {details} = (this.#scene = scene);
    const {sprite, turrets} = details;
    const tools = toolsFor(scene).map((value) => ({value, label: capital(value)}));
    if (!tools.some(({value}) => value === pose.tool)) pose.tool = 'look';
    refill(
      this.#tools,
      [tools, pose.tool],
      () => tools.length > 1 && choice('Tool', tools, pose.tool, (tool) => session.strike({tool})),
    );
    this.#mount(this.#turretKey ?? (turrets[0]?.likely ? turrets[0].key : ''));
    refill(this.#pose, [sprite.headings, turrets, this.#turret?.key, this.#turret?.headings], () =>
      poseControls(
        {details, pose, turret: this.#turret},
        (change) => session.strike(change),
        (key) => this.#mount((this.#turretKey = key)),
      ),
    );
    this.#heat.disabled = sprite.frames === 1;
    this.#heat.ariaPressed = String(pose.heat);
    this.#showHint(scene);
    void this.#stage.show(scene, this.#turret);
  }

  /** Gives whether the key is a shortcut. @param {string} key */
  press(key) {
    const {pose} = this.#session;
    if (key === 'h') this.#session.strike({heat: !pose.heat});
    else if (key === 'm') this.#session.strike({tool: pose.tool === 'move' ? 'look' : 'move'});
    else return this.#zoom.press(key);
    if (key === 'm') this.#stage.element.focus();
    return true;
  }

  /** @param {string} key Empty for none. */
  #mount(key) {
    const asked = `${key} ${app.project.edition}`;
    if (asked === this.#turretAsked || (!key && !this.#turret)) return;
    this.#turretAsked = asked;
    void this.#latestTurret(key ? get('sprite', {key}) : Promise.resolve(undefined), (turret) => {
      this.#turret = turret instanceof Refusal ? undefined : turret?.sprite;
      if (this.#scene) this.show(this.#scene);
    });
  }

  /** @param {Scene} scene */
  #showHint(scene) {
    const {entry, sheet, details} = scene;
    const session = this.#session;
    const {tool, oneFacing, oneFrame, mark} = session.pose;
    const names = tool === 'pivot' ? ['pivotX', 'pivotY', 'anchorY'] : ['animRegion'];
    const disabled = !names.some((name) => name in entry || name in sheet);
    const reset = () =>
      session.edit(`reset the ${tool}`, (scene) => [scene.entry, scene.sheet].forEach((holder) => take(holder, names)));
    const marks = details.markers.map(({kind, name}) => kind + name);
    refill(this.#hint, [tool, disabled, details.painted, oneFrame, mark, marks], () => {
      if (tool === 'look') return false;
      if (tool === 'points') return markControls(session, scene);
      const words = h('p', {}, advice[tool]);
      if (tool !== 'move') {
        return [words, this.#stage.handles.readout, textButton('Reset', reset, {className: 'plain accent', disabled})];
      }
      const only = h('input', {type: 'checkbox', checked: oneFacing});
      only.onchange = () => session.strike({oneFacing: only.checked});
      return [words, details.painted && h('label', 'check', only, 'This facing only')];
    });
  }
}
