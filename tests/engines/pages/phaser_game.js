import * as Phaser from 'phaser';

export function playUntil(sprite, animation, time) {
  sprite.play(animation);
  for (let now = 0; now < time; ++now) sprite.anims.update(now, 1);
  sprite.anims.pause();
}

/** The first picture of a game with this scene, as a data URL. */
export function drawWith(plan, scene) {
  const game = new Phaser.Game({
    type: Phaser[plan.renderer],
    width: plan.width,
    height: plan.height,
    backgroundColor: plan.background,
    ...(plan.renderer === 'CANVAS' ? {antialias: false} : {pixelArt: true}),
    audio: {noAudio: true},
    scene,
  });
  return new Promise((resolve, reject) => {
    window.addEventListener('error', reject);
    game.events.on('postrender', () => {
      if (game.scene.getScenes(true).length > 0) resolve(game.canvas.toDataURL());
    });
  });
}
