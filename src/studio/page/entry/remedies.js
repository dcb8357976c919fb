// A doubt's mend is written as members to paste into the manifest. The page offers each as a button.
import {counted} from '../dom.js';
import {fieldsFor, mirror, sheetSettings, wordFor} from './settings.js';

/** @import {Diagnostic, Fields} from '../../replies.js' */

/**
 * @typedef {object} Remedy
 * @property {string} label
 * @property {boolean} [places] It names places on the sheet.
 * @property {boolean} [forSprite] It stands in the entry, and not beside the sheet.
 * @property {(holder: Fields) => Fields} fields
 */

const member = /"(\w+)": (\[\[[\d,[\] ]*\]\]|"[^"]*"|true|false|\d+(?:\.\d+)?)/g;

/** @param {'keep' | 'erase'} name @param {number[][]} points @returns {Remedy} */
const atPlaces = (name, points) => ({
  label: `${name === 'keep' ? 'Keep' : 'Erase'} ${points.length === 1 ? 'it' : counted(points.length, 'place')}`,
  places: true,
  fields: (sheet) => ({[name]: [...(sheet[name] ?? []), ...points]}),
});

/**
 * @param {Diagnostic} doubt
 * @returns {Remedy[]}
 */
export function remediesFor({mend}) {
  return [...mend.matchAll(member)].flatMap(([, name, text]) => {
    const value = JSON.parse(text);
    if (name === 'keep' || name === 'erase') return [atPlaces(name, value)];
    if (name === 'boxes') {
      const label = `Use ${counted(value.length, 'frame')} in boxes`;
      return [{label, places: true, fields: () => ({frames: undefined, boxes: value})}];
    }
    const setting = [...sheetSettings, mirror].find((each) => each.name === name);
    if (!setting) return [];
    const label = `${setting.label}: ${wordFor(setting, value)}`;
    return [{label, forSprite: setting === mirror, fields: () => fieldsFor(setting, value)}];
  });
}
