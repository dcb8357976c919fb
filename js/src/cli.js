#!/usr/bin/env node
// `npx spritekiln`: the command of src/cli, built to WebAssembly.
import process from 'node:process';

import {mendStreams, mendWindowsPaths, sleep} from './cli/host.js';
import {Programs} from './cli/programs.js';
import {Server} from './cli/server.js';
import {portableArguments} from './cli/windows-paths.js';

// By URL, because the compiler's output has no types to check.
const {default: load} = await import(new URL('./command-code.js', import.meta.url).href);

/** @typedef {{ENV: object, FS: import('./cli/host.js').FileSystem, callMain: (args: string[]) => number}} Command */

/** @type {Command} */
const command = await load({
  sleep,
  programs: new Programs(),
  server: new Server(),
  preRun: [(/** @type {Command} */ {ENV}) => Object.assign(ENV, process.env)],
});
const onWindows = process.platform === 'win32';
const args = process.argv.slice(2);
mendStreams(command.FS);
if (onWindows) mendWindowsPaths(command.FS);
process.exitCode = command.callMain(onWindows ? portableArguments(args) : args);
