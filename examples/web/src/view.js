// Draws the battle from the baked atlas.
import {drawMap, spritePainter} from 'spritekiln';

import {buildings} from './forces.js';
import {Unit} from './unit.js';

/** @import {Battle, Effect} from './battle.js' */

const fadeMs = 800;

/** @type {(width: number, height: number) => OffscreenCanvasRenderingContext2D} */
const makeLayer = (width, height) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext('2d'));

/**
 * Sizes `field` to the map, and gives the function that draws one frame on it.
 * @param {HTMLCanvasElement} field
 * @param {import('spritekiln').Baked} baked
 * @param {import('spritekiln').TileMap} map
 */
export function makeView(field, baked, map) {
  field.width = map.width * map.tileWidth;
  field.height = map.height * map.tileHeight;
  const screen = /** @type {CanvasRenderingContext2D} */ (field.getContext('2d'));
  const paint = spritePainter(baked);
  const land = makeLayer(field.width, field.height);
  drawMap(land, map);

  /** @type {(effect: Effect, now: number) => void} */
  function drawEffect({key, x, y, angle, born, life}, now) {
    const time = now - born;
    const [{durations}] = Object.values(baked.atlas.sprites[key].anims);
    if (time >= (life ?? durations.reduce((sum, each) => sum + each))) return;
    screen.globalAlpha = life ? Math.min(1, (life - time) / fadeMs) : 1;
    paint(screen, key, x, y, {angle, time});
    screen.globalAlpha = 1;
  }

  /** @type {(unit: Unit, time: number) => void} */
  function drawUnit({key, kind, team, x, y, angle, aim, moving, sinceShot}, time) {
    const pose = {team, angle, time, animation: moving ? 'moving' : 'idle'};
    const top = y - (kind.height ?? 0);
    if (kind.height) paint(screen, `${key}.shadow`, x, top, pose);
    const mount = paint(screen, key, x, top, pose);
    if (kind.turret) paint(screen, kind.turret, ...mount, {team, angle: aim, time: sinceShot, animation: 'firing'});
  }

  /** @param {Unit} unit */
  function drawHealth({x, y, health, kind: {health: full = health}}) {
    if (health === full) return;
    const [left, top, width] = [Math.round(x) - 9, Math.round(y) - 22, 18];
    screen.fillStyle = '#222034';
    screen.fillRect(left - 1, top - 1, width + 2, 4);
    screen.fillStyle = health > full / 3 ? '#99e550' : '#d95763';
    screen.fillRect(left, top, Math.ceil((width * health) / full), 2);
  }

  return (/** @type {Battle} */ {now, marks, troops, patrols, shots, effects}) => {
    const units = [...troops, ...patrols];
    const standing = [...buildings, ...units.filter(({kind}) => !kind.height)].sort((a, b) => a.y - b.y);
    screen.drawImage(land.canvas, 0, 0);
    for (const mark of marks) drawEffect(mark, now);
    for (const thing of standing) {
      if (thing instanceof Unit) drawUnit(thing, now);
      else paint(screen, thing.key, thing.x, thing.y, {team: thing.team, time: now});
    }
    for (const {gun, x, y, angle} of shots) paint(screen, gun.shot, x, y, {angle, time: now});
    for (const effect of effects) drawEffect(effect, now);
    troops.forEach(drawHealth);
    for (const unit of units) if (unit.kind.height) drawUnit(unit, now);
  };
}
