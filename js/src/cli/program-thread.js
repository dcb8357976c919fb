// Runs one program for programs.js, and lets only a few pieces of its output wait to be read.
import {spawn} from 'node:child_process';
import {workerData} from 'node:worker_threads';

const mostWaiting = 32;
const mostComplaints = 64 << 10;

const {words, line, bell} = /** @type {import('./programs.js').Settings} */ (workerData);

/** @param {import('./programs.js').News} news */
function tell(news) {
  line.postMessage(news);
  Atomics.add(bell, 0, 1);
  Atomics.notify(bell, 0);
}

const child = spawn(words[0], words.slice(1), {stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true});
let waiting = 0;
let complaints = '';
child.on('spawn', () => tell({started: true}));
child.on('error', (/** @type {NodeJS.ErrnoException} */ {code}) => tell({errorCode: code ?? 'EIO'}));
child.on('close', (status) => tell({ending: {status: status ?? -1, complaints}}));
child.stderr.setEncoding('utf8').on('data', (text) => (complaints = (complaints + text).slice(0, mostComplaints)));
child.stdout.on('data', (piece) => {
  tell({piece});
  if (++waiting >= mostWaiting) child.stdout.pause();
});
line.on('message', (word) => {
  if (word === 'stop') {
    child.kill('SIGKILL');
    child.stdout.destroy();
  } else if (--waiting < mostWaiting) {
    child.stdout.resume();
  }
});
