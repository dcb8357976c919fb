import {detailsOf, refuse} from '../api.js';
import {app} from '../app.js';
import {textButton} from '../controls.js';
import {h} from '../dom.js';
import {renameSprite, withoutSprite} from '../entry/parts.js';
import {put} from '../entry/places.js';
import {
  colors,
  fieldsFor,
  fps,
  headings,
  keepDetails,
  lightSettings,
  mirror,
  scale,
  sizeSettings,
  teams,
} from '../entry/settings.js';
import {colorRows} from './colors.js';
import {actions, heading, nameRow, settingRow} from './form.js';

/** @import {Setting} from '../entry/settings.js' */
/** @import {Scene, Session} from '../sprites/session.js' */

/**
 * What holds for the whole sprite.
 * @param {Session} session
 * @param {Scene} scene
 */
export function spriteRows(session, scene) {
  const {entry, details} = scene;
  const {frame, hasSheet, painted, program, sprite, written} = details;
  const hasSize = sizeSettings.some(({name}) => name in entry);
  const byProgram = program ? 'The program’s' : 'Off';
  /** @param {Setting} setting */
  const row = (setting, unset = setting.unset) => {
    const {name, label} = setting;
    const inherits = hasSheet && !(hasSize && sizeSettings.includes(setting));
    const state = {value: entry[name], inherited: inherits ? app.project.defaults[name] : undefined};
    const start = sizeSettings.includes(setting)
      ? Math.round(frame[name === 'fw' ? 'w' : 'h'] / sprite.scale)
      : setting.start;
    return settingRow({...setting, unset, start}, state, (value) =>
      session.edit(`set ${label.toLowerCase()}`, (now) => void put(now.entry, fieldsFor(setting, value))),
    );
  };
  /** @param {string} key */
  const rename = (key) =>
    session.edit('rename the sprite', async (now) => {
      // A program's key would be taken over in silence.
      if (await detailsOf(key)) throw refuse(`the key "${key}" is taken`, 'choose another');
      return {key, ...renameSprite(now.entry, now.details, key)};
    });
  const remove = () =>
    session.edit(program ? 'remove the entry' : 'remove the sprite', (now) => ({
      key: '',
      sprites: [{key: session.key, entry: withoutSprite(now.entry, session.key)}],
    }));

  return [
    nameRow('Key', session.key, rename),
    entry.keys && {
      name: 'shared',
      data: 0,
      render: () => h('p', 'quiet', 'The rest holds for every thing on this sheet.'),
    },
    heading('Size'),
    ...(hasSheet ? sizeSettings.map((setting) => row(setting)) : []),
    row(scale),
    heading('Facings'),
    !painted && row(headings, String(sprite.headings)),
    !painted && sprite.headings > 1 && row(keepDetails, byProgram),
    hasSheet && row(mirror),
    !hasSheet && heading('Pace'),
    !hasSheet && row(fps, 'The program’s'),
    heading('Colours'),
    ...(hasSheet ? [...colorRows(session, scene), row(colors)] : []),
    row(teams),
    heading('Light'),
    ...lightSettings.map((setting) => row(setting, byProgram)),
    !!written && heading('In the manifest'),
    !!written && {name: 'written', data: written, render: () => h('pre', {className: 'entry', tabIndex: 0}, written)},
    !!written &&
      actions('remove', program, () => [
        textButton(program ? 'Remove the entry' : 'Remove the sprite', remove, {className: 'danger'}),
      ]),
  ];
}
