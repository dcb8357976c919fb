// The manifest's fields that have a control, by the names that the page gives them.
import {capital} from '../dom.js';
import {compass} from './places.js';

/**
 * @typedef {object} Setting
 * @property {string} name In the manifest.
 * @property {string} label
 * @property {string} help
 * @property {'number' | 'pair' | 'menu' | 'color'} kind
 * @property {[unknown, string][]} [options] Each a value and its label.
 * @property {[number, number, number?]} [range] The least, the most and the step.
 * @property {string} [unset] What happens without it.
 * @property {number} [start] Where its arrows start from, if `unset` is no number.
 * @property {string[]} [clears] The fields that cannot stand beside it.
 */

/** @typedef {[name: string, label: string, help: string]} Naming */

/** @param {Naming} naming @param {Omit<Setting, 'name' | 'label' | 'help'>} rest @returns {Setting} */
const setting = ([name, label, help], rest) => ({name, label, help, ...rest});

/** @param {Naming} naming @param {Setting['range']} range @param {Partial<Setting>} [more] */
const number = (naming, range, more) => setting(naming, {kind: 'number', range, ...more});

/** @param {Naming} naming @param {[unknown, string][]} options @param {Partial<Setting>} [more] */
const menu = (naming, options, more) => setting(naming, {kind: 'menu', options, ...more});

/** @param {Naming} naming @param {Partial<Setting>} [more] */
const toggle = (naming, more, on = 'On', off = 'Off') =>
  menu(
    naming,
    [
      [true, on],
      [false, off],
    ],
    more,
  );

/** @param {string[]} words @returns {[string, string][]} */
const named = (words) => words.map((word) => [word, capital(word)]);

const side = /** @type {[number, number]} */ ([1, 4096]);
const bySize = {unset: 'As drawn', clears: ['height', 'fit']};

export const sizeSettings = [
  number(['height', 'Body height', 'Of the standing body. A raised sword makes the frame larger.'], side, {
    ...bySize,
    clears: ['fit', 'fw', 'fh'],
  }),
  setting(['fit', 'Fit in', 'A box for the standing figure.'], {
    kind: 'pair',
    range: side,
    clears: ['height', 'fw', 'fh'],
  }),
  number(['fw', 'Frame width', 'The art keeps its aspect, so one side is enough.'], side, bySize),
  number(['fh', 'Frame height', 'The art keeps its aspect, so one side is enough.'], side, bySize),
];

export const scale = number(['ss', 'Pixel density', 'Baked pixels for each world pixel.'], [1, 16], {unset: '1'});
export const headings = number(['headings', 'Headings', 'Turns a picture that faces up.'], [1, 360], {
  clears: ['rotated'],
});
export const mirror = toggle(['mirror', 'Mirror', 'Fills missing facings by flipping left and right.'], {unset: 'Off'});

export const keepDetails = toggle(['keepDetails', 'Keep details', 'Turns the inner lines of pixel art whole.']);
export const lightSettings = [
  toggle(['sunlit', 'Sunlit', 'Lights every heading from the project’s sun.']),
  menu(
    ['castShadow', 'Cast shadow', 'It falls the same way at every heading.'],
    [
      [true, 'Beneath'],
      ['apart', 'As its own sprite'],
      [false, 'None'],
    ],
  ),
  number(['altitude', 'Altitude', 'How far the shadow falls.'], [0, 256], {start: 2}),
  setting(['outerOutline', 'Outer outline', 'Added outside the silhouette, after the turn.'], {kind: 'color'}),
];

export const palette = menu(['palette', 'Palette', 'Forces the colours.'], [['db32', 'DB32']], {unset: 'Its own'});
export const colors = number(['colors', 'Most colours', 'Team paint aside.'], [1, 256], {start: 32});
export const outline = setting(['outline', 'Outline', 'Round the silhouette.'], {kind: 'color', unset: 'None'});
export const teamPaint = menu(
  ['teamPaint', 'Team paint', 'What takes the team’s colour.'],
  named(['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'purple']),
  {unset: 'Magenta'},
);
export const teams = toggle(['teams', 'Team colours', 'Off keeps the sprite’s own paint.'], {unset: 'On'});

export const play = menu(
  ['play', 'Plays', 'What follows the last frame.'],
  [
    ['loop', 'Loop'],
    ['once', 'Once'],
    ['pingpong', 'There and back'],
  ],
);
export const fps = number(['fps', 'Frames a second', 'Replaces each frame’s own time.'], [0, 1000], {
  clears: ['durations'],
});
export const resize = number(['resize', 'Resize', 'Multiplies the size that matching chose.'], [0.1, 10, 0.05], {
  unset: '1',
});

export const frames = number(['frames', 'Frames', 'Every drawing on the sheet, of all facings together.'], [1, 1024], {
  clears: ['boxes'],
});
export const background = setting(['background', 'Background', 'The colour to remove.'], {kind: 'color'});

export const layoutSettings = [
  frames,
  menu(['faces', 'Faces', 'The way that the art on this sheet faces.'], named(['left', 'right', ...compass]), {
    unset: 'Not said',
  }),
  toggle(['finished', 'Finished art', 'Finished art is only cut into its cells.'], {}, 'Yes', 'No'),
  number(['pitch', 'Pixel size', 'Sheet pixels for each art pixel. 1 is no grid.'], [1, 512, 0.1]),
  toggle(['fitFootprint', 'Trim margins', 'Drops the empty margin round the drawings.'], {unset: 'Off'}),
];
export const matteSettings = [
  background,
  toggle(['stripBg', 'Remove it', 'Whether to remove the background.']),
  toggle(['pockets', 'Enclosed gaps', 'Patches of the background’s colour inside the art.'], {}, 'Remove', 'Keep'),
  menu(['shadow', 'Shadow', 'A painted ground shadow.'], named(['soften', 'keep', 'remove']), {unset: 'Soften'}),
  number(['tighten', 'Tighten rim', 'Sheet pixels to take off the edge.'], [0, 16], {unset: '0'}),
  toggle(['despill', 'Despill', 'Takes the background’s reflection out of the art.'], {unset: 'Off'}),
  toggle(['artifactCleanup', 'Stray specks', 'Small loose flecks.'], {unset: 'Remove'}, 'Remove', 'Keep'),
];
export const motionSettings = [
  toggle(['stabilize', 'Align frames', 'Aligns the frames on what holds still.']),
  toggle(['freezeStatic', 'Freeze still parts', 'Makes what holds still identical in all frames.']),
];

/** Those that may stand beside a sheet's `file`. */
export const sheetSettings = [...layoutSettings, ...matteSettings, ...motionSettings, outline];

/** @param {Setting} setting @param {unknown} value */
export const wordFor = ({options}, value) =>
  options?.find(([each]) => each === value)?.[1] ?? (value === false ? 'None' : String(value));

/**
 * The fields to put so that a setting has this value.
 * @param {Setting} setting
 * @param {unknown} value Undefined unsets it.
 */
export const fieldsFor = ({name, clears = []}, value) =>
  Object.fromEntries([...(value === undefined ? [] : clears).map((other) => [other, undefined]), [name, value]]);
