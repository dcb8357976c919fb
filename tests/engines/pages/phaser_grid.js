import {Level} from 'docs';

import {drawWith, playUntil} from './phaser_game.js';

export const draw = (plan) =>
  drawWith(
    plan,
    class extends Level {
      create() {
        super.create();
        const {displayOriginX, displayOriginY} = this.hero;
        this.children.removeAll(true);
        for (const {animation, time, x, y} of plan.shots) {
          playUntil(this.add.sprite(x, y, 'hero').setDisplayOrigin(displayOriginX, displayOriginY), animation, time);
        }
      }
    },
  ).then((picture) => ({picture}));
