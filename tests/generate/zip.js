import {Buffer} from 'node:buffer';
import zlib from 'node:zlib';

/** Little-endian numbers, each given as [bytes, value]. */
function pack(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** A ZIP of `files`, an object from path to bytes, stored without compression as PixelLab's are. */
export function zip(files) {
  const entries = [];
  const directory = [];
  let offset = 0;
  for (const [path, bytes] of Object.entries(files)) {
    const name = Buffer.from(path);
    const crc = zlib.gzipSync(bytes).subarray(-8).readUInt32LE(); // Node 18 has no zlib.crc32.
    const size = [4, bytes.length];
    const header = pack([2, 20], [4, 0], [4, 0x210000], [4, crc], size, size, [4, name.length]);
    entries.push(Buffer.concat([pack([4, 0x04034b50]), header, name, bytes]));
    directory.push(pack([4, 0x02014b50], [2, 20]), header, pack([6, 0], [4, 0], [4, offset]), name);
    offset += entries.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const end = pack([4, 0x06054b50], [4, 0], [2, entries.length], [2, entries.length], [4, listing.length], [6, offset]);
  return Buffer.concat([...entries, listing, end]);
}
