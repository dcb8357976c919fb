import {upload} from '../api.js';
import {menu, pickFiles, textButton} from '../controls.js';
import {capital} from '../dom.js';
import {addAnimation, addFacing, freeName, removeAnimation, renameAnimation} from '../entry/parts.js';
import {compass, put} from '../entry/places.js';
import {fieldsFor, fps, play, resize, wordFor} from '../entry/settings.js';
import {facingRows} from './facings.js';
import {actions, heading, labelled, nameRow, settingRow} from './form.js';

/** @import {Setting} from '../entry/settings.js' */
/** @import {Scene, Session} from '../sprites/session.js' */

/** @param {Session} session @param {Scene} scene @returns {import('./form.js').Row} */
function newFacingRow(session, {uses}) {
  const free = compass.filter((name) => !uses.some(({facing}) => (facing ?? 'south') === name));
  /** @param {string} facing @param {File} file */
  const add = (facing, file) =>
    session.edit('add a facing', async ({entry, use}) => {
      const {id, path} = await upload(file);
      if (use) addFacing(entry, use, facing, path);
      return {sheets: [id], saved: () => session.strike({facing})};
    });
  /** @type {[string, string][]} */
  const options = free.map((name) => [name, capital(name)]);
  return {
    name: 'new facing',
    data: free,
    render() {
      const select = menu('new-facing', [['', 'Facing…'], ...options], '', (facing) => {
        select.value = '';
        pickFiles(([file]) => add(facing, file));
      });
      return labelled('Another sheet', select.id, select);
    },
  };
}

/**
 * What holds for the animation that shows.
 * @param {Session} session
 * @param {Scene} scene
 */
export function animationRows(session, scene) {
  const {animation, animations, anim, use} = scene;
  const {name, durations} = animation;
  /** @param {Setting} setting */
  const row = (setting, unset = setting.unset) =>
    settingRow({...setting, unset}, {value: anim[setting.name]}, (value) =>
      session.edit(`set ${setting.label.toLowerCase()}`, (now) => void put(now.anim, fieldsFor(setting, value))),
    );
  /**
   * @param {string} label
   * @param {string} next The animation to show afterwards.
   * @param {(now: Scene) => void} change
   */
  const edit = (label, next, change) =>
    session.edit(label, (now) => {
      change(now);
      return {saved: () => session.strike({animation: next})};
    });
  const names = animations.map((each) => each.name);
  const duplicate = () => {
    const copy = freeName(name, names);
    return edit('duplicate an animation', copy, (now) => {
      addAnimation(now.entry, now.animations, copy, {});
      put(now.entry.anims, {[copy]: structuredClone(now.anim)});
    });
  };
  const remove = () => edit('remove an animation', '', (now) => removeAnimation(now.entry, now.animations, name));
  const even = durations.every((each) => each === durations[0]);

  return [
    nameRow('Name', name, (to) =>
      edit('rename an animation', to, (now) => renameAnimation(now.entry, now.animations, name, to)),
    ),
    row(play, anim.play ? 'Automatic' : `${wordFor(play, animation.play)} (auto)`),
    row(fps, even ? String(+(1000 / durations[0]).toFixed(1)) : 'Uneven'),
    row(resize),
    heading('Facings'),
    ...(use && !use.facing ? facingRows(session, scene, use) : []),
    use && !scene.entry.directions && !anim.directions && newFacingRow(session, scene),
    actions('animation', names, () => [
      textButton('Duplicate', duplicate),
      textButton('Remove the animation', remove, {className: 'danger', disabled: names.length === 1}),
    ]),
  ];
}
