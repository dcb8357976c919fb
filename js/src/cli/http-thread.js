// Carries HTTP to and from the studio's C++, which decides who is let in and what is answered. server.js starts it.
import {Buffer} from 'node:buffer';
import http from 'node:http';
import {workerData} from 'node:worker_threads';

/** @import {Answer, Arrival, Listening, Settings} from './server.js' */

/** @type {Settings} */
const {address, port, largestBody, headers, line, bell} = workerData;
const tooLarge = 413;

/** @type {Map<number, http.ServerResponse>} */
const waiting = new Map();
let arrivals = 0;

/** @param {Listening | Arrival} message */
function tell(message) {
  line.postMessage(message);
  Atomics.add(bell, 0, 1);
  Atomics.notify(bell, 0);
}

/** The bytes that were sent, which Node has read as Latin-1. @param {string | string[] | undefined} text */
const bytesOf = (text) => (text === undefined ? undefined : Uint8Array.from(Buffer.from(String(text), 'latin1')));

/** @param {http.IncomingMessage} request @param {http.ServerResponse} response */
function receive(request, response) {
  // As the native server does. A kept connection can time out just as it is used again, and that request is lost.
  response.setHeader('Connection', 'close');
  /** @type {Buffer[]} */
  const chunks = [];
  let size = 0;
  request.on('data', (/** @type {Buffer} */ chunk) => {
    size += chunk.length;
    if (size <= largestBody) chunks.push(chunk);
  });
  request.on('end', () => {
    if (size > largestBody) return void response.writeHead(tooLarge, headers).end();
    waiting.set(++arrivals, response);
    const parts = {
      method: bytesOf(request.method),
      target: bytesOf(request.url),
      host: bytesOf(request.headers.host),
      origin: bytesOf(request.headers.origin),
      token: bytesOf(request.headers['studio-token']),
      body: Buffer.concat(chunks),
    };
    tell({number: arrivals, parts});
  });
}

line.on('message', (/** @type {Answer} */ {number, status, type, body}) => {
  waiting
    .get(number)
    ?.writeHead(status, {...headers, 'Content-Type': type, 'Content-Length': body.length})
    .end(body);
  waiting.delete(number);
});

const server = http.createServer(receive);
// Once it listens, an error is one connection's that could not be accepted.
server.on('error', (/** @type {NodeJS.ErrnoException} */ {code}) => server.listening || tell({errorCode: code}));
server.listen(port, address, () => tell({port: /** @type {import('node:net').AddressInfo} */ (server.address()).port}));
