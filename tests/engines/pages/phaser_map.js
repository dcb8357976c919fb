import {Level} from 'docs';
import * as Phaser from 'phaser';

export async function draw({width, height}) {
  const game = new Phaser.Game({type: Phaser.WEBGL, width, height, pixelArt: true, audio: {noAudio: true}, scene: Level});
  return new Promise((resolve, reject) => {
    window.addEventListener('error', reject);
    game.events.on('postrender', () => {
      const [scene] = game.scene.getScenes(true);
      if (!scene) return;
      const blocked = scene.ground.filterTiles((tile) => tile.collides).length;
      resolve({picture: game.canvas.toDataURL(), blocked, spawns: scene.spawns.map(({x, y}) => [x, y])});
    });
  });
}
