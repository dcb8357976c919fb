// The rules. Nothing here draws: it names sprites and sounds by their keys.
import {armies, buildings, patrols, roster} from './forces.js';
import {ahead, bearing, distance} from './geometry.js';
import {Ground} from './ground.js';
import {Unit} from './unit.js';

/** @import {Gun} from './forces.js' */
/** @import {Point} from './geometry.js' */

/** @typedef {Point & {gun: Gun, team: string, angle: number, flight: number}} Shot `flight` is how far it has to go. */
/** @typedef {Point & {key: string, angle: number, born: number, life?: number}} Effect No `life` plays once. */

const armySize = 5;
const musterMs = 2500;
const shotSpeed = 190;
const blastRadius = 15;
const elbowRoom = 37;
const longestLifeMs = 12_000;

/** @type {<T>(list: T[]) => T} */
const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

export class Battle {
  now = 0;
  /** @type {Record<string, number>} */
  losses = {blue: 0, red: 0};
  /** @type {Shot[]} */
  shots = [];
  /** @type {Effect[]} What lies on the ground. */
  marks = [];
  /** @type {Effect[]} What shows above it. */
  effects = [];
  /** @type {Unit[]} */
  troops = [];
  #nextMuster = 0;
  #musters = 0;

  /**
   * @param {import('spritekiln').TileMap} map
   * @param {(sound: string, place: Point) => void} hear
   */
  constructor(map, hear) {
    this.hear = hear;
    this.ground = new Ground(map, [
      ...buildings,
      ...patrols.filter(({key}) => key === 'bunker').map(({route}) => route[0]),
    ]);
    this.patrols = patrols.map(({key, team, route}) => {
      return Object.assign(new Unit(key, team, route[0], bearing(route[0], route[1] ?? route[0])), {route: [...route]});
    });
    for (const army of armies) army.posts.slice(1, 4).forEach((post, at) => this.#enlist(army, roster[at], post));
  }

  /** Orders an army to a place. @type {(team: string, place: Point) => void} */
  send(team, place) {
    if (!this.ground.isOpen(place)) return this.hear('denied', place);
    for (const unit of this.troops) if (unit.team === team) unit.route = [place];
    this.effects.push({...place, key: 'cursor.move', angle: 0, born: this.now, life: 1000});
    this.hear('click', place);
  }

  /** @param {number} milliseconds */
  step(milliseconds) {
    const seconds = milliseconds / 1000;
    this.now += milliseconds;
    if (this.now >= this.#nextMuster) this.#muster();
    for (const unit of this.troops) this.#drive(unit, seconds);
    for (const unit of this.patrols) this.#patrol(unit, seconds);
    for (const unit of [...this.troops, ...this.patrols]) this.#fight(unit, seconds);
    for (const shot of this.shots) this.#fly(shot, seconds);

    const recent = (/** @type {Effect} */ {born, life = longestLifeMs}) => this.now < born + life;
    this.troops = this.troops.filter((unit) => unit.health > 0);
    this.shots = this.shots.filter((shot) => shot.flight > 0);
    this.marks = this.marks.filter(recent);
    this.effects = this.effects.filter(recent);
  }

  /** @type {(army: typeof armies[0], key: string, place: Point) => void} */
  #enlist({team, facing}, key, place) {
    this.troops.push(new Unit(key, team, place, facing));
  }

  #muster() {
    this.#nextMuster += musterMs;
    const key = roster[this.#musters++ % roster.length];
    for (const army of armies) {
      if (this.troops.filter(({team}) => team === army.team).length < armySize) this.#enlist(army, key, army.gate);
    }
  }

  /** @type {(unit: Unit, seconds: number) => void} */
  #drive(unit, seconds) {
    const slide = (/** @type {Point} */ {x, y}) => {
      unit.moveTo(
        [
          {x, y},
          {x, y: unit.y},
          {x: unit.x, y},
        ].find(this.ground.isOpen) ?? unit,
      );
    };
    // One that has arrived holds its ground for a while.
    if (unit.route.length === 0 && Math.random() < seconds / 2) {
      unit.route = armies.filter(({team}) => team === unit.team).map(({posts}) => anyOf(posts));
    }
    const [goal] = unit.route;
    const stop = goal && distance(unit, goal) > elbowRoom / 2 ? this.ground.nextStop(unit, goal) : undefined;
    unit.moving = stop !== undefined;
    if (stop) slide(unit.steer(stop, seconds));
    else unit.route = [];

    for (const other of this.troops) {
      const overlap = elbowRoom - distance(unit, other);
      if (other !== unit && overlap > 0) slide(ahead(unit, bearing(other, unit), overlap * 8 * seconds));
    }
  }

  /** @type {(unit: Unit, seconds: number) => void} */
  #patrol(unit, seconds) {
    unit.moving = unit.route.length > 1;
    if (!unit.moving) return;
    const [next, ...later] = unit.route;
    if (distance(unit, next) < unit.kind.speed / 2) unit.route = [...later, next];
    unit.moveTo(unit.steer(unit.route[0], seconds));
  }

  /** @type {(unit: Unit, seconds: number) => void} */
  #fight(unit, seconds) {
    const {gun, turret, height = 0} = unit.kind;
    if (!gun) return;
    unit.sinceShot += seconds * 1000;
    const target = unit.findTarget(this.troops, gun.range);
    if (!unit.track(target, seconds) || !target || unit.sinceShot < gun.reload) return;

    unit.sinceShot = 0;
    const muzzle = ahead({x: unit.x, y: unit.y - height}, unit.aim, gun.barrel);
    const mark = ahead(target, Math.random() * 360, Math.random() * 22);
    this.shots.push({...muzzle, gun, team: unit.team, angle: bearing(muzzle, mark), flight: distance(muzzle, mark)});
    if (turret) this.effects.push({...muzzle, key: 'fx.muzzle_flash', angle: unit.aim, born: this.now});
    this.hear(gun.sound, unit);
  }

  /** @type {(shot: Shot, seconds: number) => void} */
  #fly(shot, seconds) {
    Object.assign(shot, ahead(shot, shot.angle, shotSpeed * seconds));
    shot.flight -= shotSpeed * seconds;
    if (shot.flight > 0) return;

    const here = {x: shot.x, y: shot.y, angle: 0, born: this.now};
    if (this.ground.isWater(shot)) return void this.effects.push({...here, key: 'fx.splash'});
    const struck = this.troops.find(
      (unit) => unit.team !== shot.team && unit.health > 0 && distance(unit, shot) < blastRadius,
    );
    const isLight = shot.gun.damage < 1;
    this.effects.push({...here, key: isLight ? 'fx.sparks' : 'fx.explosion_small'});
    if (struck) this.#damage(struck, shot.gun.damage);
    else if (!isLight) this.marks.push({...here, key: 'crater_small', life: longestLifeMs});
  }

  /** @type {(unit: Unit, damage: number) => void} */
  #damage(unit, damage) {
    unit.health -= damage;
    if (unit.health > 0) return;
    ++this.losses[unit.team];
    const here = {x: unit.x, y: unit.y, angle: unit.angle, born: this.now};
    this.marks.push({...here, key: 'wreck.tank', life: 6000});
    this.effects.push({...here, key: 'fx.smoke', life: 4500}, {...here, key: 'fx.explosion'});
    this.hear('explosion', unit);
  }
}
