// What every view shares: the project, the chosen team and the place in the address bar.
import {get, queryText} from './api.js';

/** @import {Project} from '../replies.js' */
/** @import {Query} from './api.js' */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(query: URLSearchParams) => void} show Called again after a bake, or a change of team or query.
 */

export const app = {
  /** @type {Project} */
  project: {
    name: '',
    version: 0,
    edition: '',
    revision: '',
    fault: null,
    undo: null,
    redo: null,
    defaults: {},
    waive: {},
    excerpt: [],
    printed: [],
    teams: [],
    counts: {},
  },
  get team() {
    return Math.max(
      0,
      this.project.teams.findIndex(({name}) => name === whereabouts().query.get('team')),
    );
  },
  events: new EventTarget(),
};

export const changed = () => app.events.dispatchEvent(new Event('change'));

/** @param {Project} project */
export function showProject(project) {
  app.project = project;
  changed();
}

export const loadProject = async () => showProject(await get('project'));

export function whereabouts() {
  const [view, query] = location.hash.slice(1).split('?');
  return {view: view || 'sprites', query: new URLSearchParams(query)};
}

/**
 * Those of the address's values that it has.
 * @param {string[]} names
 */
export function held(...names) {
  return Object.fromEntries([...whereabouts().query].filter(([name]) => names.includes(name)));
}

/**
 * The team and the backdrop hold for every view, so each link carries them on.
 * @param {string} view
 * @param {Query} query
 */
export const link = (view, query = {}) =>
  `#${view}?${queryText({...query, team: undefined, backdrop: undefined, ...held('team', 'backdrop')})}`.replace(
    /\?$/,
    '',
  );

/**
 * Puts what was typed or chosen in the address, with no new step for Back. An empty value takes it out.
 * @param {Record<string, string | false | undefined>} values
 */
export function remember(values) {
  const {view, query} = whereabouts();
  for (const [name, value] of Object.entries(values)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  const hash = `#${view}?${query}`.replace(/\?$/, '');
  if (hash !== location.hash) history.replaceState(null, '', hash);
  app.events.dispatchEvent(new Event('address'));
}

/**
 * To a sprite, or with no key to the list, which stays as it was searched.
 * @param {Query} [query]
 */
export const spriteLink = (query) =>
  link('sprites', {...(whereabouts().view === 'sprites' && held('search', 'kind')), ...query});
