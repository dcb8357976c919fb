import assert from 'node:assert/strict';
import {once} from 'node:events';
import fs from 'node:fs/promises';
import http from 'node:http';
import path from 'node:path';

import {needPackage, needProgram} from './tools.js';

const executablePath = needProgram('chromium');
needPackage('playwright-core');
const {chromium} = await import('playwright-core');

const mediaTypes = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * Serves folders on loopback until the test `t` ends, and gives the address. `folders` goes from the start of a URL's
 * path, such as '/' or '/assets/', to a folder; the longest that matches is used.
 */
export async function serve(t, folders) {
  const starts = Object.keys(folders).sort((a, b) => b.length - a.length);
  const server = http.createServer(async (request, response) => {
    try {
      const name = path.posix.normalize(decodeURIComponent(request.url.split('?')[0])).replace(/\/$/, '/index.html');
      const start = starts.find((each) => name.startsWith(each));
      const body = await fs.readFile(path.join(folders[start], name.slice(start.length)));
      // A bundler puts a hash in the name of each of its assets, so that hosts can let them be kept.
      const kept = /\/assets\/.*-[\w-]{8}\.\w+$/.test(name) && {'cache-control': 'max-age=31536000, immutable'};
      const type = mediaTypes[path.extname(name)] ?? 'application/octet-stream';
      response.writeHead(200, {'content-type': type, ...kept}).end(body);
    } catch {
      // Browsers ask for an icon unbidden.
      response.writeHead(request.url === '/favicon.ico' ? 204 : 404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

function launchOptions(webGl) {
  const graphics = webGl ? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] : ['--disable-gpu'];
  return {executablePath, args: [...graphics, '--disable-quic', '--disable-sync']};
}

/** Headless, with nothing that calls home. WebGL is in software, which slows every page. The caller closes it. */
export const launchBrowser = ({webGl = true} = {}) => chromium.launch(launchOptions(webGl));

/** The same, but its pages share a profile in `folder`, so that what one stores is on a disk for the next. */
export const launchWithProfile = (folder) => chromium.launchPersistentContext(folder, launchOptions(true));

/** Gives what `use` makes of a page at `url`. Fails if the page throws, or logs an error or a warning. */
export async function withPage(browser, url, use) {
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    // The driver remarks on the cost of reading pixels back.
    const driverHint = /GL Driver Message \(OpenGL, Performance/.test(message.text());
    if (['error', 'warning'].includes(message.type()) && !driverHint) faults.push(message.text());
  });
  try {
    await page.goto(url);
    return await use(page);
  } finally {
    await page.close();
    // These are the likelier cause of any other failure, so they take its place.
    assert.deepEqual(faults, []);
  }
}
