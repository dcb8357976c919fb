import {Battle} from 'docs';
import * as Phaser from 'phaser';

function playUntil(sprite, config, time) {
  sprite.play(config);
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
  const keys = Array.from({length: asepritePages}, (_, page) => `atlas-${page}`);
  return class extends Phaser.Scene {
    preload() {
      for (const key of keys) this.load.aseprite(key, `assets/${key}.png`, `assets/${key}.aseprite.json`);
    }

    create() {
      for (const key of keys) this.anims.createFromAseprite(key);
      // Phaser does not read a tag's `repeat`.
      const tags = keys.flatMap((key) => this.cache.json.get(key).meta.frameTags);
      for (const {animation, time, x, y} of shots) {
        const repeat = Number(tags.find((tag) => tag.name === animation).repeat ?? 0) - 1;
        playUntil(this.add.sprite(x, y, keys[0]), {key: animation, repeat}, time);
      }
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
    pixelArt: true,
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
