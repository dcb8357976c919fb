/** Bakes in stretches of `count`. Gives the state of WebAssembly's memories at first, and round the last stretch. */
export async function bakeOften(count, sheet) {
  const memories = [];
  const {instantiate} = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    memories.push(Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory));
    return instance;
  };
  const {bake, SpritekilnError} = await import('spritekiln');
  const project = {
    cache: false,
    manifest: {
      teams: [{name: 'red', color: '#d03b3b'}],
      sprites: [{key: 'painted', file: 'painted.png'}, {key: 'lua', file: 'broken.png'}],
      sounds: [{key: 'click', preset: 'click'}],
    },
    files: {'painted.png': Uint8Array.from(sheet), 'broken.png': Uint8Array.from(sheet.slice(0, -30))},
    programs: {
      lua: 'return { size = {8, 8}, headings = 8, draw = function(c) c:rect(1, 1, 4, 6, "team") end }',
      script: {size: [8, 8], draw: (c) => c.layer(() => c.circle(4, 4, 3, 'red'))},
    },
  };
  const faulty = {size: [8, 8], draw: (c) => c.layer(() => c.fill('no such colour'))};
  const round = async () => {
    const {cell, sounds} = await bake(project);
    if (cell('lua', {angle: 90}).heading + sounds.click.rate === 0) throw new Error('nothing was baked');
    const error = await bake({programs: {faulty}, cache: false}).catch((thrown) => thrown);
    if (!(error instanceof SpritekilnError)) throw new Error(`the faulty program gave ${error}`);
  };
  // A small leak would fit in the spare room, but it moves the highest byte that was ever written.
  const measure = () =>
    memories.map(({buffer}) => ({size: buffer.byteLength, used: 4 * new Int32Array(buffer).findLastIndex(Boolean)}));

  for (let done = 0; done < 20; ++done) await round();
  // The heap's layout wanders, and so now and then reaches a little higher. A leak does in every stretch.
  const first = measure();
  for (let stretch = 1; ; ++stretch) {
    const before = measure();
    for (let done = 0; done < count; ++done) await round();
    const after = measure();
    if (after.every(({used}, at) => used === before[at].used) || stretch === 5) return {first, before, after};
  }
}
