// The choice of team and backdrop, which hold for every picture on the page.
import {app, changed, remember, whereabouts} from './app.js';
import {choice} from './controls.js';
import {h, refill} from './dom.js';

const backdrops = [
  {label: 'Chequered', color: 'var(--chequer)'},
  {label: 'Black', color: '#0b0b0e'},
  {label: 'White', color: '#f4f2ee'},
  {label: 'Grass', color: '#5b8c3e'},
  {label: 'Sand', color: '#d4b579'},
  {label: 'Water', color: '#35689a'},
].map((backdrop) => ({...backdrop, value: backdrop.label.toLowerCase()}));

const chosenBackdrop = () => backdrops.find(({value}) => value === whereabouts().query.get('backdrop')) ?? backdrops[0];

/** Paints the backdrop that the address names. */
export function showBackdrop() {
  const {color, label} = chosenBackdrop();
  document.body.style.setProperty('--backdrop', color);
  for (const input of document.getElementsByName('Backdrop'))
    Object.assign(input, {checked: input.ariaLabel === label});
}

/** @param {string} backdrop */
function chooseBackdrop(backdrop) {
  remember({backdrop: backdrop !== backdrops[0].value && backdrop});
  showBackdrop();
}

/** @param {string} team */
function chooseTeam(team) {
  remember({team});
  changed();
}

export const backdropChoice = () =>
  h(
    'div',
    'labelled',
    h('span', 'quiet', 'Backdrop'),
    choice('Backdrop', backdrops, chosenBackdrop().value, chooseBackdrop),
  );

/** @param {HTMLElement} holder */
export function showTeamChoice(holder) {
  const teams = app.project.teams.map(({name, color}) => ({value: name, label: name, color}));
  const chosen = teams[app.team]?.value;
  holder.hidden = teams.length === 0;
  refill(holder, [teams, chosen], () => [h('span', 'quiet', 'Team'), choice('Team', teams, chosen, chooseTeam)]);
}
