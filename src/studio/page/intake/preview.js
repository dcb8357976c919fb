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
    fill(
      this.notes,
      doubts.map((doubt) => this.#note(doubt)),
    );
  }

  /** A place is better judged on the sheet, so only settings are offered here. @param {Diagnostic} doubt */
  #note(doubt) {
    const buttons = remediesFor(doubt)
      .filter(({places, forSprite}) => !places && !forSprite)
      .map((remedy) => textButton(remedy.label, () => this.#apply(doubt, remedy), {id: ''}));
    const later = h('p', 'quiet', 'It will be ringed on the sheet, to mend there.');
    return doubtNote(doubt, undefined, buttons.length > 0 ? h('div', 'actions', buttons) : later);
  }
}
