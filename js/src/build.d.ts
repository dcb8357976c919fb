// scripts/stamp-npm.js writes this module.
/** A hash of the package's code, which tells what one build stored from another's. */
export const buildId: string;
export const workerSource: string;
