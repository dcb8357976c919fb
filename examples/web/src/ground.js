// Finds ways across a baked map.
import {distance} from './geometry.js';

/** @import {Point} from './geometry.js' */

const neighbours = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];
const buildingRadius = 32;

export class Ground {
  /** @type {Map<number, number[]>} By the goal's cell, how far each cell is from it. */
  #distances = new Map();

  /**
   * @param {import('spritekiln').TileMap} map
   * @param {Point[]} buildings
   */
  constructor(map, buildings) {
    this.map = map;
    this.open = Array.from(map.cells, (terrain, cell) => {
      const built = buildings.some((building) => distance(building, this.#middle(cell)) < buildingRadius);
      return map.terrains[terrain].walkable && !built;
    });
  }

  /** -1 off the map. @param {Point} point */
  #cellAt({x, y}) {
    const {width, height, tileWidth, tileHeight} = this.map;
    const [column, row] = [Math.floor(x / tileWidth), Math.floor(y / tileHeight)];
    return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : -1;
  }

  /** @param {number} cell */
  #middle(cell) {
    const {width, tileWidth, tileHeight} = this.map;
    return {x: ((cell % width) + 0.5) * tileWidth, y: (Math.floor(cell / width) + 0.5) * tileHeight};
  }

  /** The open cells beside one, without cutting a corner. @param {number} cell */
  #exits(cell) {
    const {x, y} = this.#middle(cell);
    /** @type {(right: number, down: number) => number} */
    const beside = (right, down) =>
      this.#cellAt({x: x + right * this.map.tileWidth, y: y + down * this.map.tileHeight});
    return neighbours
      .filter(
        ([right, down]) => this.open[beside(right, 0)] && this.open[beside(0, down)] && this.open[beside(right, down)],
      )
      .map(([right, down]) => ({next: beside(right, down), length: Math.hypot(right, down)}));
  }

  /** @param {number} goal */
  #distancesTo(goal) {
    const known = this.#distances.get(goal);
    if (known) return known;
    const distances = this.open.map((_, cell) => (cell === goal ? 0 : Infinity));
    const queue = [goal];
    for (const cell of queue) {
      for (const {next, length} of this.#exits(cell)) {
        if (distances[cell] + length >= distances[next]) continue;
        distances[next] = distances[cell] + length;
        queue.push(next);
      }
    }
    this.#distances.set(goal, distances);
    return distances;
  }

  /** @param {Point} point */
  isOpen = (point) => this.open[this.#cellAt(point)] === true;

  /** @param {Point} point */
  isWater = (point) => this.map.terrains[this.map.cells[this.#cellAt(point)]]?.name === 'water';

  /**
   * Where to steer next on the way to `goal`, or nothing when there is no way.
   * @type {(from: Point, goal: Point) => Point | undefined}
   */
  nextStop(from, goal) {
    const [cell, distances] = [this.#cellAt(from), this.#distancesTo(this.#cellAt(goal))];
    if (distances[cell] === 0) return goal;
    const best = this.#exits(cell).find(({next, length}) => distances[next] + length < distances[cell] + 1e-6);
    return best && this.#middle(best.next);
  }
}
