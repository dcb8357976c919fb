import {ask, refusal} from '../page/api.js';
import {textButton} from '../page/controls.js';
import {host} from '../page/host.js';
import {downloadButton} from './download_dialog.js';
import {firstVisit, send} from './link.js';
import {welcomeView} from './welcome.js';
import {startAgain} from './whole_project.js';

let lastSource = '';

/** @param {string} url */
async function imageSource(url) {
  const picture = await ask(url).catch(refusal);
  URL.revokeObjectURL(lastSource);
  return (lastSource = picture instanceof Blob ? URL.createObjectURL(picture) : '');
}

Object.assign(
  host,
  /** @satisfies {typeof host} */ ({
    send,
    imageSource,
    title: 'Spritekiln',
    // The others show what only an edit of the manifest by hand, or `generate`, can add.
    views: ['sprites', 'findings'],
    tools: [textButton('Start again', startAgain, {id: '', className: 'plain afresh'}), downloadButton()],
    welcome: welcomeView,
  }),
);

// There is something to read while the WebAssembly comes.
void firstVisit.then(() => document.querySelector('main > .empty')?.replaceWith(welcomeView().element));
