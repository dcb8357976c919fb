import {latestOnly} from '../api.js';
import {h} from '../dom.js';
import {Lineup} from '../lineup.js';
import {framesAddress, loadPicture} from '../pictures.js';

/** All of a sprite's animations at once, which shows up one that is too large or off the ground. */
export class LineupMode {
  #shown = '';
  #latest = latestOnly();
  #session;
  #lineup;

  /** @param {import('./session.js').Session} session */
  constructor(session) {
    this.#session = session;
    this.#lineup = new Lineup(({label}) => session.strike({animation: label, tab: 'animation'}));
    const advice = h('p', {}, 'Every animation stands on the pivot’s line. Choose one to resize it.');
    this.element = h('div', 'mode', this.#lineup.element, h('div', 'hint', advice));
  }

  /** @param {import('./session.js').Scene} scene */
  show({details: {sprite}, animation}, returned = false) {
    const url = framesAddress(sprite, this.#session.pose.heading % sprite.headings);
    // Its players stop when it leaves the page.
    if (url + animation.name === this.#shown && !returned) return;
    this.#shown = url + animation.name;
    void this.#latest(loadPicture(url), (picture) => {
      if (!(picture instanceof ImageBitmap)) return;
      this.#lineup.show(
        sprite.animations.map(({name}, index) => ({
          sprite,
          picture,
          index,
          label: name,
          chosen: name === animation.name,
        })),
      );
    });
  }
}
