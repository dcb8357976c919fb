// src/wasm/embed.js writes this module.
declare const text: string;
export default text;
