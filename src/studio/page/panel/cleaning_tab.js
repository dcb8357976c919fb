import {refuse, upload} from '../api.js';
import {app} from '../app.js';
import {pickFiles, textButton, toast} from '../controls.js';
import {counted, h} from '../dom.js';
import {clearBoxes} from '../entry/boxes.js';
import {replaceSheet} from '../entry/parts.js';
import {ownerOf, playersOf, put, stamp, take} from '../entry/places.js';
import {
  background,
  colors,
  fieldsFor,
  frames,
  layoutSettings,
  matteSettings,
  motionSettings,
  outline,
  palette,
  teamPaint,
} from '../entry/settings.js';
import {eyedropper} from './colors.js';
import {heading, settingRow} from './form.js';

/** @import {Use} from '../../replies.js' */
/** @import {Scene, Session} from '../sprites/session.js' */

/** @param {Use} use */
function whatFramesCounts({boxes, rows}) {
  const shape = rows.length > 1 ? `, in rows of ${rows.join(', ')}` : '';
  return `Frames counts every drawing on the sheet, of all facings together, and it now has ${boxes.length}${shape}`;
}

/**
 * Cutting a painting into far more frames than it shows takes minutes and gigabytes, and is never what was meant.
 * Finished art is only cut into cells, which is quick.
 * @param {number} count
 * @param {Use} use
 */
function checkCount(count, use) {
  if (use.finished || count <= Math.max(64, 4 * use.boxes.length)) return;
  throw refuse(`${count} is far more frames than this sheet shows`, 'draw boxes');
}

/** @param {Session} session @param {Use} use @param {number | undefined} count */
async function setFrames(session, use, count) {
  const refused = await session.edit('set the frames', (scene) => {
    if (count !== undefined) checkCount(count, use);
    if (count !== undefined && scene.sheet.boxes) {
      clearBoxes(scene.entry, use);
      if (!scene.stale) stamp(scene.entry, use);
    }
    put(scene.sheet, {frames: count});
  });
  if (refused && count !== undefined) toast({...refused.diagnostic, mend: whatFramesCounts(use)}, 'Not saved');
}

/** @param {Session} session @param {File} file */
const replace = (session, file) =>
  session.edit('replace a sheet', async ({entry, use}) => {
    const {id, path} = await upload(file);
    if (!use || path === use.path) return {};
    replaceSheet(entry, use, path);
    // The new picture may have another number of frames.
    for (const anim of playersOf(entry, use)) if (!anim.sequence) take(anim, ['durations']);
    return {sheets: [id], saved: () => toast(`${path} has taken its place. ${use.path} is still on the disk.`)};
  });

/** @param {Session} session @param {Scene} scene */
const mendRows = (session, {sheet}) =>
  [
    ['erase', 'erased place'],
    ['keep', 'kept place'],
    ['strokes', 'stroke'],
  ].map(([name, noun]) => {
    const count = sheet[name]?.length ?? 0;
    const clear = () => session.beginMend()(`clear the ${noun}s`, (now) => void take(now.sheet, [name]));
    const button = {id: `clear-${name}`, className: 'plain accent', ariaLabel: `Clear the ${noun}s`};
    const render = () => h('div', 'tally', counted(count, noun), textButton('Clear', clear, button));
    return count > 0 && {name, data: count, render};
  });

/**
 * The hints for the sheet that shows.
 * @param {Session} session
 * @param {Scene} scene
 */
export function cleaningRows(session, scene) {
  const {entry, sheet, use} = scene;
  if (!use) return [];
  /** @param {import('../entry/settings.js').Setting} setting */
  const row = (setting) => {
    const {name, label} = setting;
    if (setting === frames) {
      const unset = `${use.boxes.length} ${sheet.boxes ? 'boxed' : 'found'}`;
      return settingRow({...frames, unset}, {value: sheet.frames}, (count) => setFrames(session, use, count));
    }
    const givers = [ownerOf(entry, use), entry, app.project.defaults].filter((each) => each !== sheet);
    return settingRow(
      setting,
      {value: sheet[name], inherited: givers.find((each) => name in each)?.[name]},
      (value) => session.edit(`set ${label.toLowerCase()}`, (now) => void put(now.sheet, fieldsFor(setting, value))),
      () => setting === background && eyedropper(session, setting),
    );
  };
  const file = () =>
    h(
      'div',
      'tally',
      h('code', {}, use.path),
      textButton('Replace…', () => pickFiles(([picked]) => replace(session, picked))),
    );
  return [
    {name: 'file', data: use.path, render: file},
    ...mendRows(session, scene),
    heading('Layout'),
    ...layoutSettings.map(row),
    heading('Cutting out'),
    ...matteSettings.map(row),
    heading('Motion'),
    ...motionSettings.map(row),
    ...(sheet === entry ? [] : [heading('Colours of this sheet'), ...[palette, colors, outline, teamPaint].map(row)]),
  ];
}
