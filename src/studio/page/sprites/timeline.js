import {choice, iconButton} from '../controls.js';
import {h, numbers, refill} from '../dom.js';
import {adjustmentOf} from '../entry/steps.js';
import {icon} from '../icons.js';
import {addSheets} from '../intake/drop.js';
import {Film} from './film.js';
import {frameCount, stepsIn} from './frame_edits.js';

/** @import {Scene, Session} from './session.js' */

/**
 * A small number with its unit.
 * @param {string} label
 * @param {string} unit
 * @param {number[]} range
 * @param {(value: number) => void} set
 */
function figure(label, unit, [min, max], set) {
  const input = h('input', {type: 'number', className: 'text', min: `${min}`, max: `${max}`, ariaLabel: label});
  input.onchange = () => input.value !== '' && input.reportValidity() && set(input.valueAsNumber);
  return {input, element: h('label', {className: 'figure-input', title: label}, input, unit)};
}

/** A sprite's animations, and the steps of one, to play and to edit. */
export class Timeline {
  #names = h('div', 'names');
  #play = h('button', {className: 'plain square', onclick: () => this.press('p')});
  #onion = iconButton('onion', 'Onion skin', () => this.press('o'), 'O');
  #dropped = h('div', 'dropped');
  /** @type {Scene | undefined} */
  #scene;
  #shown = '';
  #session;
  #edits;
  #film;
  #tools;
  #add;
  #figures;

  /** @param {Session} session @param {import('./frame_edits.js').FrameEdits} edits */
  constructor(session, edits) {
    this.#session = session;
    this.#edits = edits;
    this.#film = new Film(session, edits);
    this.#figures = [
      figure('Duration', 'ms', [1, 3_600_000], (duration) => edits.retime(duration)),
      figure('Turn', '°', [-360, 360], (turn) => edits.adjust('turn a frame', () => ({turn}))),
      figure('Frame size', '%', [10, 1000], (size) => edits.adjust('resize a frame', () => ({resize: size / 100}))),
    ];
    const group = (/** @type {HTMLElement[]} */ ...controls) => h('div', 'group', controls);
    this.#tools = h(
      'fieldset',
      {ariaLabel: 'Chosen frames'},
      group(
        iconButton('earlier', 'Move frame earlier', () => edits.shift(-1), '['),
        iconButton('later', 'Move frame later', () => edits.shift(1), ']'),
        iconButton('copy', 'Repeat frame', () => edits.repeat(), 'D'),
        iconButton('bin', 'Drop frame', () => edits.drop(), 'Delete'),
      ),
      group(
        iconButton('flip', 'Flip frame', () => edits.flip(), 'F'),
        iconButton('turn', 'Turn frame a quarter', () => edits.turn(), 'T'),
        iconButton('left', 'Nudge left', () => edits.nudge(-1, 0)),
        iconButton('up', 'Nudge up', () => edits.nudge(0, -1)),
        iconButton('down', 'Nudge down', () => edits.nudge(0, 1)),
        iconButton('right', 'Nudge right', () => edits.nudge(1, 0)),
      ),
      group(...this.#figures.map(({element}) => element)),
    );
    for (const {input} of this.#figures) input.onfocus = () => edits.chosen;
    this.#add = iconButton('plus', 'Add animations from sheets', () => addSheets({toOpenSprite: true}));
    this.element = h(
      'section',
      {className: 'timeline', ariaLabel: 'Timeline'},
      h('div', 'animations', h('header', 'quiet', 'Animations', this.#add), this.#names),
      h('div', 'transport', group(this.#play, this.#onion), this.#tools),
      h('div', 'reel', this.#film.element, this.#dropped),
    );
  }

  /** @param {Scene} scene */
  show(scene) {
    const session = this.#session;
    const {pose} = session;
    const {animations, animation, mendable} = (this.#scene = scene);
    const names = animations.map(({name}) => ({value: name, label: name}));
    refill(this.#names, [names, animation.name], () =>
      choice('Animation', names, animation.name, (name) => session.strike({animation: name, doubt: null})),
    );
    const playing = pose.step === null;
    refill(this.#play, playing, () => icon(playing ? 'pause' : 'play'));
    this.#play.ariaLabel = playing ? 'Pause' : 'Play';
    this.#play.title = `${this.#play.ariaLabel} (P)`;
    this.#onion.ariaPressed = String(pose.onion);
    this.#tools.hidden = !mendable;
    this.#add.hidden = !mendable || Boolean(scene.entry.keys);

    const steps = stepsIn(scene);
    const anim = mendable && !scene.stale ? scene.anim : {};
    this.#showFigures(steps[pose.step ?? 0] ?? steps[0], anim);
    void this.#film.show(scene, steps, anim);
    const dropped = anim.sequence ? numbers(frameCount(scene)).filter((each) => !anim.sequence.includes(each)) : [];
    refill(this.#dropped, dropped, () =>
      dropped.map((frame) => {
        const ariaLabel = `Bring back frame ${frame}`;
        return h('button', {ariaLabel, title: ariaLabel, onclick: () => this.#edits.restore(frame)}, `+${frame}`);
      }),
    );
  }

  /** @param {import('../entry/steps.js').Step} step @param {import('../../replies.js').Fields} anim */
  #showFigures({frame, duration}, anim) {
    const {turn, resize} = adjustmentOf(anim, frame, this.#edits.facing);
    const values = [duration, turn, Math.round(100 * resize)];
    const shown = String([values, this.#session.refusals]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#figures.forEach(({input}, at) => (input.value = input.defaultValue = String(values[at])));
  }

  /** Gives whether the key is a shortcut. @param {string} key */
  press(key) {
    if (!this.#scene) return false;
    const [session, edits] = [this.#session, this.#edits];
    const {length} = this.#scene.animation.frames;
    const step = session.pose.step ?? edits.playing;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      'p': () => session.strike({step: session.pose.step === null ? step : null}),
      ',': () => session.strike({step: (step + length - 1) % length}),
      '.': () => session.strike({step: (step + 1) % length}),
      'o': () => session.strike({onion: !session.pose.onion, ...(!session.pose.onion && {step, mode: 'play'})}),
      ...(this.#scene.mendable && {
        '[': () => edits.shift(-1),
        ']': () => edits.shift(1),
        'd': () => edits.repeat(),
        'Delete': () => edits.drop(),
        'f': () => edits.flip(),
        't': () => edits.turn(),
      }),
    };
    actions[key]?.();
    return key in actions;
  }
}
