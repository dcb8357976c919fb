// Usage: node embed.js IN.wasm OUT.js. Writes a module whose default export is the file, gzipped, in base64.
// As text it needs no URL, which bundlers move, and once gzipped again it is hardly larger than the file would be.
import {readFileSync, writeFileSync} from 'node:fs';
import {gzipSync} from 'node:zlib';

const [input, output] = process.argv.slice(2);
const text = gzipSync(readFileSync(input), {level: 9}).toString('base64');
writeFileSync(output, `export default '${text}';\n`);
