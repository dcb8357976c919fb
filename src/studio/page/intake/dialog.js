// Dropped sheets are baked as the project would bake them, and added to it if the user says so.
import {get, post, Refusal, refusal, upload} from '../api.js';
import {app} from '../app.js';
import {choice, diagnosticNote, field, iconButton, textButton, toast} from '../controls.js';
import {counted, fill, h, refill} from '../dom.js';
import {commit, inTurn} from '../edits.js';
import {put} from '../entry/places.js';
import {proposalOf} from './plan.js';
import {TrialView} from './preview.js';

/** @import {Details} from '../../replies.js' */
/** @import {Plan, Sheet} from './plan.js' */

const usualHeights = ['', '32', '48', '64', '96', '128'];
/** Milliseconds without typing, after which the sheets are tried again. */
const restAfterTyping = 300;

export class SheetDialog {
  /** @type {Sheet[]} */
  #sheets = [];
  /** @type {Plan['kind'] | undefined} Until the user chooses, it follows the files. */
  #chosenKind;
  /** @type {WeakSet<object>} The inputs and sheets that the user has named. */
  #named = new WeakSet();
  #trial = new TrialView((doubt, {fields}) => {
    const sheet = this.#sheets.find(({upload: {path}}) => path === doubt.file);
    if (sheet) put(sheet.hints, fields(sheet.hints));
    void this.#try();
  });
  #kinds = h('div');
  #key = h('input', {id: 'new-key', className: 'text', autocomplete: 'off', spellcheck: false});
  #keyField = field('Character', this.#key);
  #height = h('input', {
    id: 'new-height',
    type: 'number',
    className: 'text',
    min: '1',
    max: '4096',
    placeholder: 'Other',
  });
  #heights = h('div');
  #rotated = h('input', {type: 'checkbox'});
  #size = h('div', 'size');
  #list = h('div', 'sheet-list');
  #leftOut = h('div', {className: 'notes', role: 'alert'});
  #destination = h('p', 'quiet');
  #add = h('button', {className: 'primary', autofocus: true}, 'Add to the project');
  #dialog = h('dialog', {ariaLabel: 'Add sheets'});
  #work = Promise.resolve();
  #tries = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #host;

  /**
   * @param {Details | undefined} open The sprite that is open, which the sheets may join.
   * @param {boolean} join
   * @param {() => void} onClose
   */
  constructor(open, join, onClose) {
    this.#host = open?.sprite.source === 'sheet' && !open.entry?.keys ? open.sprite.key : undefined;
    if (join && this.#host) this.#chosenKind = 'join';
    const close = () => this.#dialog.close();
    this.#size.append(
      h(
        'div',
        'field',
        h('div', 'caption', h('label', {htmlFor: 'new-height'}, 'Height in pixels')),
        h('div', 'heights', this.#heights, this.#height),
      ),
      h('label', 'check', this.#rotated, 'Seen from above: turn it to 24 headings'),
    );
    const form = h(
      'form',
      {},
      h('header', {}, h('h2', {}, 'Add sheets'), this.#kinds, iconButton('close', 'Close', close)),
      this.#trial.figure,
      h('div', 'columns', h('div', 'controls', this.#keyField, this.#size), this.#list),
      this.#leftOut,
      this.#trial.notes,
      h('footer', {}, this.#destination, textButton('Cancel', close), this.#add),
    );
    form.oninput = ({target}) => {
      if (target) this.#named.add(target);
      if (target === this.#height) this.#showHeights();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#try(), restAfterTyping);
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      void this.#submit();
    };
    this.#dialog.onclose = () => {
      clearTimeout(this.#timer);
      this.#dialog.remove();
      onClose();
    };
    this.#dialog.append(form);
    this.#showHeights();
    document.body.appendChild(this.#dialog).showModal();
  }

  /** @param {File[]} files */
  add(files) {
    this.#trial.wait();
    this.#work = this.#work.then(() => this.#receive(files));
    return this.#try();
  }

  /** @param {File[]} files */
  async #receive(files) {
    /** @type {import('../../replies.js').Diagnostic | undefined} */
    let refused;
    for (const file of files.toSorted((one, other) => one.name.localeCompare(other.name, 'en', {numeric: true}))) {
      const held = await upload(file, {avoid: this.#sheets.map((sheet) => sheet.upload.path)}).catch(refusal);
      if (held instanceof Refusal) {
        refused = held.diagnostic;
        this.#leftOut.append(diagnosticNote(refused, 'error'));
      } else {
        this.#sheets.push({file, upload: held, action: '', key: file.name.replace(/\.[^.]*$/, ''), hints: {}});
      }
    }
    if (refused && this.#sheets.length === 0) {
      toast(refused);
      return this.#dialog.close();
    }
    const names = await get('names', {file: this.#sheets.map(({file}) => file.name)}).catch(refusal);
    if (names instanceof Refusal) return this.#trial.refuse(names.diagnostic);
    this.#sheets.forEach((sheet, at) => this.#named.has(sheet) || (sheet.action = this.#actionOf(names.actions[at])));
    if (!this.#named.has(this.#key)) this.#key.value = names.character || 'character';
    this.#showSheets();
  }

  /** A lone file shares its start with no other, but may with the sprite that it joins. @param {string} action */
  #actionOf(action) {
    const rest = this.#host && action.startsWith(this.#host) ? action.slice(this.#host.length) : '';
    return rest.match(/^[-_. ](.+)/)?.[1] ?? action;
  }

  get #kind() {
    return this.#chosenKind ?? (this.#sheets.length > 1 ? 'character' : 'sprites');
  }

  /** @returns {Plan} */
  get #plan() {
    const kind = this.#kind;
    const key = kind === 'join' ? (this.#host ?? '') : this.#key.value;
    const height = this.#height.value === '' ? undefined : this.#height.valueAsNumber;
    return {kind, key, sheets: this.#sheets, height, rotated: this.#rotated.checked};
  }

  #showHeights() {
    const unsized = ['height', 'fit', 'fw', 'fh'].some((name) => name in app.project.defaults) ? 'Default' : 'As drawn';
    const options = usualHeights.map((value) => ({value, label: value || unsized}));
    fill(
      this.#heights,
      choice('Usual heights', options, this.#height.value, (value) => (this.#height.value = value)),
    );
  }

  #showSheets() {
    const kind = this.#kind;
    const kinds = [
      {value: 'character', label: this.#sheets.length > 1 ? 'One character' : 'A character'},
      {value: 'sprites', label: this.#sheets.length > 1 ? 'Separate sprites' : 'A sprite'},
      ...(this.#host ? [{value: 'join', label: `Join ${this.#host}`}] : []),
    ];
    refill(this.#kinds, [kinds, kind], () =>
      choice('The sheets become', kinds, kind, (value) => {
        this.#chosenKind = /** @type {Plan['kind']} */ (value);
        this.#showSheets();
      }),
    );
    this.#keyField.hidden = kind !== 'character';
    this.#size.hidden = kind === 'join';
    const noun = kind === 'sprites' ? 'Key' : 'Animation';
    fill(
      this.#list,
      h('div', 'caption', noun),
      this.#sheets.map((sheet) => this.#sheetRow(sheet, noun)),
    );
    const [first, ...others] = this.#sheets;
    const where = others.length > 0 ? 'in sheets/' : `as ${first.upload.path}`;
    fill(this.#destination, `${counted(this.#sheets.length, 'sheet')} will be saved unchanged ${where}.`);
  }

  /** @param {Sheet} sheet @param {string} noun */
  #sheetRow(sheet, noun) {
    const name = noun === 'Key' ? 'key' : 'action';
    const input = h('input', {
      className: 'text',
      value: sheet[name],
      ariaLabel: `${noun} for ${sheet.file.name}`,
      spellcheck: false,
    });
    input.oninput = () => {
      sheet[name] = input.value;
      this.#named.add(sheet);
    };
    const leaveOut = iconButton('close', `Leave out ${sheet.file.name}`, () => {
      this.#chosenKind = this.#kind;
      this.#sheets = this.#sheets.filter((each) => each !== sheet);
      this.#showSheets();
      void this.#try();
    });
    return h('div', 'sheet-row', input, h('span', 'quiet', sheet.file.name), this.#sheets.length > 1 && leaveOut);
  }

  /** One at a time, and only the last of those that wait. */
  #try() {
    const turn = ++this.#tries;
    this.#trial.wait();
    const attempt = async () => {
      if (turn !== this.#tries || !this.#dialog.open) return;
      const proposal = await proposalOf(this.#plan);
      const query = {revision: app.project.revision, team: app.team, key: proposal.sprites.map(({key}) => key)};
      const previews = await post('try', query, JSON.stringify(proposal));
      if (turn === this.#tries)
        await this.#trial.show(
          previews,
          this.#sheets.map((sheet) => sheet.upload.path),
        );
    };
    return (this.#work = this.#work.then(attempt).catch((error) => this.#trial.refuse(refusal(error).diagnostic)));
  }

  async #submit() {
    clearTimeout(this.#timer);
    this.#add.disabled = true;
    await this.#work;
    await inTurn(async () => {
      const plan = this.#plan;
      try {
        const proposal = await proposalOf(plan);
        const [{key}] = proposal.sprites;
        const keys = {
          from: plan.kind === 'join' ? key : '',
          to: key,
          query: {mode: plan.kind === 'sprites' ? 'sheet' : 'line-up'},
        };
        await commit(`add ${counted(plan.sheets.length, 'sheet')}`, app.project.revision, proposal, keys);
        this.#dialog.close();
      } catch (error) {
        this.#trial.refuse(refusal(error).diagnostic);
      }
    });
    this.#add.disabled = false;
  }
}
