// An image that is dropped on the page: cleaned as the bake would, and added to the project if the user says so.
import {latestOnly, post, Refusal, refusal} from './api.js';
import {app, link, loadProject} from './app.js';
import {diagnosticNote, field, hintInput, iconButton, toast} from './controls.js';
import {counted, fill, h} from './dom.js';
import {icon} from './icons.js';
import {shelvedAddress} from './pictures.js';
import {Player} from './player.js';
import {StageViewer} from './stages.js';

/** @import {Preview} from '../replies.js' */

class SheetDialog {
  #viewer = new StageViewer('Stage of the new sheet');
  #player = new Player();
  #plate = h('div', 'plate backdrop', this.#player.canvas);
  #summary = h('figcaption', {className: 'quiet', role: 'status'}, 'Cleaning…');
  #notes = h('div', {className: 'notes', role: 'alert'});
  #destination = h('p', 'quiet');
  #key = h('input', {id: 'new-key', className: 'text', required: true, autocomplete: 'off', autofocus: true});
  #frames = hintInput('new-frames', 1024);
  #height = hintInput('new-height', 4096);
  #rotated = h('input', {type: 'checkbox'});
  #add = h('button', 'primary', 'Add to the project');
  #dialog = h('dialog', {ariaLabel: 'Add a sheet'});
  #latest = latestOnly();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #file;

  /**
   * @param {File} file
   * @param {() => void} onClose
   */
  constructor(file, onClose) {
    this.#file = file;
    this.#key.value = file.name.replace(/\.[^.]*$/, '');
    const close = () => this.#dialog.close();
    const form = h(
      'form',
      {},
      h(
        'header',
        {},
        h('div', {}, h('h2', {}, 'Add a sheet'), h('p', 'quiet', file.name)),
        iconButton('close', 'Close', close),
      ),
      h(
        'div',
        'pair',
        this.#viewer.element,
        h('figure', 'result', h('div', 'title', 'In the game'), this.#plate, this.#summary),
      ),
      h(
        'div',
        'row',
        field('Key', this.#key),
        field('Frames', this.#frames),
        field('Height in pixels', this.#height),
        h('label', 'check', this.#rotated, 'Turns to 24 headings'),
      ),
      this.#notes,
      h('footer', {}, this.#destination, h('button', {type: 'button', onclick: close}, 'Cancel'), this.#add),
    );
    form.oninput = ({target}) => {
      if (this.#viewer.element.contains(/** @type {Node} */ (target))) return;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#try(), 300);
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      void this.#submit();
    };
    this.#dialog.onclose = () => {
      this.#dialog.remove();
      onClose();
    };
    this.#dialog.append(form);
  }

  open() {
    document.body.appendChild(this.#dialog).showModal();
    this.#try();
  }

  /** @param {string} route */
  #send(route) {
    const hints = {
      frames: this.#frames.value || undefined,
      fh: this.#height.value || undefined,
      rotated: this.#rotated.checked,
    };
    return post(route, {...hints, key: this.#key.value, name: this.#file.name, team: app.team}, this.#file);
  }

  #try() {
    void this.#latest(this.#send('try'), (/** @type {Preview | Refusal} */ preview) => {
      if (preview instanceof Refusal) this.#refuse(preview);
      else this.#show(preview);
    });
  }

  /** @param {Refusal} reason */
  #refuse({diagnostic}) {
    fill(this.#notes, diagnosticNote(diagnostic, 'error'));
    fill(this.#destination);
    if (!this.#player.footage) fill(this.#summary);
  }

  /** @param {Preview} preview */
  #show({sprite, picture, stages, warnings, file, program}) {
    this.#viewer.show(stages);
    fill(
      this.#notes,
      warnings.map((warning) => diagnosticNote({...warning, file: '', field: ''}, 'warning')),
    );
    fill(this.#destination, `It will be saved as ${file}${program ? `, and shown in place of ${program}` : ''}.`);
    fill(this.#summary, `${counted(sprite.frames, 'frame')} of ${sprite.size.w} × ${sprite.size.h}`);
    const room = {w: this.#plate.clientWidth - 16, h: this.#plate.clientHeight - 16};
    void this.#player.autoplay(sprite, shelvedAddress(picture), room, 8);
  }

  async #submit() {
    clearTimeout(this.#timer);
    const key = this.#key.value;
    this.#add.disabled = true;
    const added = await this.#send('add').catch(refusal);
    this.#add.disabled = false;
    if (added instanceof Refusal) return this.#refuse(added);
    this.#dialog.close();
    location.hash = link('sprites', {key});
    toast(`${added.file} is in the project.`);
    await loadProject().catch(refusal);
  }
}

/** @type {File[]} The first is the one that shows. */
const waiting = [];

function showNext() {
  if (waiting.length === 0) return;
  new SheetDialog(waiting[0], () => {
    waiting.shift();
    showNext();
  }).open();
}

/** @param {FileList | null | undefined} files */
function offer(files) {
  const idle = waiting.length === 0;
  waiting.push(...(files ?? []));
  if (idle) showNext();
}

export function addSheetButton() {
  const picker = h('input', {type: 'file', multiple: true, accept: 'image/*,.ase,.aseprite'});
  picker.onchange = () => {
    offer(picker.files);
    picker.value = '';
  };
  return h(
    'button',
    {className: 'primary', title: 'Or drop an image anywhere', onclick: () => picker.click()},
    icon('plus'),
    'Add a sheet',
  );
}

export function watchForDrops() {
  const veil = document.body.appendChild(
    h('div', {className: 'veil', hidden: true}, h('p', {}, 'Drop it to clean it')),
  );
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    veil.hidden = false;
  });
  addEventListener('dragleave', (event) => (veil.hidden ||= event.relatedTarget === null));
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    veil.hidden = true;
    offer(event.dataTransfer.files);
  });
  addEventListener('paste', (event) => offer(event.clipboardData?.files));
}
