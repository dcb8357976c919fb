import {Application, Sprite} from 'pixi.js';

export async function draw({width, height, background, shots}) {
  const app = new Application();
  await app.init({width, height, background, preference: 'webgl', autoStart: false});
  // The lines in the docs take the application as given.
  window.app = app;
  const {animate} = await import('docs');
  for (const child of app.stage.removeChildren()) child.destroy();

  for (const {frame, animation, time, x, y} of shots) {
    const sprite = animation ? animate(animation) : Sprite.from(frame);
    if (animation) {
      // `deltaTime` counts sixtieths of a second.
      for (let now = 0; now < time; ++now) sprite.update({deltaTime: 60 / 1000});
      sprite.stop();
    }
    app.stage.addChild(sprite).position.set(x, y);
  }
  app.render();
  return {picture: app.canvas.toDataURL()};
}
