// What a visitor takes away: a strip, an atlas or the project.
import {get, post, refusal, Refusal} from '../page/api.js';
import {app} from '../page/app.js';
import {diagnosticNote, field, iconButton, menu, textButton} from '../page/controls.js';
import {counted, fill, h} from '../page/dom.js';
import {icon} from '../page/icons.js';
import {saveFile} from './save_file.js';
import {StripSection} from './strip_section.js';
import {openArchive, startAgain} from './whole_project.js';

/** @import {Child} from '../page/dom.js' */

/** @type {Record<string, string>} For the names that `bake --format` takes. */
const engineNames = {
  phaser: 'Phaser',
  pixi: 'PixiJS',
  aseprite: 'Aseprite JSON',
  libgdx: 'libGDX',
  godot: 'Godot 4',
  love: 'LÖVE',
  tiled: 'Tiled',
  ts: 'TypeScript',
  cpp: 'C++',
};

let format = '';

/** @param {string} title @param {Child[]} about @param {HTMLElement} content */
const section = (title, about, content) =>
  h('section', {ariaLabel: title}, h('div', {}, h('h3', {}, title), h('p', 'quiet', about)), content);

/**
 * A button that is off while it works, and whose refusal goes into `notes`.
 * @param {string} label @param {HTMLElement} notes @param {() => Promise<void>} work
 */
function workButton(label, notes, work) {
  const button = textButton(label, async () => {
    button.disabled = true;
    fill(notes);
    const refused = await work().catch(refusal);
    if (refused instanceof Refusal) fill(notes, diagnosticNote(refused.diagnostic, 'error'));
    button.disabled = false;
  });
  return button;
}

/** @param {string[]} formats */
function atlasSection(formats) {
  /** @type {[string, string][]} */
  const engines = formats.map((name) => [name, engineNames[name] ?? name]);
  const engine = menu('engine', [['', 'Any: plain atlas.json'], ...engines], format, (value) => (format = value));
  const notes = h('div', {className: 'notes', role: 'status'});
  const save = workButton('Download the atlas', notes, async () => {
    const chosen = format;
    /** @type {import('../replies.js').Diagnostic[]} */
    const warnings = await post('bake', {format: chosen || undefined});
    saveFile(await get('atlas'), chosen ? `atlas-${chosen}.zip` : 'atlas.zip');
    // The sheets' own are among the findings already.
    const [ofFormat, ofArt] = [true, false].map((wanted) =>
      warnings.filter((warning) => warning.field.startsWith('--format') === wanted),
    );
    fill(
      notes,
      ofFormat.map((warning) => diagnosticNote({...warning, field: ''}, 'warning')),
      ofArt.length > 0 && h('p', 'quiet', `It was baked with ${counted(ofArt.length, 'warning')}: see Findings.`),
    );
  });
  return section(
    'Atlas',
    ['Every sprite, packed, with its pivots and timing.'],
    h('div', 'controls', h('div', 'last-row', h('div', 'row', field('Engine', engine)), save), notes),
  );
}

function projectSection() {
  const notes = h('div', {className: 'notes', role: 'status'});
  const save = workButton('Download the project', notes, async () => saveFile(await get('archive'), 'my-game.zip'));
  const command = h('code', 'tag', 'spritekiln bake my-game -o assets');
  return section(
    'Project',
    ['Your sheets and mends, to keep or to build on.'],
    h('div', 'controls', h('div', 'last-row', h('p', 'quiet', command, ' makes the same atlas.'), save), notes),
  );
}

async function showDownloads() {
  const formats = await get('formats').catch(refusal);
  if (formats instanceof Refusal || document.querySelector('dialog')) return;
  const dialog = h('dialog', {className: 'downloads', ariaLabel: 'Download', onclose: () => dialog.remove()});
  const close = () => dialog.close();
  const leaveFor = (/** @type {() => unknown} */ act) => () => {
    close();
    act();
  };
  dialog.append(
    h('header', {}, h('h2', {}, 'Download'), iconButton('close', 'Close', close)),
    section('Strip', ['One animation as a PNG, with its frames side by side.'], new StripSection().element),
    atlasSection(formats),
    projectSection(),
    h(
      'footer',
      {},
      h('p', 'quiet', 'Your work is kept only in this browser.'),
      textButton('Open a project…', leaveFor(openArchive), {className: 'plain'}),
      textButton('Start again', leaveFor(startAgain), {className: 'plain danger'}),
    ),
  );
  document.body.appendChild(dialog).showModal();
}

export function downloadButton() {
  const button = h(
    'button',
    {className: 'download', ariaLabel: 'Download', disabled: true, onclick: showDownloads},
    icon('download'),
    h('span', {}, 'Download'),
  );
  app.events.addEventListener('change', () => (button.disabled = !app.project.counts.sprites && !app.project.fault));
  return button;
}
