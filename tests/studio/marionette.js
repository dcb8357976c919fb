// Drives Debian's Firefox over Marionette, which is built into it: each message is its length, a colon and JSON.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import process from 'node:process';

import {needProgram, tempDir, writeFiles} from '../support/tools.js';
import {eventually} from './studio.js';

const firefox = needProgram('firefox-esr');

/** Any free port, and no name lookups, so that it reaches nothing but loopback. */
const preferences = {'marionette.port': 0, 'network.dns.disabled': true, 'network.proxy.type': 0};

/** Starts Firefox until the test `t` ends, and gives a function that sends it a command of WebDriver's. */
export async function launchFirefox(t, morePreferences = {}) {
  const profile = tempDir();
  const lines = Object.entries({...preferences, ...morePreferences}).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFiles(profile, {'user.js': lines.join('')});
  const options = ['--headless', '--marionette', '--no-remote', '--profile', profile];
  const child = spawn(firefox, options, {stdio: 'ignore', env: {...process.env, HOME: profile}});
  const ended = once(child, 'exit');
  t.after(() => {
    child.kill();
    return ended;
  });
  const port = await eventually(() => {
    const written = Number(fs.readFileSync(path.join(profile, 'MarionetteActivePort'), 'utf8'));
    if (!written) throw new Error('Firefox has not opened its port');
    return written;
  });

  const socket = net.connect(port, '127.0.0.1');
  const waiting = new Map();
  let unread = Buffer.alloc(0);
  socket.on('data', (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let colon; (colon = unread.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) return;
      const message = JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
      // The first is a greeting.
      if (Array.isArray(message)) waiting.get(message[1])(message[2], message[3]);
    }
  });
  socket.on('error', (error) => waiting.forEach((answer) => answer(error)));

  const send = (name, parameters = {}) =>
    new Promise((resolve, reject) => {
      const id = waiting.size;
      waiting.set(id, (error, result) =>
        error ? reject(new Error(`${name}: ${error.message}`)) : resolve(result?.value),
      );
      const text = JSON.stringify([0, id, `WebDriver:${name}`, parameters]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
    });
  await send('NewSession', {timeouts: {implicit: 30_000}});
  return send;
}
