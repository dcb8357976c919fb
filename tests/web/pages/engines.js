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
  canvas(baked) {
    const context = new OffscreenCanvas(side, side).getContext('2d');
    context.fillRect(0, 0, side, side);
    spritePainter(baked)(context, 'tank', side / 2, side / 2, pose);
    return {pixels: pixelsOf(context.canvas)};
  },

  async phaser(baked, frame) {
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

  async pixi(baked, frame) {
    const pixi = await import('pixi.js');
    const app = new pixi.Application();
    await app.init({width: side, height: side, preference: 'webgl', autoStart: false});
    const sheets = await addToPixi(pixi, baked);
    app.stage.addChild(pixi.Sprite.from(frame)).position.set(side / 2, side / 2);
    app.render();
    return {pixels: pixelsOf(app.canvas), animates: sheets.some((sheet) => 'tank/red/h6/moving' in sheet.animations)};
  },
};

export const draw = async (painter, project, frame) => painters[painter](await bake(project), frame);
