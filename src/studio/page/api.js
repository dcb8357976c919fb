import {host} from './host.js';

/** @import {Diagnostic} from '../replies.js' */
/** @typedef {Record<string, string | number | boolean | string[] | null | undefined>} Query */

/** The studio's answer that something cannot be done, or its silence. */
export class Refusal extends Error {
  /** @param {Diagnostic} diagnostic */
  constructor(diagnostic) {
    super(diagnostic.cause);
    this.diagnostic = diagnostic;
  }
}

/** The page's own refusal. @param {string} cause @param {string} mend */
export const refuse = (cause, mend) => new Refusal({file: '', line: 0, field: '', cause, mend});

/**
 * For `catch`: a refusal becomes a value, and a fault of the page's own stays one.
 * @param {unknown} error
 */
export function refusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/**
 * False and undefined are left out, null is empty, and a list gives its name once for each item.
 * @param {Query} query
 */
export function queryText(query) {
  const entries = Object.entries(query).filter(([, value]) => value !== undefined && value !== false);
  const pairs = entries.flatMap(([name, value]) => [value].flat().map((each) => [name, String(each ?? '')]));
  return String(new URLSearchParams(pairs));
}

/** @param {string} route @param {Query} query */
export const address = (route, query = {}) => `/api/${route}?${queryText(query)}`;

/**
 * @param {string} url
 * @param {Blob | string} [body] Makes it a write.
 * @returns {Promise<any>} JSON's value, or else a Blob.
 */
export async function ask(url, body) {
  const answer = await host
    .send(url, body)
    .then((response) =>
      response.headers.get('content-type') === 'application/json' ? response.json() : response.blob(),
    )
    .catch(() => Promise.reject(refuse('the studio does not answer', 'start it again')));
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}

/** @param {string} route @param {Query} [query] */
export const get = (route, query) => ask(address(route, query));

/** @param {string} route @param {Query} query @param {Blob | string} [body] */
export const post = (route, query, body = '') => ask(address(route, query), body);

/**
 * Nothing when there is no such sprite.
 * @param {string} key
 * @returns {Promise<import('../replies.js').Details | undefined>}
 */
export async function detailsOf(key) {
  const details = await get('sprite', {key}).catch(refusal);
  return details instanceof Refusal ? undefined : details;
}

/**
 * Hands the studio a file, which it holds until an edit names it.
 * @param {File} file
 * @param {Query} [query]
 * @returns {Promise<import('../replies.js').Upload>}
 */
export const upload = (file, query) => post('sheet', {...query, name: file.name}, file);

/**
 * Makes a function that passes on only the answer to the last thing that it was given.
 * @returns {<T>(answer: Promise<T>, use: (value: T | Refusal) => void) => Promise<void>}
 */
export function latestOnly() {
  let asked = 0;
  return async (answer, use) => {
    const turn = ++asked;
    const value = await answer.catch(refusal);
    if (turn === asked) use(value);
  };
}
