/** Something wrong with the input. Its `message` is `file:line: field: cause; mend`, without the empty parts. */
export class SpritekilnError extends Error {
  /** @param {Partial<import('./types.js').Diagnostic>} parts */
  constructor({file = '', line = 0, field = '', cause = '', mend = '', boxes = [], token = '', message}) {
    const place = line > 0 ? `${file}:${line}` : file;
    const accept = token && `or, if all is well, accept "${token}"`;
    super(message ?? [[place, field, cause].filter(Boolean).join(': '), mend, accept].filter(Boolean).join('; '));
    this.name = 'SpritekilnError';
    this.file = file;
    this.line = line;
    this.field = field;
    this.cause = cause;
    this.mend = mend;
    this.boxes = boxes;
    this.token = token;
  }
}

/**
 * @template {{error?: import('./types.js').Diagnostic}} T
 * @param {T} outcome
 */
export function orThrow(outcome) {
  if (outcome.error) throw new SpritekilnError(outcome.error);
  return outcome;
}
