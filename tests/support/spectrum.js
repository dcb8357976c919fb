/** The rate and the samples, from -1 to 1, of a 16-bit WAV file with the usual 44 bytes of header. */
export function decodeWav(bytes) {
  const length = bytes.readUInt32LE(40) / 2;
  return {rate: bytes.readUInt32LE(24), samples: Array.from({length}, (_, at) => bytes.readInt16LE(44 + 2 * at) / 32767)};
}

/** The loudness (root mean square) of each of `count` equal stretches. */
export function envelope(samples, count) {
  return Array.from({length: count}, (_, part) => {
    const stretch = samples.slice((part * samples.length) / count, ((part + 1) * samples.length) / count);
    return Math.sqrt(stretch.reduce((sum, sample) => sum + sample * sample, 0) / stretch.length);
  });
}

function transform(values) {
  if (values.length === 1) return [[values[0], 0]];
  const [even, odd] = [0, 1].map((parity) => transform(values.filter((_, at) => at % 2 === parity)));
  return values.map((_, at) => {
    const [[a, b], [c, d]] = [even[at % even.length], odd[at % even.length]];
    const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((-2 * Math.PI * at) / values.length));
    return [a + c * cos - d * sin, b + c * sin + d * cos];
  });
}

/** The share of the sound's power in each half octave. */
export function spectrum(samples) {
  const size = 1024;
  const bands = Array(19).fill(0);
  for (let start = -size / 2; start < samples.length; start += size / 2) {
    const window = Array.from({length: size}, (_, at) => (samples[start + at] ?? 0) * Math.sin((Math.PI * at) / size));
    transform(window).slice(0, size / 2).forEach(([a, b], bin) => (bands[Math.floor(2 * Math.log2(bin + 1))] += a * a + b * b));
  }
  const total = bands.reduce((sum, band) => sum + band);
  return bands.map((band) => band / total);
}
