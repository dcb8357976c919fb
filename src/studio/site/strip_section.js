// One animation of one sprite, as a PNG with its frames side by side.
import {detailsOf, get, latestOnly, refuse, Refusal} from '../page/api.js';
import {app, held} from '../page/app.js';
import {diagnosticNote, field, menu, textButton} from '../page/controls.js';
import {counted, fill, h, numbers} from '../page/dom.js';
import {zoomToFit} from '../page/pictures.js';
import {saveFile} from './save_file.js';

/** @import {Rows} from '../replies.js' */

async function spriteKeys() {
  /** @type {string[]} */
  const keys = [];
  for (;;) {
    /** @type {Rows} */
    const {total, rows} = await get('sprites', {start: keys.length, count: 32});
    keys.push(...rows.map(({key}) => key));
    if (keys.length >= total) return keys;
  }
}

/** @param {string[]} names @returns {[string, string][]} */
const optionsOf = (names) => names.map((name) => [name, name]);

/** @param {number} heading @param {number} headings */
function headingName(heading, headings) {
  const points = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
  return points[(8 * heading) / headings] ?? `${+((360 * heading) / headings).toFixed(1)}°`;
}

export class StripSection {
  #choices = h('div', 'row');
  #preview = h('div', 'strip backdrop');
  #facts = h('div', 'quiet');
  #save = textButton('Download the strip', () => this.#strip && saveFile(this.#strip, this.#strip.name), {
    disabled: true,
  });
  element = h('div', 'controls', this.#preview, h('div', 'last-row', this.#choices, this.#save), this.#facts);
  /** @type {Record<string, string | undefined>} */
  #chosen = {...held('key', 'animation'), team: String(app.team)};
  #keys = spriteKeys();
  #latest = latestOnly();
  /** @type {File | undefined} */
  #strip;

  constructor() {
    this.#choose({});
  }

  /** @param {Record<string, string | undefined>} values */
  #choose(values) {
    Object.assign(this.#chosen, values);
    this.#save.disabled = true;
    void this.#latest(this.#fetch({...this.#chosen}), (made) => {
      if (made instanceof Refusal) {
        fill(this.#preview);
        return fill(this.#facts, diagnosticNote(made.diagnostic, 'error'));
      }
      this.#strip = made.file;
      this.#save.disabled = false;
      this.#showPicture(made.picture);
      fill(this.#facts, `${made.file.name}: ${made.facts}`);
    });
  }

  /** @param {Record<string, string | undefined>} chosen */
  async #fetch(chosen) {
    const keys = await this.#keys;
    const key = keys.find((each) => each === chosen.key) ?? keys[0];
    const details = await detailsOf(key);
    if (!details) throw refuse('this sprite has gone', 'choose another');
    const {animations, headings, teams, size} = details.sprite;
    const {name: animation, frames} = animations.find(({name}) => name === chosen.animation) ?? animations[0];
    const heading = Number(chosen.heading ?? details.resting) % headings;
    const team = Number(chosen.team);
    const teamNames = teams > 0 ? app.project.teams.map(({name}) => name) : [];
    const facings = numbers(headings).map((each) => headingName(each, headings));
    fill(
      this.#choices,
      field(
        'Sprite',
        menu('strip-key', optionsOf(keys), key, (value) => this.#choose({key: value, heading: undefined})),
      ),
      this.#menu('Animation', 'animation', optionsOf(animations.map(({name}) => name)), animation),
      this.#menu('Facing', 'heading', Object.entries(facings), String(heading)),
      this.#menu('Team', 'team', Object.entries(teamNames), String(team)),
    );

    /** @type {Blob} */
    const png = await get('strip', {key, animation, heading, team});
    const words = [key, animation !== 'default' && animation, headings > 1 && facings[heading], teamNames[team]];
    return {
      file: new File([png], `${words.filter(Boolean).join('-')}.png`, {type: png.type}),
      picture: await createImageBitmap(png),
      facts: `${counted(frames.length, 'frame')} of ${size.w} × ${size.h}`,
    };
  }

  /**
   * Nothing where there is no choice.
   * @param {string} label @param {string} name @param {[string, string][]} options @param {string} value
   */
  #menu(label, name, options, value) {
    const choose = (/** @type {string} */ next) => this.#choose({[name]: next});
    return options.length > 1 && field(label, menu(`strip-${name}`, options, value, choose));
  }

  /** @param {ImageBitmap} picture */
  #showPicture(picture) {
    const {width, height} = picture;
    const room = {w: this.#preview.clientWidth - 16, h: this.#preview.clientHeight - 16};
    const zoom = zoomToFit({w: width, h: height}, room, 4);
    const canvas = h('canvas', {
      width,
      height,
      className: zoom < 1 ? '' : 'pixels',
      role: 'img',
      ariaLabel: 'The strip',
    });
    canvas.style.width = `${width * zoom}px`;
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    fill(this.#preview, canvas);
  }
}
