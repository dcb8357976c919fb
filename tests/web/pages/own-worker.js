self.onmessage = async ({data}) => {
  try {
    const [{bake}, {digestBake}] = [await import('/spritekiln/index.js'), await import('./digest.js')];
    self.postMessage(await digestBake(await bake(data)));
  } catch (error) {
    self.postMessage({error});
  }
};
