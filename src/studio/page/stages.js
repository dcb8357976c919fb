import {choice} from './controls.js';
import {capital, fill, h, refill} from './dom.js';
import {shelvedAddress} from './pictures.js';

/** @type {Record<string, string>} */
const captions = {
  source: 'The file as it is.',
  background: 'The stripes are what was taken for background. Boxes mark the doubts.',
  layout: 'Each drawing that was found, in reading order.',
  cells: 'The equal cells that hold the frames.',
  cutouts: 'The drawings, cut out. Look for halos.',
  grid: 'The pixel grid that was recovered.',
  aligned: 'The frames, aligned on what holds still.',
  motion: 'What is dimmed has been frozen.',
  result: 'The cleaned frames, before any team colour.',
};

/** A sheet at each stage of its cleaning, one at a time. */
export class StageViewer {
  #tabs = h('div');
  #picture = h('div', 'plate');
  #caption = h('figcaption', 'quiet');
  element = h('figure', 'stages', this.#tabs, this.#picture, this.#caption);
  #chosen = 'source';
  /** @type {import('../replies.js').Stage[]} */
  #stages = [];
  #name;

  /** @param {string} name Distinct on the page. */
  constructor(name) {
    this.#name = name;
  }

  /** @param {import('../replies.js').Stage[]} stages */
  show(stages) {
    // A sheet that is read with two sets of hints has each stage twice.
    const names = [...new Set(stages.map(({name}) => name))];
    const stage = stages.findLast(({name}) => name === this.#chosen) ?? stages.at(0);
    this.#stages = stages;
    this.element.hidden = !stage;
    if (!stage) return;
    const options = names.map((value) => ({value, label: capital(value)}));
    refill(this.#tabs, names, () =>
      choice(this.#name, options, stage.name, (name) => {
        this.#chosen = name;
        this.show(this.#stages);
      }),
    );
    const href = shelvedAddress(stage.picture);
    const className = stage.size.w < 400 ? 'pixels' : '';
    refill(this.#picture, href, () =>
      h('img', {src: href, className, alt: `The ${stage.name} stage of ${stage.file}`}),
    );
    fill(
      this.#caption,
      h('span', {}, captions[stage.name]),
      h('a', {href, target: '_blank', title: 'Open at full size'}, `${stage.size.w} × ${stage.size.h}`),
    );
  }
}
