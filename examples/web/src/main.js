/// <reference types="vite/client" />
// Bakes examples/skirmish when the page opens, and plays it.
import {bake} from 'spritekiln';

import {Battle} from './battle.js';
import {makeSpeaker} from './speaker.js';
import {makeView} from './view.js';

const stepMs = 1000 / 60;
const longestCatchUpMs = 250;

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The programs ship in the bundle. The manifest, its sheets and its map are fetched. */
async function bakeArt() {
  const lua = import.meta.glob('../../skirmish/**/*.lua', {query: '?raw', import: 'default', eager: true});
  const files = Object.entries(lua).map(([path, text]) => [path.replace('../../skirmish/', ''), text]);

  const start = performance.now();
  const baked = await bake({url: 'manifest.json', files: Object.fromEntries(files), worker: true});
  const took = Math.round(performance.now() - start);

  for (const warning of baked.warnings) console.warn(warning.message);
  const cells = Object.values(baked.atlas.sprites).flatMap((sprite) => sprite.cells).length.toLocaleString('en');
  const [sounds, maps] = [baked.sounds, baked.maps].map((group) => Object.keys(group).length);
  element('status').textContent = `Baked ${cells} cells, ${sounds} sounds and ${maps} maps in ${took} ms.`;
  return baked;
}

/** Zooms by a whole number, so that all pixels are one size. @param {HTMLCanvasElement} field */
function fit(field) {
  const roomForText = 100;
  const zoom = Math.floor(Math.min(innerWidth / field.width, (innerHeight - roomForText) / field.height));
  field.style.width = `${field.width * Math.max(zoom, 1)}px`;
}

/** @param {import('spritekiln').Baked} baked */
function play(baked) {
  const field = /** @type {HTMLCanvasElement} */ (element('field'));
  const draw = makeView(field, baked, baked.maps.delta);
  const speaker = makeSpeaker(baked.sounds);
  const battle = new Battle(baked.maps.delta, (sound, {x}) => speaker.play(sound, (2 * x) / field.width - 1));

  fit(field);
  addEventListener('resize', () => fit(field));
  field.onclick = ({offsetX, offsetY}) => {
    const zoom = field.clientWidth / field.width;
    battle.send('blue', {x: offsetX / zoom, y: offsetY / zoom});
  };
  const sound = element('sound');
  sound.onclick = () => (sound.ariaPressed = String(speaker.toggle()));
  sound.removeAttribute('disabled');
  for (const {name, color} of baked.atlas.teams) document.getElementById(name)?.style.setProperty('--team', color);

  let reached = performance.now();
  requestAnimationFrame(function frame(now) {
    for (reached = Math.max(reached, now - longestCatchUpMs); reached < now; reached += stepMs) battle.step(stepMs);
    draw(battle);
    element('blue').textContent = String(battle.losses.red);
    element('red').textContent = String(battle.losses.blue);
    requestAnimationFrame(frame);
  });
}

bakeArt().then(play, (error) => (element('status').textContent = error.message));
