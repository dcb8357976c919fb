import {kinds} from './forces.js';
import {ahead, bearing, distance, turnBetween, turnTowards} from './geometry.js';

/** @import {Point} from './geometry.js' */

const hullTurn = 130;
const turretTurn = 170;

/** Anything that drives, sails, flies or shoots. */
export class Unit {
  moving = false;
  sinceShot = Infinity;
  /** @type {Point[]} Where it is going, in order. */
  route = [];

  /**
   * @param {string} key
   * @param {string} team
   * @param {Point} place
   * @param {number} angle
   */
  constructor(key, team, {x, y}, angle) {
    this.key = key;
    this.team = team;
    this.kind = kinds[key];
    this.health = this.kind.health ?? Infinity;
    this.x = x;
    this.y = y;
    this.angle = angle;
    this.aim = angle;
  }

  /** Turns towards a place, and gives where a step then leads. @type {(place: Point, seconds: number) => Point} */
  steer(place, seconds) {
    const wanted = bearing(this, place);
    this.angle = turnTowards(this.angle, wanted, hullTurn * seconds);
    const turnsOnTheSpot = !this.kind.height && Math.abs(turnBetween(this.angle, wanted)) > 50;
    return ahead(this, this.angle, turnsOnTheSpot ? 0 : this.kind.speed * seconds);
  }

  /** @param {Point} place */
  moveTo({x, y}) {
    this.x = x;
    this.y = y;
  }

  /** The nearest enemy within `range`. @type {(units: Unit[], range: number) => Unit | undefined} */
  findTarget(units, range) {
    const enemies = units.filter(
      (other) => other.team !== this.team && other.kind.health && distance(this, other) < range,
    );
    return enemies.sort((a, b) => distance(this, a) - distance(this, b))[0];
  }

  /**
   * Follows a target, or else faces forward, and tells whether the gun is on it.
   * @type {(target: Point | undefined, seconds: number) => boolean}
   */
  track(target, seconds) {
    const wanted = target ? bearing(this, target) : this.angle;
    this.aim = this.kind.turret ? turnTowards(this.aim, wanted, turretTurn * seconds) : this.angle;
    return target !== undefined && Math.abs(turnBetween(this.aim, wanted)) < (this.kind.turret ? 3 : 30);
  }
}
