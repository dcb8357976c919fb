// Writes Emscripten's glue, the WebAssembly and the worker's source as one ES module. Bundlers disagree on how a
// package may name a second file, Vite's development server above all, but they all follow an import.
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';

const [output, glueFile, ...workerFiles] = process.argv.slice(2);
// The glue ends by offering itself to CommonJS and AMD, and asks a worker for its own address, which Node lacks.
const glue = fs
  .readFileSync(glueFile, 'utf8')
  .replace(/if \(typeof exports === 'object'[^]*$/, '')
  .replaceAll('self.location.href', '""');
const wasm = fs.readFileSync(glueFile.replace(/\.js$/, '.wasm'), 'base64');
const worker = [glue, ...workerFiles.map((file) => fs.readFileSync(file, 'utf8'))].join('\n');

fs.mkdirSync(path.dirname(output), {recursive: true});
fs.writeFileSync(
  output,
  `${glue}
export {instantiate};
export const workerSource = ${JSON.stringify(worker)};
export const wasmBase64 = '${wasm}';
`,
);
