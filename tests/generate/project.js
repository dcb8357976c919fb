// A project in a temporary folder, whose every `generate` goes to its own mock.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';

import {command, tempDir} from '../support/tools.js';
import {keys, Mock} from './mock.js';

/** Each of the command's waits takes this share of its real time. */
export const timeScale = 0.01;

export const order = (key, fields) => ({key, provider: 'pixellab', prompt: key, ...fields});

export class Project {
  folder = tempDir();
  env = {PATH: process.env.PATH, KILN_TIME_SCALE: timeScale, ...keys};

  /** `manifest` may be just its orders. The mock stops with the test `context`. */
  static async open(context, manifest, tls) {
    const project = new Project();
    project.mock = await new Mock().start(tls);
    context.after(() => project.mock.stop());
    project.manifest = Array.isArray(manifest) ? {orders: manifest} : manifest;
    return project;
  }

  /** With a character named orc that is bought and accepted, and these `clips` of it still to buy. */
  static async withCharacter(context, ...clips) {
    const orders = clips.map((clip) => ({provider: 'pixellab', kind: 'clip', from: 'orc', ...clip}));
    const project = await Project.open(context, [order('orc', {kind: 'character'}), ...orders]);
    await project.buy();
    await project.ok('review', '--accept', 'orc');
    project.mock.bought = [];
    return project;
  }

  path = (name) => path.join(this.folder, name);
  read = (name) => fs.readFileSync(this.path(name), 'utf8');
  write = (name, content) => fs.writeFileSync(this.path(name), content);

  get manifest() {
    return JSON.parse(this.read('manifest.json'));
  }

  set manifest(value) {
    this.write('manifest.json', JSON.stringify(value, null, 1));
  }

  edit(change) {
    const manifest = this.manifest;
    change(manifest);
    this.manifest = manifest;
  }

  get ledger() {
    return this.read('ledger.jsonl').trim().split('\n').slice(1).map((line) => JSON.parse(line));
  }

  /** Every file in it, hidden ones too. */
  files(under = '') {
    return fs.readdirSync(this.path(under), {withFileTypes: true}).flatMap((entry) => {
      const name = path.join(under, entry.name);
      return entry.isDirectory() ? this.files(name) : [name];
    });
  }

  /** Gives what `--json` prints, with the exit `status`, `stderr`, and all the errors' messages as `said`. */
  async run(name, ...flags) {
    const target = name === 'generate' && !flags.includes('--base-url') ? ['--base-url', this.mock.url] : [];
    const options = {env: this.env, stdio: ['ignore', 'pipe', 'pipe']};
    const child = (this.child = spawn(command, [name, this.folder, '--json', ...target, ...flags], options));
    const printed = {stdout: '', stderr: ''};
    for (const stream of Object.keys(printed)) child[stream].on('data', (chunk) => (printed[stream] += chunk));
    const [status, signal] = await once(child, 'close');
    for (const key of Object.values(keys))
      assert.ok(!(printed.stdout + printed.stderr).includes(key), 'a key was printed');
    assert.ok(!signal || child.killed, printed.stderr);
    const json = signal ? {errors: []} : JSON.parse(printed.stdout);
    return {...json, status, stderr: printed.stderr, said: json.errors.map((error) => error.message).join('\n')};
  }

  async ok(...call) {
    const result = await this.run(...call);
    assert.equal(result.status, 0, result.stderr);
    return result;
  }

  buy = (...flags) => this.ok('generate', '--yes', ...flags);

  /** A run that must end with status 1, and with an error that matches. */
  async fails(pattern, ...flags) {
    const result = await this.run('generate', '--yes', ...flags);
    assert.equal(result.status, 1, result.stderr);
    assert.match(result.said, pattern);
    return result;
  }
}

/** From each order's key to where it stands. */
export const standings = (result) => Object.fromEntries(result.orders.map((each) => [each.key, each.status]));

/** Gives `reply` the first `count` times that `applies` holds. */
export function times(count, reply, applies = (call) => call.method === 'POST') {
  return (call) => (applies(call) && count-- > 0 ? reply : undefined);
}
