// What the page and its worker tell each other.
import {Diagnostic} from '../replies.js';

export interface Question {
  number: number;
  url: string;
  /** It is a write if it has one. */
  body?: Blob | string;
}

export interface Answer {
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Work that keeps the visitor waiting. */
export interface Progress {
  label: string;
  /** From 0 to 1, where that is known. */
  share?: number;
}

/** Each has one of these. */
export interface News {
  answer?: Answer & {number: number};
  firstVisit?: true;
  /** Of the last bake. It comes before the answer that made that bake. */
  edition?: string;
  /** Null once the worker has nothing to do. */
  progress?: Progress | null;
  /** Why the browser is not keeping the project, or null once it is again. */
  unkept?: string | null;
  /** Why the worker has stopped for good. */
  stopped?: Diagnostic;
}

/** By their paths in a folder. */
export type Files = Map<string, Uint8Array<ArrayBuffer>>;
