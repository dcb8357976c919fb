// The same as pinned_sheet.h.

export function pinnedSheet() {
  const [width, height] = [160, 96];
  const data = new Uint8Array(4 * width * height).fill(255);
  let state = 1;
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const away = ((x % 80) - 40) ** 2 + (y - 48) ** 2;
      let color = [20 + ((Math.max(0, 1300 - away) >> 2) % 200), 220, 40];
      if (away > 100 && away < 730) color = [30, 24, 40];
      if (away > 170 && away < 580) color = [200, 40 + y, 60];
      if (away <= 100) color = [20, 220, 40];
      for (let channel = 0; channel < 3; channel += 1) {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        data[4 * (y * width + x) + channel] = color[channel] + (state >>> 29);
      }
    }
  }
  return {width, height, data};
}

export function hashOf(frames) {
  let hash = 0x811c9dc5;
  for (const {data} of frames) {
    for (const byte of data) hash = Math.imul(hash ^ byte, 0x01000193) >>> 0;
  }
  return hash.toString(16).padStart(8, '0');
}
