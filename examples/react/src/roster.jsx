import React, {useState} from 'react';
import {loadSpecies} from 'spritekiln/portrait';
import {Portrait} from 'spritekiln/react';

/** @param {string} name */
const load = (name) => loadSpecies(`/${name}.png`, {scarSet: 'wounds'});

const companies = [
  {title: 'Orc vanguard', base: load('orc'), names: ['Grom', 'Urza', 'Thokk', 'Mogra', 'Durn', 'Yazga', 'Brakka']},
  {title: 'Drake guard', base: load('drake'), names: ['Vyrn', 'Sessa', 'Korrin', 'Ixa', 'Tamsk', 'Orrix', 'Zeph']},
  {title: 'Fox scouts', base: load('fox'), names: ['Rowan', 'Tansy', 'Flint', 'Sorrel', 'Wick', 'Hazel', 'Reed']},
];
const champions = ['Grom', 'Urza', 'Vyrn', 'Sessa', 'Rowan', 'Tansy'];
const veterans = ['Grom', 'Mogra', 'Sessa', 'Tamsk', 'Rowan', 'Wick'];
const mostScars = 3;

/** @param {{base: ReturnType<typeof load>, name: string}} props */
function Card({base, name}) {
  const [champion, setChampion] = useState(champions.includes(name));
  const [scars, setScars] = useState(veterans.includes(name) ? 1 : 0);
  return (
    <li className={champion ? 'champion' : undefined}>
      <Portrait species={base} id={name} champion={champion} scars={scars} variance={1} size={144} alt={name} />
      <h3>{name}</h3>
      <button aria-pressed={champion} onClick={() => setChampion(!champion)}>Champion</button>
      <button onClick={() => setScars((scars + 1) % (mostScars + 1))}>Scars {scars}</button>
    </li>
  );
}

export function Roster() {
  return (
    <main>
      <h1>Muster roll</h1>
      <p>Three drawings, and a face for every name. Promote a unit, or give it a scar.</p>
      {companies.map(({title, base, names}) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul>{names.map((name) => <Card key={name} base={base} name={name} />)}</ul>
        </section>
      ))}
    </main>
  );
}
