// The two ways in which Vite brings an app to a browser.
import assert from 'node:assert/strict';
import path from 'node:path';
import process from 'node:process';

import {serve} from '../support/browser.js';
import {needPackage, run} from '../support/tools.js';

const vite = path.join(needPackage('vite'), 'bin/vite.js');

export const viteBuild = (root) => run(process.execPath, [vite, 'build'], {cwd: root});

/** Each gives the address of the app in `root`. */
export const hosts = {
  built(t, root) {
    const {status, stderr} = viteBuild(root);
    // Rollup remarks on this in every React library, unless Vite's React plugin is there to silence it.
    assert.deepEqual([status, stderr.replace(/.*"use client".*\n/, '')], [0, '']);
    return serve(t, {'/': path.join(root, 'dist')});
  },
  async 'in development'(t, root) {
    const server = await (
      await import('vite')
    ).createServer({root, logLevel: 'warn', server: {host: '127.0.0.1', port: 0}});
    t.after(() => server.close());
    return (await server.listen()).resolvedUrls.local[0];
  },
};
