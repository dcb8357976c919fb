import {upload} from '../api.js';
import {app} from '../app.js';
import {iconButton, pickFiles} from '../controls.js';
import {put} from '../entry/places.js';
import {outline, palette, teamPaint} from '../entry/settings.js';
import {settingRow} from './form.js';

/** @import {Scene, Session} from '../sprites/session.js' */

/** Paint has no effect without teams, so a project that has none gets these. */
const firstTeams = [
  {name: 'blue', color: '#3f6fe0'},
  {name: 'red', color: '#d03b3b'},
];

/**
 * @param {Session} session
 * @param {string} name `teamPaint`, `outline`, `palette` or `background`.
 * @param {unknown} value
 */
export const pickColor = (session, name, value) =>
  session.edit(`set the ${name === 'teamPaint' ? 'team paint' : name}`, ({entry, sheet}) => {
    put(name === 'background' ? sheet : entry, {[name]: value});
    return name === 'teamPaint' && value && app.project.teams.length === 0 ? {teams: firstTeams} : {};
  });

/** @param {Session} session @param {import('../entry/settings.js').Setting} setting */
export const eyedropper = (session, {name, label}) =>
  iconButton('pick', `Pick the ${label.toLowerCase()} from the sheet`, () =>
    session.strike({mode: 'sheet', brush: 'pick', picking: name}),
  );

/** @param {Session} session */
const paletteButton = (session) =>
  iconButton('plus', 'Use a palette file', () =>
    pickFiles(
      ([file]) =>
        session.edit('set the palette', async ({entry}) => {
          const {id, path} = await upload(file, {palette: true});
          entry.palette = path;
          return {sheets: [id]};
        }),
      {accept: '.gpl,.hex,.png'},
    ),
  );

/** @param {Session} session @param {Scene} scene */
export const colorRows = (session, {entry}) =>
  [palette, outline, teamPaint].map((setting) => {
    const {name} = setting;
    const inherited = app.project.defaults[name] || undefined;
    /** False undoes a default. @type {[unknown, string][]} */
    const options = inherited ? [...(setting.options ?? []), [false, 'None']] : (setting.options ?? []);
    return settingRow(
      {...setting, options},
      {value: entry[name], inherited},
      (value) => pickColor(session, name, value),
      () => (setting === palette ? paletteButton(session) : eyedropper(session, setting)),
    );
  });
