// Takes the page's requests to the worker.
import {showBanner} from './banner.js';
import {showProgress} from './progress.js';

/** @import {Diagnostic} from '../replies.js' */
/** @import {News, Question} from './messages.js' */

const worker = new Worker(new URL('./worker/worker.js', import.meta.url), {type: 'module'});

/** @type {Map<number, (response: Response) => void>} */
const waiting = new Map();
let asked = 0;
let edition = '';
let busy = true;
/** @type {Diagnostic | undefined} */
let stopped;

/** @param {BodyInit} body @param {string} type */
const responseOf = (body, type) => new Response(body, {headers: {'content-type': type}});
/** @param {unknown} value */
const jsonResponse = (value) => responseOf(JSON.stringify(value), 'application/json');

/** @param {Diagnostic} reason */
function stop(reason) {
  stopped = reason;
  worker.terminate();
  showProgress(null);
  showBanner(reason);
  document.body.classList.add('stopped');
  for (const resolve of waiting.values()) resolve(jsonResponse({error: reason}));
  waiting.clear();
}

/** @param {string} why @returns {Diagnostic} */
const notKept = (why) => ({
  file: '',
  line: 0,
  field: '',
  cause: `this browser is not keeping your work (${why})`,
  mend: 'download the project before you close or reload the page',
});

worker.onmessage = (/** @type {MessageEvent<News>} */ {data: news}) => {
  edition = news.edition ?? edition;
  if (news.answer) {
    const {number, type, bytes} = news.answer;
    waiting.get(number)?.(responseOf(bytes, type));
    waiting.delete(number);
  }
  if (news.progress !== undefined) {
    busy = news.progress !== null;
    showProgress(news.progress);
  }
  if (news.unkept !== undefined) showBanner(news.unkept === null ? null : notKept(news.unkept));
  if (news.stopped) stop(news.stopped);
};
/** Resolves only if nothing has ever been stored. */
export const firstVisit = new Promise((resolve) =>
  worker.addEventListener('message', (/** @type {MessageEvent<News>} */ {data}) => data.firstVisit && resolve(true)),
);
worker.onerror = () =>
  stop({file: '', line: 0, field: '', cause: 'the studio could not be loaded', mend: 'reload the page'});

/** @type {import('../page/host.js').Host['send']} */
export async function send(url, body) {
  if (stopped) return jsonResponse({error: stopped});
  // A worker that is baking could not say so.
  if (url.startsWith('/api/pulse?')) return jsonResponse({edition, baking: busy});
  return new Promise((resolve) => {
    waiting.set(++asked, resolve);
    worker.postMessage(/** @satisfies {Question} */ ({number: asked, url, body}));
  });
}
