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
  tick: 'M4 10.5l4 4 8-9',
  play: 'M6.5 4l9 6-9 6z',
  pause: 'M7 4.5v11M13 4.5v11',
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
