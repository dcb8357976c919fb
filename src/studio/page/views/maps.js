import {emptyState} from '../controls.js';
import {counted, h, refill} from '../dom.js';
import {bakedAddress} from '../pictures.js';
import {inBatches, listing} from './listing.js';
import {terrainsView} from './terrains.js';

/** @import {TileMap} from '../../replies.js' */

/** @param {TileMap} map @param {string} src */
function card({key, size, tile, objects}, src) {
  const image = h('img', {
    src,
    alt: `The map ${key}`,
    loading: 'lazy',
    width: size.w * tile.w,
    height: size.h * tile.h,
  });
  const pins = objects
    .filter(({type}) => type === 'spawn')
    .map(({symbol, x, y}) => {
      const pin = h('span', {className: 'pin', title: `Spawn at ${x}, ${y}`}, symbol);
      Object.assign(pin.style, {left: `${(100 * (x + 0.5)) / size.w}%`, top: `${(100 * (y + 0.5)) / size.h}%`});
      return pin;
    });
  const types = [...new Set(objects.map(({type}) => type))];
  const facts = [
    `${size.w} × ${size.h} tiles`,
    ...types.map((name) => counted(objects.filter(({type}) => type === name).length, name)),
  ];
  const chart = h('div', 'chart', image, pins);
  const enlarge = h('button', {id: `map-${encodeURIComponent(key)}`, ariaPressed: 'false'}, 'Enlarge');
  const figure = h(
    'figure',
    'map card',
    h(
      'figcaption',
      {},
      h(
        'div',
        {},
        h('h2', {}, key),
        h(
          'div',
          'facts quiet',
          facts.map((fact) => h('span', {}, fact)),
        ),
      ),
      enlarge,
    ),
    h('div', {className: 'window', tabIndex: 0, role: 'group', ariaLabel: key}, chart),
  );
  chart.style.setProperty('--enlarged', `${2 * image.width}px`);
  chart.style.setProperty('--aspect', String(image.width / image.height));
  enlarge.onclick = () => {
    enlarge.ariaPressed = String(figure.classList.toggle('enlarged'));
    figure.scrollIntoView({block: 'nearest'});
  };
  return figure;
}

const mapCards = () =>
  listing('maps', (element, /** @type {TileMap[]} */ maps) => {
    const sources = new Map(maps.map(({key}) => [key, bakedAddress('map', {key})]));
    refill(element, [...sources.values()], () =>
      maps.length > 0
        ? inBatches('cards', maps, (map) => card(map, sources.get(map.key) ?? ''))
        : emptyState('No maps yet', 'Add one to the manifest:', h('code', {}, '"maps": [{"key": "isles", "seed": 7}]')),
    );
  });

/** @returns {import('../app.js').View} */
export function mapsView() {
  const parts = [mapCards(), terrainsView()];
  parts[0].element.className = 'charts';
  return {
    element: h('div', 'view page maps', parts[0].element, parts[1].element),
    show: (query) => parts.forEach((part) => part.show(query)),
  };
}
