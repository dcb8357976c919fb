import {Battle, loadPage} from 'docs';
import * as Phaser from 'phaser';

function playUntil(sprite, animation, time) {
  sprite.play(animation);
  for (let now = 0; now < time; ++now) sprite.anims.update(now, 1);
  sprite.anims.pause();
}

function multiAtlasScene({shots}, mounts) {
  return class extends Battle {
    create() {
      super.create();
      this.children.removeAll(true);
      for (const {frame, animation, time, x, y} of shots) {
        const sprite = this.add.sprite(x, y, 'atlas', frame);
        if (animation) playUntil(sprite, animation, time);
        mounts.push(sprite.frame.customData.mount ?? null);
      }
    }
  };
}

function asepriteScene({shots, asepritePages}) {
  return class extends Phaser.Scene {
    preload() {
      for (let page = 0; page < asepritePages; ++page) loadPage(this, page);
    }

    create() {
      for (const {animation, time, x, y} of shots) playUntil(this.add.sprite(x, y, 'atlas-0'), animation, time);
    }
  };
}

export async function draw(plan) {
  const mounts = [];
  const game = new Phaser.Game({
    type: Phaser[plan.renderer],
    width: plan.width,
    height: plan.height,
    backgroundColor: plan.background,
    ...(plan.renderer === 'CANVAS' ? {antialias: false} : {pixelArt: true}),
    audio: {noAudio: true},
    scene: plan.asepritePages ? asepriteScene(plan) : multiAtlasScene(plan, mounts),
  });
  const picture = await new Promise((resolve, reject) => {
    window.addEventListener('error', reject);
    game.events.on('postrender', () => {
      if (game.scene.getScenes(true).length > 0) resolve(game.canvas.toDataURL());
    });
  });
  return {picture, mounts};
}
