// What every view shares: the project, the chosen team and the place in the address bar.
import {get, queryText} from './api.js';

/** @import {Project} from '../replies.js' */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(query: URLSearchParams) => void} show Called again after a bake, or a change of team or query.
 */

export const app = {
  /** @type {Project} */
  project: {name: '', version: 0, edition: '', fault: null, excerpt: [], teams: [], counts: {}},
  team: 0,
  events: new EventTarget(),
};

export const changed = () => app.events.dispatchEvent(new Event('change'));

export async function loadProject() {
  app.project = await get('project');
  if (app.team >= app.project.teams.length) app.team = 0;
  changed();
}

/** @param {string} view @param {import('./api.js').Query} query */
export const link = (view, query = {}) => `#${view}?${queryText(query)}`.replace(/\?$/, '');

export function whereabouts() {
  const [view, query] = location.hash.slice(1).split('?');
  return {view, query: new URLSearchParams(query)};
}
