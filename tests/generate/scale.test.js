import assert from 'node:assert/strict';
import {Buffer} from 'node:buffer';
import fs from 'node:fs';
import process from 'node:process';
import test from 'node:test';

import {encodePng} from '../support/png.js';
import {creature} from './art.js';
import {Project} from './project.js';

const skip = process.env.KILN_BUILD_TYPE === 'Debug' && 'ASan holds on to freed memory';

/** The command's peak memory in megabytes, when each of 1,000 pictures is padded by so many bytes. */
async function peakFor(t, padding) {
  const each = Array.from({length: 1000}, (_, at) => `imp${at}`);
  const project = await Project.open(t, [{each, key: '{name}', provider: 'pixellab', prompt: '{name}'}]);
  const file = Buffer.concat([encodePng(creature('imp', {size: 16})), Buffer.alloc(padding)]);
  Object.assign(project.mock, {slots: Infinity, stockImage: {base64: file.toString('base64')}});
  let peak = 0;
  const look = () => {
    const status = project.child.exitCode === null ? fs.readFileSync(`/proc/${project.child.pid}/status`, 'utf8') : '';
    peak = Math.max(peak, (status.match(/VmHWM:\s*(\d+)/)?.[1] ?? 0) / 1000);
  };
  const watch = setInterval(look, 20);
  const {candidates} = await project.buy().finally(() => clearInterval(watch));
  assert.deepEqual([candidates.length, project.mock.posts.length, project.mock.mostRunning], [1000, 1000, 8]);
  t.diagnostic(`${((1000 * file.length) / 1e6).toFixed(1)} MB of pictures: a peak of ${peak.toFixed(1)} MB`);
  return peak;
}

test('1,000 orders keep to 8 jobs at once, in memory that does not grow with the pictures', {skip}, async (t) => {
  const [small, large] = [await peakFor(t, 0), await peakFor(t, 100_000)];
  assert.ok(small > 0 && large - small < 15, `100 MB more of pictures took ${large - small} MB more memory`);
});
