import {get, latestOnly, Refusal} from '../api.js';
import {app} from '../app.js';
import {choice, diagnosticNote} from '../controls.js';
import {capital, fill, h, refill} from '../dom.js';
import {host} from '../host.js';
import {shelvedAddress} from '../pictures.js';

/** @import {Stage} from '../../replies.js' */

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
  audit: 'The places that the doubts are about.',
  result: 'The cleaned frames, before any team colour.',
};

/** A sheet at each stage of its cleaning, one at a time. */
export class StageViewer {
  #tabs = h('div');
  #picture = h('div', 'plate');
  #caption = h('div', 'hint');
  element = h('div', 'mode stages', h('div', 'options', this.#tabs), this.#picture, this.#caption);
  #chosen = 'source';
  #asked = '';
  #latest = latestOnly();
  #latestPicture = latestOnly();

  /** @param {import('../sprites/session.js').Scene} scene */
  show({details, use}) {
    const query = {key: details.sprite.key, path: use?.path};
    const asked = JSON.stringify([query, app.project.edition]);
    if (!use || asked === this.#asked) return;
    this.#asked = asked;
    fill(this.#caption, 'Cleaning it afresh…');
    void this.#latest(get('stages', query), (/** @type {Stage[] | Refusal} */ found) => {
      if (found instanceof Refusal) fill(this.#caption, diagnosticNote(found.diagnostic, 'error'));
      else this.#list(found);
    });
  }

  /** @param {Stage[]} stages */
  #list(stages) {
    // A sheet that is read with two sets of hints has each stage twice.
    const names = [...new Set(stages.map(({name}) => name))];
    const stage = stages.findLast(({name}) => name === this.#chosen) ?? stages.at(0);
    if (!stage) return;
    const options = names.map((value) => ({value, label: capital(value)}));
    refill(this.#tabs, stages, () =>
      choice('Stage of cleaning', options, stage.name, (name) => {
        this.#chosen = name;
        this.#list(stages);
      }),
    );
    void this.#latestPicture(host.imageSource(shelvedAddress(stage.picture)), (href) => {
      if (!(href instanceof Refusal)) this.#showStage(stage, href);
    });
  }

  /** @param {Stage} stage @param {string} href */
  #showStage(stage, href) {
    const className = stage.size.w < 400 ? 'pixels' : '';
    refill(this.#picture, href, () =>
      h('img', {src: href, className, alt: `The ${stage.name} stage of ${stage.file}`}),
    );
    fill(
      this.#caption,
      h('p', {}, captions[stage.name]),
      h('a', {href, target: '_blank', title: 'Open at full size'}, `${stage.size.w} × ${stage.size.h}`),
    );
  }
}
