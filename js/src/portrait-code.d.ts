/** The module of src/wasm/portrait, gzipped and in base64. The build writes it. */
declare const packed: string;
export default packed;
