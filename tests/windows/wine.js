// The unpacked Windows package, under a Wine of this test's own.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import path from 'node:path';
import process from 'node:process';
import readline from 'node:readline';

import {needProgram, run, sourceDir, tempDir} from '../support/tools.js';

const [wine, wineserver, unzip, compiler] = ['wine', 'wineserver', 'unzip', 'x86_64-w64-mingw32-g++-posix'].map(needProgram);

export const unpacked = tempDir();
export const exe = path.join(unpacked, 'spritekiln.exe');
export const env = {
  PATH: process.env.PATH,
  HOME: tempDir(),
  LANG: 'C.UTF-8',
  WINEPREFIX: tempDir(),
  WINEDEBUG: '-all',
  // No offers to install .NET or Gecko, and no browser of this machine's.
  WINEDLLOVERRIDES: 'mscoree=;mshtml=;winebrowser.exe=;winemenubuilder.exe=',
};
export const bystander = path.join(tempDir(), 'bystander.exe');

function mustRun(program, args, options) {
  const {status, stderr} = run(program, args, {env, ...options});
  assert.equal(status, 0, stderr);
}

mustRun(unzip, ['-q', process.env.KILN_WINDOWS_ZIP, '-d', unpacked]);
const source = path.join(sourceDir, 'tests/windows/bystander.cpp');
mustRun(compiler, ['-std=c++20', '-municode', '-static', source, '-o', bystander, '-lcrypt32']);
// Started here, Wine's own programs hold no later command's pipes open.
mustRun(wineserver, ['--persistent'], {stdio: 'ignore'});
process.prependListener('exit', () => run('sh', ['-c', `${wineserver} --kill; ${wineserver} --wait`], {env}));
mustRun(wine, ['wineboot', '--init'], {stdio: 'ignore'});

export const withDrive = (file) => `Z:${file.replaceAll('/', '\\')}`;

export const onWindows = (cwd, ...args) => run(wine, [exe, ...args], {cwd, env});

export const trust = (certificate) => mustRun(wine, [bystander, 'trust', withDrive(certificate)]);

/** Runs a Windows program until it ends, or the test `t` does. `line()` gives the next that it prints. */
export function start(t, args, {cwd, more} = {}) {
  const child = spawn(wine, args, {cwd, env: {...env, ...more}, stdio: ['pipe', 'pipe', 'ignore']});
  t.after(() => child.kill());
  const lines = readline.createInterface(child.stdout)[Symbol.asyncIterator]();
  const ended = once(child, 'exit').then(([status]) => status);
  return {line: async () => (await lines.next()).value, tell: () => child.stdin.write('\n'), ended};
}

/** Opens a file as another program would, and gives the function that closes it. */
export async function hold(t, file, sharing) {
  const holder = start(t, [bystander, 'hold', withDrive(file), `${{read: 1, write: 3, delete: 5}[sharing]}`]);
  assert.equal(await holder.line(), 'held');
  return () => (holder.tell(), holder.ended);
}

/** Starts the command in a console of its own. `screen()` is what that shows in the end, without the spaces. */
export function inConsole(t, args, options) {
  const console = start(t, [bystander, 'console', [withDrive(exe), ...args].map((each) => `"${each}"`).join(' ')], options);
  return {
    ended: console.ended,
    screen: async () => (await console.line()).replaceAll(' ', ''),
    async pressCtrlC() {
      console.tell();
      assert.equal(await console.line(), 'pressed');
    },
  };
}
