import {get, latestOnly, Refusal} from '../api.js';
import {app} from '../app.js';
import {diagnosticNote, field, hintInput, menu} from '../controls.js';
import {counted, fill, h, refill} from '../dom.js';
import {framesAddress, loadPicture, zoomToFit} from '../pictures.js';
import {still} from '../player.js';
import {StageViewer} from '../stages.js';

/** @import {Details, Sheet, Stages} from '../../replies.js' */

/** A sprite's source beside its result, with the cleaner's stages and its frame count. */
export class SheetPanel {
  #viewer = new StageViewer('Stage');
  #controls = h('div', 'row');
  #result = h('figure', 'result');
  #warnings = h('div', 'notes');
  element = h(
    'section',
    {className: 'sheet card', ariaLabel: 'Sheet'},
    h('header', {}, h('h3', {}, 'From sheet to sprite'), this.#controls),
    h('div', 'pair', this.#viewer.element, this.#result),
    this.#warnings,
  );

  #chosen = 0;
  #edition = '';
  /** @type {Stages['stages']} */
  #stages = [];
  /** @type {Details | undefined} */
  #details;
  #latest = latestOnly();
  #latestResult = latestOnly();
  #editor;

  /** @param {import('./editor.js').Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @param {Details} details */
  show(details) {
    const {sprite, sheets} = (this.#details = details);
    this.element.hidden = sheets.length === 0;
    if (sheets.length === 0) return;
    void this.#latestResult(loadPicture(framesAddress(sprite, details.resting)), (picture) => {
      if (picture instanceof ImageBitmap) this.#showResult({...sprite, bounds: details.frame}, picture);
    });
    this.#showSheet();
    if (this.#edition === app.project.edition) return;
    this.#edition = app.project.edition;
    void this.#latest(get('stages', {key: sprite.key}), (/** @type {Stages | Refusal} */ found) => {
      if (found instanceof Refusal) return;
      this.#stages = found.stages;
      fill(
        this.#warnings,
        found.warnings.map((warning) => diagnosticNote(warning, 'warning')),
      );
      this.#showSheet();
    });
  }

  /** @param {import('../../replies.js').Sprite} reel @param {ImageBitmap} picture */
  #showResult(reel, picture) {
    const zoom = zoomToFit(reel.bounds, {w: 100, h: 140}, 4);
    const frames = Array.from({length: reel.frames}, (_, frame) => still({reel, picture}, frame, zoom));
    fill(
      this.#result,
      h('div', 'title', reel.source === 'program' ? 'The program that stands in' : 'In the game'),
      h('div', {className: 'plate frames backdrop', role: 'img', ariaLabel: `The frames of ${reel.key}`}, frames),
      h('figcaption', 'quiet', counted(reel.frames, 'frame')),
    );
  }

  #showSheet() {
    if (!this.#details) return;
    const {sheets, shared, revision} = this.#details;
    const sheet = sheets[this.#chosen] ?? sheets[0];
    this.#viewer.show(this.#stages.filter(({file}) => file === sheet.file));
    /** @type {[string, string][]} */
    const files = sheets.map(({file, anim}, index) => [String(index), anim ? `${anim}: ${file}` : file]);
    refill(this.#controls, [sheets, sheet, revision], () => [
      sheets.length > 1 &&
        field(
          'Sheet',
          menu('sheet', files, String(this.#chosen), (index) => {
            this.#chosen = Number(index);
            this.#showSheet();
          }),
        ),
      !shared && this.#framesForm(sheet),
    ]);
  }

  /** @param {Sheet} sheet */
  #framesForm({anim, frames}) {
    const input = hintInput('frames', 1024);
    input.value = String(frames ?? '');
    const button = h('button', {disabled: true}, 'Save');
    input.oninput = () => (button.disabled = input.value === String(frames ?? ''));
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      void this.#editor.begin()(
        {anim, frames: input.value},
        {anim, frames},
        'The frame count is saved in the manifest.',
      );
    };
    return h('form', {className: 'row', onsubmit}, field('Frames', input), button);
  }
}
