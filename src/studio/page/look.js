// The choice of team and backdrop, which hold for every picture on the page.
import {app, changed} from './app.js';
import {choice} from './controls.js';
import {h, refill} from './dom.js';

const backdrops = [
  {label: 'Chequered', color: 'var(--chequer)'},
  {label: 'Black', color: '#0b0b0e'},
  {label: 'White', color: '#f4f2ee'},
  {label: 'Grass', color: '#5b8c3e'},
  {label: 'Sand', color: '#d4b579'},
  {label: 'Water', color: '#35689a'},
].map((backdrop) => ({...backdrop, value: backdrop.color}));

let backdrop = backdrops[0].value;

/** @param {string} value */
function chooseBackdrop(value) {
  backdrop = value;
  document.body.style.setProperty('--backdrop', value);
}

/** @param {string} value */
function chooseTeam(value) {
  app.team = Number(value);
  changed();
}

export const backdropChoice = () =>
  h('div', 'labelled', h('span', 'quiet', 'Backdrop'), choice('Backdrop', backdrops, backdrop, chooseBackdrop));

/** @param {HTMLElement} holder */
export function showTeamChoice(holder) {
  const teams = app.project.teams.map(({name, color}, index) => ({value: String(index), label: name, color}));
  holder.hidden = teams.length === 0;
  refill(holder, teams, () => [h('span', 'quiet', 'Team'), choice('Team', teams, String(app.team), chooseTeam)]);
}
