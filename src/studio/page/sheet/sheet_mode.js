import {choice, diagnosticNote, iconButton, menu} from '../controls.js';
import {clamp, fill, h, refill} from '../dom.js';
import {around} from '../entry/boxes.js';
import {pickColor} from '../panel/colors.js';
import {useOf} from '../panel/doubts.js';
import {ZoomControl} from '../sprites/zoom_control.js';
import {BoxTool} from './box_tool.js';
import {isOn, paint, pixelAt} from './brushes.js';
import {Layers} from './layers.js';
import {mark, pin, ring, trail} from './overlay.js';
import {RowTool} from './row_tool.js';
import {Viewport} from './viewport.js';

/** @import {Point, Use} from '../../replies.js' */
/** @import {Scene, Session} from '../sprites/session.js' */

/** @type {[import('../icons.js').IconName, string, string, string][]} Each with its name, its key and its advice. */
const tools = [
  ['hand', 'Pan', 'V', 'Drag to pan, and turn the wheel to zoom. Space or the middle button pans with any tool.'],
  ['erase', 'Erase', 'E', 'Click a patch that is not art, or drag over it. The right button keeps.'],
  ['keep', 'Keep', 'K', 'Click a patch that is art, or drag over it. The right button erases.'],
  ['heal', 'Heal', 'L', 'Drag over a watermark to repaint it from what lies round it.'],
  ['boxes', 'Boxes', 'B', 'Drag a box or its edge, or draw one. Shift chooses several, and draws over others.'],
  ['row', 'Row', 'R', 'Drag round a row of drawings, without its captions, to make it an animation.'],
  ['pick', 'Pick', 'I', 'Click the colour on the sheet.'],
];
const brushes = ['keep', 'erase', 'heal'];
const pickable = [
  {value: 'teamPaint', label: 'Team paint'},
  {value: 'outline', label: 'Outline'},
  {value: 'background', label: 'Background'},
];
/** Sheet pixels to show round a doubt. */
const surroundings = 48;
/** A doubt's likeliest places come first, and rings round all the rest would hide the art. */
const mostRings = 16;

/** A sheet with its doubts ringed, and the tools that mend it. */
export class SheetMode {
  #layers = new Layers();
  #rail = h('div', 'rail');
  #toolOptions = h('div', 'group');
  #facings = h('div');
  #marks = h('div', 'marks');
  #draft = h('div', 'marks draft');
  #tip = h('div', {className: 'tip', hidden: true});
  #advice = h('p');
  #place = h('span', 'readout');
  #notice = h('div', 'notice');
  #width = h('input', {type: 'range', id: 'brush', min: '1', max: '96', value: '12'});
  #original = iconButton('eye', 'Show the original', () => this.press('a'), 'A');
  #marked = iconButton('marks', 'Show marks and doubts', () => this.press('g'), 'G');
  /** @type {Use | undefined} */
  #use;
  /** @type {unknown} */
  #pointedOut;
  #session;
  /** @type {Viewport} */
  #viewport;
  #zoom;
  #boxes;
  #row;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#boxes = new BoxTool(session, this.#layers);
    this.#row = new RowTool(session);
    this.#zoom = new ZoomControl((zoom) => (zoom === null ? this.#viewport.frame() : this.#viewport.zoomTo(zoom)));
    this.#viewport = new Viewport({
      press: (at, manner) => this.#grab(at, manner),
      hover: (at) => this.#hover(at),
      zoomed: () => this.#zoom.show(this.#viewport.zoom),
    });
    const {source, matte} = this.#layers;
    this.#viewport.plane.append(source, matte, this.#boxes.layer, this.#marks, this.#draft, this.#tip);
    this.#original.ariaPressed = 'false';
    this.#marked.ariaPressed = 'true';
    this.element = h(
      'div',
      'mode sheet',
      h(
        'div',
        'options',
        this.#facings,
        this.#toolOptions,
        h('span', 'spacer'),
        this.#marked,
        this.#original,
        this.#zoom.element,
      ),
      h('div', 'easel', this.#rail, this.#viewport.element, this.#notice),
      h('div', 'hint', this.#advice, this.#place),
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const session = this.#session;
    const {use} = scene;
    const waiting = session.unread ? diagnosticNote(session.unread.diagnostic, 'error') : 'Reading the sheet…';
    fill(this.#notice, !use ? waiting : !use.fingerprint && `${use.path} cannot be read. Replace it under Cleaning.`);
    this.#viewport.plane.hidden = !use?.fingerprint;
    this.#showTools(scene);
    if (!use?.fingerprint) return void (this.#use = undefined);
    if (use.fingerprint !== this.#use?.fingerprint) {
      this.#viewport.open(use.size);
      this.#width.value = String(clamp(Math.round(Math.max(use.size.w, use.size.h) / 120), 1, 96));
      this.#width.dispatchEvent(new Event('input'));
    }
    this.#use = use;
    this.#layers.show(session.key, use);
    this.#boxes.show(scene, use);
    this.#row.show(scene);
    this.#showMarks(scene, use);
  }

  /** Gives whether the key is a shortcut. @param {string} key */
  press(key) {
    const tool = tools.find(([, , shortcut]) => shortcut.toLowerCase() === key);
    if (tool) {
      this.#session.strike({brush: tool[0]});
      this.#viewport.element.focus();
    } else if (key === 'a') {
      this.#original.ariaPressed = String(this.#viewport.plane.classList.toggle('original'));
    } else if (key === 'g') {
      this.#marked.ariaPressed = String(!this.#viewport.plane.classList.toggle('bare'));
    } else {
      return this.#zoom.press(key) || (this.#session.pose.brush === 'boxes' && this.#boxes.press(key));
    }
    return true;
  }

  /** @param {Scene} scene */
  #showTools({entry, uses, use}) {
    const session = this.#session;
    const {brush, picking} = session.pose;
    // The things of one sheet are picked by their places on it, which a row would change.
    const offered = tools.filter(
      ([value]) => value !== 'row' || !['keys', 'row', 'object'].some((name) => name in entry),
    );
    const options = offered.map(([value, label, key]) => ({value, label, key, icon: value}));
    refill(this.#rail, [options, brush], () =>
      choice('Sheet tool', options, brush, (value) => session.strike({brush: value})),
    );
    this.#viewport.element.dataset.tool = brush;
    this.#viewport.element.style.cursor = '';
    this.#advice.textContent = tools.find(([value]) => value === brush)?.[3] ?? '';
    refill(this.#toolOptions, [brush, picking], () => [
      brushes.includes(brush) && this.#widthControl(),
      brush === 'boxes' && this.#boxes.options,
      brush === 'row' && this.#row.options,
      brush === 'pick' && choice('The colour is for', pickable, picking, (value) => session.strike({picking: value})),
    ]);
    /** @type {[string, string][]} */
    const facings = uses.map(({facing}) => [facing ?? '', `Facing ${facing}`]);
    refill(this.#facings, [facings, use?.facing], () => {
      const select = menu('facing', facings, use?.facing ?? '', (facing) => session.strike({facing}));
      return facings.length > 1 && Object.assign(select, {ariaLabel: 'Sheet of the facing'});
    });
  }

  #widthControl() {
    const figure = h('span', 'readout', `${this.#width.value} px`);
    this.#width.oninput = () => (figure.textContent = `${this.#width.value} px`);
    return h(
      'div',
      'labelled',
      h('label', {className: 'quiet', htmlFor: 'brush'}, 'Stroke width'),
      this.#width,
      figure,
    );
  }

  /** @param {Scene} scene @param {Use} use */
  #showMarks({sheet, stale, details}, use) {
    const {pose, uses} = this.#session;
    const {size} = use;
    const mends = stale ? {} : sheet;
    const doubts = details.doubts.map((doubt) => (useOf(doubt, uses, use) === use ? (doubt.boxes ?? []) : []));
    const isCurrent = (/** @type {number} */ index, /** @type {number} */ place) =>
      pose.doubt?.index === index && (pose.doubt.place ?? place) === place;
    const isRinged = (/** @type {number} */ index, /** @type {number} */ place) =>
      place < mostRings || (isCurrent(index, place) && pose.doubt?.place === place);
    refill(this.#marks, [mends.keep, mends.erase, mends.strokes, doubts, pose.doubt, size], () => [
      ...(mends.strokes ?? []).map((/** @type {import('./overlay.js').Stroke} */ stroke) => trail(stroke, size)),
      ...doubts.flatMap((boxes, index) =>
        boxes.flatMap((box, at) => (isRinged(index, at) ? [ring(box, isCurrent(index, at), size)] : [])),
      ),
      ...['keep', 'erase'].flatMap((tool) =>
        (mends[tool] ?? []).map((/** @type {number[]} */ at) => mark(tool, at, size)),
      ),
    ]);

    if (pose.doubt === this.#pointedOut) return;
    this.#pointedOut = pose.doubt;
    const boxes = pose.doubt && doubts[pose.doubt.index]?.filter((_, at) => isCurrent(pose.doubt?.index ?? -1, at));
    if (!boxes?.length) return;
    const {x, y, w, h: tall} = around(boxes);
    const room = Math.min(surroundings, size.w / 8);
    this.#viewport.frame({x: x - room, y: y - room, w: w + 2 * room, h: tall + 2 * room});
  }

  /** @param {Point | undefined} at */
  #hover(at) {
    const {brush} = this.#session.pose;
    const size = this.#use?.size;
    const shown = at && size && isOn(at, size);
    this.#place.textContent = shown ? pixelAt(at, size).join(', ') : '';
    this.#tip.hidden = !shown || !brushes.includes(brush);
    if (!at || !size) return;
    const width = this.#width.valueAsNumber;
    pin(this.#tip, {x: at.x - width / 2, y: at.y - width / 2, w: width, h: width}, size);
    if (brush === 'boxes') this.#viewport.element.style.cursor = this.#boxes.cursorAt(at, this.#viewport.zoom);
  }

  /** @param {Point} at @param {import('./viewport.js').Manner} manner */
  #grab(at, {opposite, adding}) {
    const session = this.#session;
    const {brush, picking} = session.pose;
    const {zoom} = this.#viewport;
    if (!this.#use || brush === 'hand') return undefined;
    const {size} = this.#use;
    if (brush === 'boxes') return this.#boxes.grab(at, adding, zoom);
    if (brush === 'row') return this.#row.grab(at, this.#draft, size);
    if (brush === 'pick')
      return {release: () => isOn(at, size) && pickColor(session, picking, this.#layers.colorAt(at))};
    const tool = opposite && brush !== 'heal' ? (brush === 'keep' ? 'erase' : 'keep') : brush;
    return paint({session, draft: this.#draft, size, zoom}, tool, this.#width.valueAsNumber, at);
  }
}
