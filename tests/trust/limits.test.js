import assert from 'node:assert/strict';
import process from 'node:process';
import test from 'node:test';

import {command, run} from '../support/tools.js';
import {runawayPrograms, sizeLimits} from './limit_cases.js';

// AddressSanitizer reserves terabytes of addresses.
const cap = process.env.KILN_SANITIZED === '1' ? 'unlimited' : 2 ** 31;

for (const {name, says, make} of [...sizeLimits, ...runawayPrograms]) {
  test(`${name}: refused by name, within 2 GiB of addresses`, () => {
    const {folder, call} = make(1);
    const ran = run('prlimit', [`--as=${cap}`, command, ...call, '-o', 'out', '--threads', '2'], {cwd: folder});
    assert.equal(ran.status, 1, ran.stderr);
    assert.ok(ran.stderr.replaceAll(',', '').includes(says), ran.stderr);
  });
}
