// Every change to the manifest, one at a time, and the way back through them.
import {get, post, refuse, Refusal, refusal} from './api.js';
import {app, held, showProject, spriteLink, whereabouts} from './app.js';
import {toast, toasts} from './controls.js';
import {fill} from './dom.js';

/** @import {Proposal} from '../replies.js' */

let queue = Promise.resolve();
let waiting = 0;
/** Counts the times that someone else has saved the manifest. */
let foreignSaves = 0;

export const isSaving = () => waiting > 0;

/**
 * Runs `task` after those before it. Gives its refusal, if any, which is shown too.
 * @param {() => Promise<unknown>} task
 * @returns {Promise<Refusal | undefined>}
 */
export function inTurn(task) {
  ++waiting;
  const done = queue
    .then(task)
    .then(() => undefined, refusal)
    .finally(() => --waiting);
  queue = done.then(
    (refused) => refused && toast(refused.diagnostic, 'Not saved'),
    () => undefined,
  );
  return done;
}

/** Call it as a gesture starts. What it gives throws if the manifest has been saved elsewhere since. */
export function watchManifest() {
  const seen = foreignSaves;
  return () => {
    if (foreignSaves === seen) return;
    throw refuse(
      'the manifest was changed elsewhere meanwhile, so this edit was not saved',
      'look at the sprite as it is now, and try again',
    );
  };
}

/** Shows a bake that the page did not ask for. */
export async function followProject() {
  const shown = app.project;
  const project = await get('project').catch(refusal);
  if (project instanceof Refusal || isSaving() || app.project !== shown) return;
  if (project.revision !== shown.revision) ++foreignSaves;
  showProject(project);
}

const openKey = () => (whereabouts().view === 'sprites' && held('key').key) || '';

/**
 * Follows a sprite that was added, renamed or removed. Back has no use for the old name.
 * @param {string} key
 * @param {import('./api.js').Query} [query]
 */
function moveTo(key, query) {
  if (key === openKey() && !query) return;
  const address = spriteLink(key ? {key, ...held('mode'), ...query} : {});
  history[openKey() ? 'replaceState' : 'pushState'](null, '', address);
}

/**
 * Saves, within `inTurn`.
 * @param {string} label Follows the word Undo.
 * @param {string} revision Of the manifest that the proposal was made from.
 * @param {Proposal} proposal
 * @param {{from: string, to: string, animation?: string, query?: import('./api.js').Query}} place The sprite's key
 *     before and after, where Undo is to return to, and what to show next.
 */
export async function commit(label, revision, proposal, {from, to, animation, query}) {
  const saved = await post('edit', {label, revision, from, to, animation}, JSON.stringify(proposal));
  fill(toasts);
  if (from !== to || query) moveTo(to, query);
  showProject({...saved.project, open: saved.open});
}

/** @param {'undo' | 'redo'} way */
export function walkHistory(way) {
  void inTurn(async () => {
    if (!app.project[way]) return toast(`There is nothing to ${way}.`);
    const {label, key, animation, project} = await post(way, {});
    toast(`${way === 'undo' ? 'Undone' : 'Redone'}: ${label}.`);
    moveTo(key, animation ? {animation} : undefined);
    showProject(project);
  });
}
