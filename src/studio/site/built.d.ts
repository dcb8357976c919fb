// What src/wasm/site builds. vite.config.js says where it is.
declare module 'studio-code' {
  export default function instantiate(options: object): Promise<any>;
}
declare module 'studio-code.wasm?url' {
  const url: string;
  export default url;
}

/** The bytes of the WebAssembly, which a server that compresses it does not tell. */
declare const WASM_SIZE: number;
