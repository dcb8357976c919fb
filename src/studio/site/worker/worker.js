// Takes the place of the studio's server. It does one job at a time, and stores each write before it answers.
import {Engine} from './engine.js';
import {Fault} from './fault.js';
import {Keeper} from './keeper.js';
import {answer} from './routes.js';
import {Store} from './store.js';

/** @import {Answer, News, Question} from '../messages.js' */

/** Milliseconds, in which the page fetches the pictures of an edit. */
const afterAnEdit = 500;
const mostMebibytes = 512;
/** Sites under different paths of one host each have their own project. */
const storeName = `spritekiln ${new URL('..', location.href).pathname}`;

/** @param {News} news @param {Transferable[]} transfer */
const tell = (news, transfer = []) => postMessage(news, {transfer});

/** @type {Engine} */
let engine;
/** @type {Keeper} */
let keeper;
let queue = Promise.resolve();
let jobs = 0;
let edition = '';
/** @type {ReturnType<typeof setTimeout> | undefined} */
let finishing;
/** @type {Set<string>} By the job that is running. */
const cleaned = new Set();

/** The C++ cannot go on from an exception, which has cut it short. @param {unknown} error */
function stop(error) {
  const mend = 'reload the page, which brings back your last saved mend';
  tell({stopped: (error instanceof Fault ? error : new Fault(`the studio has stopped (${error})`, mend)).diagnostic});
  return new Promise(() => {});
}

/** @param {() => unknown} job */
function inTurn(job) {
  ++jobs;
  queue = queue
    .then(job)
    .then(() => {
      cleaned.clear();
      tellEdition();
      if (--jobs === 0) tell({progress: null});
    })
    .catch(stop);
}

function tellEdition() {
  const before = edition;
  ({edition} = engine.ask('pulse'));
  if (edition !== before) tell({edition});
}

/** @param {string} path */
function onCleaning(path) {
  const place = cleaned.add(path).size > 1 ? ` sheet ${cleaned.size},` : '';
  tell({progress: {label: `Cleaning${place} ${path.replace(/^.*\//, '')}…`}});
}

async function start() {
  const store = Store.open(storeName);
  // The keeper reports a store that fails.
  store
    .then((opened) => opened.isUnused())
    .then(
      (unused) => unused && tell({firstVisit: true}),
      () => {},
    );
  engine = await Engine.load({
    onFetching: (share) => tell({progress: {label: 'Loading the studio…', share}}),
    onCleaning,
  });
  keeper = new Keeper(storeName, store, engine.project, {
    onSavedElsewhere: () => inTurn(followOtherTabs),
    onUnkept: (unkept) => tell({unkept}),
  });
  await keeper.pull();
  tell({progress: {label: 'Opening your work…'}});
  engine.catchUp();
}

async function followOtherTabs() {
  if (await keeper.pull()) engine.catchUp();
}

/** @param {string} url @param {Blob | string} body */
async function bytesOf(url, body) {
  const name = new URLSearchParams(url.split('?')[1]).get('name') ?? '';
  const blob = new Blob([body]);
  if (blob.size > mostMebibytes * 2 ** 20)
    throw new Fault(`it is past the limit of ${mostMebibytes} MiB`, 'make it smaller', name);
  const buffer = await blob.arrayBuffer().catch(() => undefined);
  if (!buffer) throw new Fault('the browser cannot read it', 'choose files, and not a folder', name);
  return new Uint8Array(buffer);
}

/** @param {string} url @param {Blob | string} body */
async function write(url, body) {
  tell({progress: {label: 'Baking…'}});
  const bytes = await bytesOf(url, body);
  await followOtherTabs();
  const reply = await answer(engine, url, bytes);
  clearTimeout(finishing);
  finishing = setTimeout(() => inTurn(() => engine.finishEdits()), afterAnEdit);
  if (await keeper.push()) return reply;
  await followOtherTabs();
  throw new Fault('another tab changed the project meanwhile', 'look at it as it is now, and try again');
}

/** @param {unknown} error @returns {Answer} */
function refusalOf(error) {
  if (!(error instanceof Fault)) throw error;
  return {type: 'application/json', bytes: new TextEncoder().encode(JSON.stringify({error: error.diagnostic}))};
}

inTurn(start);
addEventListener('message', (/** @type {MessageEvent<Question>} */ {data: {number, url, body}}) =>
  inTurn(async () => {
    const reply = await (body === undefined ? answer(engine, url) : write(url, body)).catch(refusalOf);
    tellEdition();
    tell({answer: {number, ...reply}}, [reply.bytes.buffer]);
  }),
);
