import {get, latestOnly, Refusal} from '../api.js';
import {held, link, remember} from '../app.js';
import {choice, emptyState, field, menu} from '../controls.js';
import {clamp, counted, fill, h, place, refill} from '../dom.js';
import {backdropChoice} from '../look.js';
import {bakedAddress, zoomToFit} from '../pictures.js';
import {listing} from './listing.js';

/** @import {Recipe, Species} from '../../replies.js' */

const clanSize = 12;
const inAddress = ['id', 'rank', 'scars', 'variance'];
const ranks = [
  {value: '', label: 'Regular'},
  {value: 'champion', label: 'Champion'},
];

/** @param {number} degrees */
const signed = (degrees) => `${degrees > 0 ? '+' : ''}${+degrees.toFixed(1)}°`.replace('-', '−');

/** @param {Recipe} recipe */
const recipeRows = ({hue, saturation, lightness, scars}) =>
  Object.entries({
    Hue: signed(hue),
    Saturation: `× ${saturation.toFixed(2)}`,
    Lightness: `× ${lightness.toFixed(2)}`,
    Scars: scars.map(({kind}) => kind).join(', ') || 'none',
  }).flatMap(([name, value]) => [h('dt', {}, name), h('dd', {}, value)]);

/** As a POSIX shell takes it. @param {string} word */
const quoted = (word) => (/^[\w.:@/+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/**
 * To run in the project's folder. It leaves out what the command takes by default.
 * @param {{species: string, id?: string, champion: boolean, variance: string, scars: number}} unit
 */
function commandFor({species, id = '', champion, variance, scars}) {
  const option = (/** @type {string} */ name, /** @type {string} */ value) =>
    `--${name}${value.startsWith('-') ? '=' : ' '}${quoted(value)}`;
  const traits = [
    champion && '--champion',
    Number(variance) > 0 && `--variance ${Number(variance) / 100}`,
    scars > 0 && `--scars ${scars}`,
  ];
  const words = ['spritekiln portrait .', option('species', species), option('id', id), ...traits, '-o face.png'];
  return words.filter(Boolean).join(' ');
}

/**
 * An image that takes the largest crisp zoom for which its holder has room.
 * @param {Partial<HTMLImageElement>} properties
 */
function fitted(properties) {
  const image = h('img', properties);
  image.onload = () => {
    const size = {w: image.naturalWidth, h: image.naturalHeight};
    const {clientWidth = 0, clientHeight = 0} = image.parentElement ?? {};
    const zoom = zoomToFit(size, {w: clientWidth - 4, h: clientHeight - 4}, 8);
    place(image, size, zoom);
    image.classList.toggle('pixels', zoom >= 1);
  };
  return image;
}

/** @param {string} src @param {string} alt */
const portrait = (src, alt) => h('div', 'face backdrop', fitted({src, alt}));

export function portraitsView() {
  /** @type {Species} */
  let species;
  const {id: typed = 'recruit', rank: ranked = '', scars: scarred = '0', variance: strayed = '0'} = held(...inAddress);
  let champion = Boolean(ranked);
  const latest = latestOnly();
  const id = h('input', {id: 'unit', className: 'text', value: typed, autocomplete: 'off', spellcheck: false});
  const scars = h('input', {id: 'scars', type: 'number', className: 'text', min: '0', max: '64', value: scarred});
  const variance = h('input', {id: 'variance', type: 'range', min: '0', max: '100', step: '5', value: strayed});
  const share = h('span', 'readout');
  const picker = h('div');
  const face = fitted({});
  const icons = h('div', 'icons backdrop');
  const recipe = h('dl');
  const line = h('pre', {className: 'command', tabIndex: 0, ariaLabel: 'The command that makes this face'});
  const clan = h('div', 'faces');
  const accents = h('section');
  const rank = choice('Rank', ranks, ranked, (value) => (champion = Boolean(value)));
  const controls = h(
    'div',
    'controls',
    picker,
    field('Unit id', id),
    h('div', 'row', rank, field('Scars', scars)),
    field('Variance', variance, share),
  );
  const layout = h(
    'div',
    'species-layout',
    h('aside', 'card', h('div', 'face backdrop', face), icons, controls, recipe),
    h(
      'div',
      {},
      line,
      h(
        'section',
        {},
        h(
          'header',
          {},
          h(
            'div',
            {},
            h('h2', {}, 'A clan'),
            h('p', 'quiet', 'Regulars stray only a little, so that they read as one species.'),
          ),
          backdropChoice(),
        ),
        clan,
      ),
      accents,
    ),
  );

  function draw() {
    const common = {species: species.key, variance: variance.value, scars: clamp(parseInt(scars.value) || 0, 0, 64)};
    const unit = {...common, id: id.value || undefined, champion};
    share.textContent = (variance.valueAsNumber / 100).toFixed(2);
    line.hidden = !id.value;
    line.textContent = commandFor(unit);
    Object.assign(face, {src: bakedAddress('face', unit), alt: `The face of ${id.value}`});
    fill(
      icons,
      [48, 24, 16].map((size) =>
        h('img', {src: bakedAddress('face', {...unit, size}), alt: `At ${size} pixels`, className: 'pixels'}),
      ),
    );
    void latest(get('recipe', unit), (found) => fill(recipe, !(found instanceof Refusal) && recipeRows(found)));
    const members = Array.from({length: clanSize}, (_, index) => `${id.value || species.key}-${index + 1}`);
    refill(clan, [members, bakedAddress('face', common)], () =>
      members.map((member) =>
        h('figure', {}, portrait(bakedAddress('face', {...common, id: member}), ''), h('figcaption', 'quiet', member)),
      ),
    );
  }

  function accentTable() {
    const {key, families, tones} = species;
    const table = h(
      'div',
      'faces accents',
      families.map((hue) => h('span', 'quiet', signed(hue))),
      Array.from({length: families.length * tones}, (_, accent) =>
        portrait(bakedAddress('face', {species: key, accent}), `Accent ${accent + 1}`),
      ),
    );
    table.style.setProperty('--columns', String(families.length));
    return [
      h(
        'header',
        {},
        h(
          'div',
          {},
          h('h2', {}, counted(families.length * tones, 'champion accent')),
          h('p', 'quiet', 'A champion’s id picks a hue and a tone that no regular can have.'),
        ),
      ),
      table,
    ];
  }

  id.oninput =
    scars.oninput =
    variance.oninput =
    rank.onchange =
      () => {
        remember({id: id.value, rank: champion && 'champion', scars: scars.value, variance: variance.value});
        draw();
      };
  return listing('species', (element, /** @type {Species[]} */ all, query) => {
    refill(element, all.length > 0, () =>
      all.length > 0
        ? layout
        : emptyState(
            'No species yet',
            'One base portrait gives every unit a face of its own. Add one to the manifest:',
            h('code', {}, '"species": [{"key": "orc", "file": "portraits/orc.png"}]'),
          ),
    );
    if (all.length === 0) return;
    species = all.find(({key}) => key === query.get('key')) ?? all[0];
    refill(picker, [all, species], () =>
      field(
        'Species',
        menu(
          'species',
          all.map(({key}) => [key, key]),
          species.key,
          (key) => (location.hash = link('portraits', {...held(...inAddress), key})),
        ),
      ),
    );
    refill(accents, bakedAddress('face', {species: species.key}), accentTable);
    draw();
  });
}
