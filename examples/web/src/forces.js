// Who fights, with what, and where. Lengths are pixels, speeds are per second, and times are milliseconds.

/** @import {Point} from './geometry.js' */

/**
 * @typedef {object} Gun
 * @property {string} shot The sprite that flies.
 * @property {string} sound
 * @property {number} range
 * @property {number} reload
 * @property {number} damage
 * @property {number} barrel From the unit's middle to the muzzle.
 *
 * @typedef {object} Kind
 * @property {number} speed
 * @property {number} [health] A unit with none is left alone.
 * @property {string} [turret] The sprite on its mount.
 * @property {Gun} [gun]
 * @property {number} [height] Of its flight: its program's `altitude`.
 */

const shell = {shot: 'shell', sound: 'cannon'};
const missile = {shot: 'missile', sound: 'missile'};

const guns = {
  scout: {...shell, sound: 'rifle', range: 95, reload: 900, damage: 0.5, barrel: 12},
  tank: {...shell, range: 125, reload: 1900, damage: 1.5, barrel: 20},
  heavy_tank: {...shell, range: 135, reload: 2600, damage: 2.5, barrel: 24},
  artillery: {...shell, range: 215, reload: 4200, damage: 3, barrel: 25},
  bunker: {...shell, range: 110, reload: 1700, damage: 2, barrel: 20},
  gunboat: {...shell, range: 110, reload: 3600, damage: 1, barrel: 18},
  helicopter: {...missile, range: 120, reload: 3000, damage: 2, barrel: 12},
};

/** By the sprite's key. @type {Record<string, Kind>} */
export const kinds = {
  scout: {speed: 52, health: 3, turret: 'scout_turret', gun: guns.scout},
  tank: {speed: 34, health: 6, turret: 'turret', gun: guns.tank},
  heavy_tank: {speed: 24, health: 10, turret: 'heavy_turret', gun: guns.heavy_tank},
  artillery: {speed: 22, health: 4, turret: 'artillery_turret', gun: guns.artillery},
  bunker: {speed: 0, turret: 'turret', gun: guns.bunker},
  gunboat: {speed: 16, turret: 'gunboat_turret', gun: guns.gunboat},
  helicopter: {speed: 46, height: 8, gun: guns.helicopter},
  harvester: {speed: 14},
  jet: {speed: 170, height: 12},
  bomber: {speed: 90, height: 14},
};

/** @type {(...numbers: number[]) => Point[]} */
const points = (...numbers) => numbers.flatMap((x, at) => (at % 2 === 0 ? [{x, y: numbers[at + 1]}] : []));

export const buildings = [
  {key: 'refinery', team: 'blue', x: 104, y: 78},
  {key: 'power_plant', team: 'blue', x: 200, y: 72},
  {key: 'headquarters', team: 'blue', x: 132, y: 142},
  {key: 'barracks', team: 'blue', x: 56, y: 190},
  {key: 'factory', team: 'blue', x: 126, y: 208},
  {key: 'power_plant', team: 'red', x: 506, y: 74},
  {key: 'radar', team: 'red', x: 556, y: 84},
  {key: 'headquarters', team: 'red', x: 564, y: 160},
  {key: 'factory', team: 'red', x: 564, y: 232},
];

/** Each army's factory sends out `roster` in turn, from `gate`. Its units roam between `posts`. */
export const armies = [
  {
    team: 'blue',
    gate: {x: 168, y: 204},
    facing: 90,
    posts: points(276, 60, 312, 108, 264, 132, 324, 156, 300, 204, 252, 228, 444, 204),
  },
  {
    team: 'red',
    gate: {x: 520, y: 228},
    facing: 270,
    posts: points(444, 60, 468, 108, 444, 156, 492, 204, 444, 228, 492, 252, 324, 156),
  },
];
export const roster = ['tank', 'scout', 'heavy_tank', 'tank', 'artillery'];

/** These go round their routes for ever. */
export const patrols = [
  {key: 'bunker', team: 'blue', route: points(208, 124)},
  {key: 'bunker', team: 'red', route: points(500, 124)},
  {key: 'harvester', team: 'blue', route: points(56, 112, 30, 138, 60, 140)},
  {key: 'harvester', team: 'red', route: points(622, 104, 640, 200, 622, 214)},
  {key: 'gunboat', team: 'gold', route: points(404, 20, 396, 136)},
  {key: 'gunboat', team: 'green', route: points(40, 326, 220, 322, 300, 290, 378, 262, 300, 290, 220, 322)},
  {key: 'helicopter', team: 'blue', route: points(220, 50, 350, 70, 330, 250, 170, 270)},
  {key: 'helicopter', team: 'red', route: points(600, 280, 450, 270, 440, 90, 600, 50)},
  {key: 'jet', team: 'gold', route: points(1100, 440, -900, -100, 1100, -200, -900, 560)},
  {key: 'bomber', team: 'green', route: points(-400, 520, 1200, -200, 1200, 600, -400, -200)},
];
