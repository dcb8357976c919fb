import {addToPhaser, addToPixi, bake, spritePainter} from 'spritekiln';

const side = 64;
const pose = {team: 'red', angle: 90};

function pixelsOf(source) {
  const context = new OffscreenCanvas(side, side).getContext('2d');
  context.drawImage(source, 0, 0);
  return [...context.getImageData(0, 0, side, side).data];
}

/** Each draws the red tank facing right, in the middle of a black square. */
const painters = {
  async canvas(load) {
    const baked = await load();
    const context = new OffscreenCanvas(side, side).getContext('2d');
    context.fillRect(0, 0, side, side);
    const paint = spritePainter(baked);
    await baked.rest;
    paint(context, 'tank', side / 2, side / 2, pose);
    return {pixels: pixelsOf(context.canvas)};
  },

  async phaser(load, frame) {
    const Phaser = await import('phaser');
    const scene = await new Promise((resolve) => {
      const create = function () {
        resolve(this);
      };
      new Phaser.Game({
        type: Phaser.WEBGL,
        width: side,
        height: side,
        pixelArt: true,
        banner: false,
        audio: {noAudio: true},
        scene: {create},
      });
    });
    const baked = await load();
    await addToPhaser(scene, baked);
    await baked.rest;
    await addToPhaser(scene, baked);
    scene.add.image(side / 2, side / 2, 'atlas', frame);
    const pixels = await new Promise((resolve) =>
      scene.game.events.once('postrender', () => resolve(pixelsOf(scene.game.canvas))),
    );
    return {
      pixels,
      animates: scene.anims.exists('tank/red/h6/moving'),
      sounds: scene.cache.audio.get('click').duration > 0,
    };
  },

  async pixi(load, frame) {
    const pixi = await import('pixi.js');
    const app = new pixi.Application();
    await app.init({width: side, height: side, preference: 'webgl', autoStart: false});
    const baked = await load();
    await addToPixi(pixi, baked);
    await baked.rest;
    const sheets = await addToPixi(pixi, baked);
    app.stage.addChild(pixi.Sprite.from(frame)).position.set(side / 2, side / 2);
    app.render();
    return {pixels: pixelsOf(app.canvas), animates: sheets.some((sheet) => 'tank/red/h6/moving' in sheet.animations)};
  },
};

export const draw = (painter, project, frame) => painters[painter](() => bake(project), frame);
