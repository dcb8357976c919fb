import {Battle, loadPage} from 'docs';
import * as Phaser from 'phaser';

import {drawWith, playUntil} from './phaser_game.js';

function multiAtlasScene({shots}, mounts, muzzles) {
  return class extends Battle {
    create() {
      super.create();
      this.children.removeAll(true);
      for (const {frame, animation, time, x, y} of shots) {
        const sprite = this.add.sprite(x, y, 'atlas', frame);
        if (animation) playUntil(sprite, animation, time);
        mounts.push(sprite.frame.customData.mount ?? null);
        muzzles.push(sprite.frame.customData.points?.muzzle ?? null);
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
  const [mounts, muzzles] = [[], []];
  const scene = plan.asepritePages ? asepriteScene(plan) : multiAtlasScene(plan, mounts, muzzles);
  const picture = await drawWith(plan, scene);
  return {picture, mounts, muzzles};
}
