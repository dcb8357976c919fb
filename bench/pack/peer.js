// Usage: node peer.js FOLDER OUTPUT. Packs with free-tex-packer-core. compare.js runs it.
import fs from 'node:fs';
import path from 'node:path';

import {loadPackage, pngsIn} from './files.js';

const [folder, output] = process.argv.slice(2);
const images = pngsIn(folder).map((name) => ({path: name, contents: fs.readFileSync(path.join(folder, name))}));
const files = await loadPackage('free-tex-packer-core').packAsync(images, {
  width: 2048,
  height: 2048,
  padding: 1, // It pads both sides, and has no half pixel.
  allowRotation: false,
  detectIdentical: false,
  packer: 'MaxRectsPacker',
  packerMethod: 'Smart',
});
fs.mkdirSync(output, {recursive: true});
for (const {name, buffer} of files) fs.writeFileSync(path.join(output, name), buffer);
