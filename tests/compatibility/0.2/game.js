// Run in this folder with the package installed, it prints printed.txt.
import fs from 'node:fs';

import {bake, clean} from 'spritekiln';
import {loadSpecies} from 'spritekiln/portrait';

const tank = fs.readFileSync('project/programs/tank.lua', 'utf8');
const dot = {size: [4, 4], sunlit: true, altitude: 1, draw: (c) => c.pixel(1, 1, 'team').outline()};
const baked = await bake({url: 'project/manifest.json', programs: {tank, dot}, pack: {padding: 2}});
const {w, h} = baked.cell('tank', {team: 'red', angle: 90});
console.log(`tank ${w}x${h}`);
console.log(`blip ${baked.sounds.blip.samples.length}\npond ${baked.maps.pond.objects.length}`);

const {frames} = await clean(fs.readFileSync('project/sheets/orc.png'), {frames: 1, fw: 24, fh: 24});
console.log(`cleaned ${frames[0].width}`);

const orc = await loadSpecies('project/sheets/orc.png', {scarSet: 'wounds'});
const {data} = orc.portrait({id: 'grom', champion: true, scars: 2});
let sum = 0;
for (let at = 0; at < data.length; at += 4) {
  sum = (sum * 31 + (data[at + 3] === 0 ? 0 : data[at] + data[at + 1] + data[at + 2])) >>> 0;
}
console.log(`grom ${sum}`);
console.log(`urza ${orc.roster([{id: 'grom', rosterAccent: 5}, {id: 'urza'}])[1]}`);
