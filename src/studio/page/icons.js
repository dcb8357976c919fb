// Strokes on a grid of 20 by 20.
const paths = {
  sprites: 'M3 3h6v6H3zM11 3h6v6h-6zM3 11h6v6H3zM11 11h6v6h-6z',
  portraits: 'M10 3a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM3.5 17c.5-5.5 12.5-5.5 13 0',
  sounds: 'M3 8v4M6.5 5v10M10 2.5v15M13.5 6v8M17 8.5v3',
  maps: 'M2.5 5l5-2 5 2 5-2v12l-5 2-5-2-5 2zM7.5 3v12M12.5 5v12',
  findings: 'M10 3l7.5 13.5h-15zM10 8.5v3.5M10 14.3v.1',
  review: 'M2.5 4h6v12h-6zM11.5 10.5l2.5 2.5 4-6',
  search: 'M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l4 4',
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  close: 'M5 5l10 10M15 5L5 15',
  download: 'M10 3v10M6 9.5l4 4 4-4M4 16.5h12',
  tick: 'M4 10.5l4 4 8-9',
  play: 'M6.5 4l9 6-9 6z',
  pause: 'M7 4.5v11M13 4.5v11',
  undo: 'M7 4L3 8l4 4M3.5 8H12a4.25 4.25 0 0 1 0 8.5H9',
  redo: 'M13 4l4 4-4 4M16.5 8H8a4.25 4.25 0 0 0 0 8.5h3',
  left: 'M12 5l-5 5 5 5',
  right: 'M8 5l5 5-5 5',
  up: 'M5 12l5-5 5 5',
  down: 'M5 8l5 5 5-5',
  earlier: 'M9 6l-4 4 4 4M5 10h7M15.5 5v10',
  later: 'M11 6l4 4-4 4M15 10H8M4.5 5v10',
  bin: 'M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6l.7-10.5',
  copy: 'M7.5 7.5h9v9h-9zM4.5 12.5h-1v-9h9v1',
  flip: 'M10 2.5v15M7.5 5.5l-5 9h5zM12.5 5.5l5 9h-5z',
  turn: 'M16 3.5v4h-4M15.7 7.2A6.2 6.2 0 1 0 16 12',
  onion: 'M12.5 5a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM7.5 5a5 5 0 0 0 0 10',
  hand: 'M10 2.5v15M2.5 10h15M8 4.5l2-2 2 2M8 15.5l2 2 2-2M4.5 8l-2 2 2 2M15.5 8l2 2-2 2',
  keep: 'M16.5 3.5l-8 7.5M8.5 11c-2.5-.5-3.5 1-3.7 2.7-.1 1-.7 1.7-1.8 2.3 3.5 1.2 7 .2 6.8-3.7zM16.5 3.5l-6.7 8.8',
  erase: 'M8 16.5l-4.5-4.5L12 3.5l5 5-8 8h8M7.5 8l5 5',
  heal: 'M9 4l1.6 4.9 4.9 1.6-4.9 1.6L9 17l-1.6-4.9-4.9-1.6 4.9-1.6zM15.5 2.5v4M13.5 4.5h4',
  marks: 'M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM10 9a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
  boxes: 'M2.5 5h6v10h-6zM11.5 5h6v10h-6z',
  row: 'M2 7V5h2M16 5h2v2M18 13v2h-2M4 15H2v-2M6 8.5v3M10 8.5v3M14 8.5v3',
  pick: 'M11 5l4 4M12 6l2.5-2.5 2 2L14 8l-7.5 7.5-3 1 1-3z',
  eye: 'M2 10c4-6.5 12-6.5 16 0-4 6.5-12 6.5-16 0zM10 7.75a2.25 2.25 0 1 0 0 4.5 2.25 2.25 0 0 0 0-4.5z',
  heat: 'M10 2.5c.5 4 5 5 5 10a5 5 0 0 1-10 0c0-2 1-3 2-4 .3 1.2 1 1.7 1.5 1.7C8 7 8.5 4.5 10 2.5z',
};

/** @typedef {keyof typeof paths} IconName */

/**
 * @param {string} path
 * @param {string} viewBox
 * @param {string} className
 */
export function drawing(path, viewBox, className) {
  const space = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(space, 'svg');
  svg.setAttribute('viewBox', viewBox);
  svg.setAttribute('class', className);
  svg.ariaHidden = 'true';
  svg.appendChild(document.createElementNS(space, 'path')).setAttribute('d', path);
  return svg;
}

/** @param {IconName} name */
export const icon = (name) => drawing(paths[name], '0 0 20 20', 'icon');
