/** What the visitor is told in place of an answer. */
export class Fault extends Error {
  /** @param {string} cause @param {string} mend */
  constructor(cause, mend, file = '') {
    super(cause);
    /** @type {import('../../replies.js').Diagnostic} */
    this.diagnostic = {file, line: 0, field: '', cause, mend};
  }
}
