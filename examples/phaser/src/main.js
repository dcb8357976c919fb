import * as Phaser from 'phaser';
import {addToPhaser, toCanvas} from 'spritekiln';
import {loadArt} from 'virtual:spritekiln';

/** @typedef {Phaser.Types.Physics.Arcade.SpriteWithDynamicBody} Mover */

const [driveSpeed, shellSpeed, turnSpeed] = [60, 220, 0.16];
const counter = /** @type {HTMLOutputElement} */ (document.querySelector('output'));

// The art bakes while Phaser starts. Shells and blasts are not needed at once, so they follow.
const loading = loadArt({first: ['island', 'tank', 'drum']});

/** @type {(scene: Phaser.Scene, map: import('spritekiln').TileMap) => Phaser.Tilemaps.TilemapLayerBase} */
function addGround(scene, {width, height, tiles, tileset, tileWidth, tileHeight, cells, terrains}) {
  scene.textures.addCanvas('tiles', /** @type {HTMLCanvasElement} */ (toCanvas(tileset)));
  const data = Array.from({length: height}, (_, y) => [...tiles.subarray(y * width, (y + 1) * width)]);
  const map = scene.make.tilemap({data, tileWidth, tileHeight});
  const ground = map.createLayer(0, /** @type {Phaser.Tilemaps.Tileset} */ (map.addTilesetImage('tiles')));
  ground.setCollision([...tiles.filter((_, at) => !terrains[cells[at]].walkable)]);
  return ground;
}

/** @type {(scene: Phaser.Scene, tank: Mover, angle: number, drums: Phaser.Physics.Arcade.StaticGroup) => void} */
function fire(scene, tank, angle, drums) {
  const shell = scene.physics.add.sprite(tank.x, tank.y, 'atlas', 'shell');
  scene.physics.velocityFromAngle(angle - 90, shellSpeed, shell.body.velocity);
  scene.time.delayedCall(700, () => shell.destroy());
  scene.sound.play('shot');
  scene.physics.add.overlap(shell, drums, (_, hit) => {
    const drum = /** @type {Mover} */ (hit);
    const blast = scene.add.sprite(drum.x, drum.y, 'atlas').play('blast');
    blast.once('animationcomplete', () => blast.destroy());
    scene.sound.play('blast');
    drum.destroy();
    shell.destroy();
    counter.value = `${drums.countActive()}`;
  });
}

/** @this {Phaser.Scene} */
async function create() {
  const art = await loading;
  await addToPhaser(this, art);
  const {island} = art.maps;
  const ground = addGround(this, island);
  const placesOf = (/** @type {string} */ type) =>
    island.objects
      .filter((object) => object.type === type)
      .map(({x, y}) => ({x: (x + 0.5) * island.tileWidth, y: (y + 0.5) * island.tileHeight}));

  const drums = this.physics.add.staticGroup();
  for (const {x, y} of placesOf('deposit')) drums.create(x, y, 'atlas', 'drum');
  const [start] = placesOf('spawn');
  const tank = this.physics.add.sprite(start.x, start.y, 'atlas', 'tank/blue/h6/0');
  tank.setCollideWorldBounds().body.setSize(14, 14);
  this.physics.add.collider(tank, [ground, drums]);
  this.physics.world.setBounds(0, 0, ground.width, ground.height);
  this.cameras.main.setBounds(0, 0, ground.width, ground.height).startFollow(tank);

  let angle = 90;
  const keys = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard).createCursorKeys();
  this.events.on('update', (/** @type {number} */ _, /** @type {number} */ elapsed) => {
    angle += (+keys.right.isDown - +keys.left.isDown) * turnSpeed * elapsed;
    const speed = (+keys.up.isDown - +keys.down.isDown) * driveSpeed;
    this.physics.velocityFromAngle(angle - 90, speed, tank.body.velocity);
    // The sprite is never rotated: each heading is a picture of its own.
    const {heading} = art.cell('tank', {angle});
    tank.play(`tank/blue/h${heading}/${speed === 0 ? 'idle' : 'moving'}`, true);
  });

  await art.rest;
  await addToPhaser(this, art);
  keys.space.on('down', () => fire(this, tank, angle, drums));
  counter.value = `${drums.countActive()}`;
}

export const game = new Phaser.Game({
  scale: {parent: 'game', width: 480, height: 288, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH},
  pixelArt: true,
  banner: false,
  physics: {default: 'arcade'},
  scene: {create},
});
