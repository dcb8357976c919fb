import {diagnosticNote, textButton} from '../controls.js';
import {counted, fill, h} from '../dom.js';
import {remediesFor} from '../entry/remedies.js';
import {Lineup} from '../lineup.js';
import {loadPicture, shelvedAddress} from '../pictures.js';
import {doubtNote} from '../sprites/doubt_note.js';
import {sizeFacts} from '../sprites/facts.js';

/** @import {Diagnostic, Preview} from '../../replies.js' */
/** @import {Remedy} from '../entry/remedies.js' */

/** What the bake would make of some new sheets, and what it is unsure of. */
export class TrialView {
  #lineup = new Lineup();
  #summary = h('figcaption', {className: 'quiet', role: 'status'});
  figure = h('figure', 'trial', this.#lineup.element, this.#summary);
  notes = h('div', {className: 'notes', role: 'alert'});
  #apply;

  /** @param {(doubt: Diagnostic, remedy: Remedy) => void} apply */
  constructor(apply) {
    this.#apply = apply;
  }

  wait() {
    this.figure.ariaBusy = 'true';
    fill(this.#summary, 'Cleaning…');
  }

  /** @param {Diagnostic} reason */
  refuse(reason) {
    this.figure.ariaBusy = 'false';
    this.#lineup.show([]);
    fill(this.#summary);
    fill(this.notes, diagnosticNote(reason, 'error'));
  }

  /** @param {Preview[]} previews @param {string[]} paths Of the new sheets. */
  async show(previews, paths) {
    const pictures = await Promise.all(previews.map(({picture}) => loadPicture(shelvedAddress(picture))));
    const actors = previews.flatMap(({details: {sprite}}, at) => {
      const picture = pictures[at];
      const labelOf = (/** @type {string} */ name) => (sprite.animations.length > 1 ? name : sprite.key);
      return picture ? sprite.animations.map(({name}, index) => ({sprite, picture, index, label: labelOf(name)})) : [];
    });
    this.figure.ariaBusy = 'false';
    this.#lineup.show(actors);
    const [{details}] = previews;
    const overrides = details.program ? `, in place of ${details.program}` : '';
    fill(this.#summary, previews.length === 1 ? sizeFacts(details) + overrides : counted(previews.length, 'sprite'));
    const doubts = previews.flatMap((preview) => preview.details.doubts).filter(({file}) => paths.includes(file));
    // A place is better judged on the sheet, so only settings are offered here.
    const offers = doubts.map((doubt) => ({
      doubt,
      remedies: remediesFor(doubt).filter(({places, forSprite}) => !places && !forSprite),
    }));
    const later = offers.filter(({remedies}) => remedies.length === 0).length;
    fill(
      this.notes,
      offers.map(({doubt, remedies}) => remedies.length > 0 && this.#note(doubt, remedies, paths.length > 1)),
      later > 0 && h('p', 'quiet', `${counted(later, 'doubt')} will be ringed on the sheet, to mend there.`),
    );
  }

  /** @param {Diagnostic} doubt @param {Remedy[]} remedies @param {boolean} oneOfSeveral */
  #note(doubt, remedies, oneOfSeveral) {
    const buttons = remedies.map((remedy) => textButton(remedy.label, () => this.#apply(doubt, remedy), {id: ''}));
    return doubtNote(doubt, oneOfSeveral && h('strong', {}, doubt.file), h('div', 'actions', buttons));
  }
}
