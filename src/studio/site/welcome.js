import {textButton} from '../page/controls.js';
import {h} from '../page/dom.js';
import {addSheets} from '../page/intake/drop.js';
import {openArchive, openSample} from './whole_project.js';

const rawSheet = new URL('../../../docs/images/clean-before.png', import.meta.url).href;
const cleanStrip = new URL('./cleaned.png', import.meta.url).href;

/** @param {string} caption @param {string} src @param {string} alt */
const exhibit = (caption, src, alt) =>
  h('figure', {}, h('div', 'backdrop', h('img', {src, alt})), h('figcaption', 'quiet', caption));

/** @returns {import('../page/app.js').View} */
export function welcomeView() {
  const content = h(
    'div',
    {},
    h('h2', {}, 'Raw sheets in, game-ready sprites out'),
    h(
      'p',
      'lead quiet',
      'Spritekiln cuts out the frames, recovers their pixels and lines them up. Mend what it missed with a click, ' +
        'and take a strip or an atlas for your engine.',
    ),
    h(
      'div',
      'exhibits',
      exhibit('As it came', rawSheet, 'Four blurred frames on green, with borders and captions'),
      exhibit('Cleaned', cleanStrip, 'The same four frames, cut out, crisp and aligned'),
    ),
    h(
      'div',
      'dropzone',
      h('strong', {}, 'Drop your sheets here'),
      h('p', 'quiet', 'PNG, JPEG, WebP, GIF or Aseprite. Several sheets can make one character.'),
      h(
        'div',
        'actions',
        textButton('Choose sheets', () => addSheets(), {className: 'primary'}),
        textButton('Try a sample', openSample),
      ),
    ),
    h(
      'p',
      'small-print quiet',
      'Nothing is uploaded: it all runs, and is kept, in this browser. ',
      textButton('Open a project’s ZIP', openArchive, {className: 'link'}),
      ' · ',
      h('a', {href: 'licenses.txt'}, 'Licences'),
    ),
  );
  return {element: h('div', 'view welcome', content), show() {}};
}
