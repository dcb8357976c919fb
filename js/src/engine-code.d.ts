// src/wasm/bake/bundle.js writes this module.
export function instantiate(settings: object): Promise<any>;
export const workerSource: string;
export const wasmBase64: string;
