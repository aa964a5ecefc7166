/** Runs in the page. Small games, stepped by hand, that show a pivot in the middle of their canvas at twice the size. */
import { drawPlayer, fetchSet } from 'flipbake/canvas';
import { FlipbakePlugin } from 'flipbake/phaser';
import { FlipbakeCrowd, FlipbakeSprite } from 'flipbake/pixi';
import { Player } from 'flipbake/runtime';
import * as Phaser from 'phaser';
import * as PIXI from 'pixi.js';

export { FlipbakeCrowd, FlipbakeSprite, fetchSet, Phaser, PIXI };

const [SIZE, ZOOM, GREY] = [80, 2, '#808080'];
const MIDDLE = SIZE / 2;
const NAMES = ['hero', 'hero-gold', 'packaged', 'packaged-gold'];
const fileOf = (name) => `baked/${name}.flipbin`;

/** The RGBA of a picture over grey. */
export function pixelsOf(picture, { flipX = false, flipY = false } = {}) {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true });
  context.fillStyle = GREY;
  context.fillRect(0, 0, SIZE, SIZE);
  context.setTransform(flipX ? -1 : 1, 0, 0, flipY ? -1 : 1, MIDDLE, MIDDLE);
  context.drawImage(picture, -MIDDLE, -MIDDLE);
  return context.getImageData(0, 0, SIZE, SIZE).data;
}

/** Blending rounds, in each renderer in its own way. */
export const countDiffering = (a, b) => a.filter((value, at) => Math.abs(value - b[at]) > 2).length;

/** What `flipbake/canvas` draws for a player. */
export function canvasPixels(player, pages) {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true });
  context.imageSmoothingEnabled = false;
  drawPlayer(context, player, pages, MIDDLE, MIDDLE, ZOOM);
  return pixelsOf(context.canvas);
}

/** What the Vite plug-in does when a project is saved. */
export function hotUpdate(asset, next, ...users) {
  asset.set = next.set;
  asset.pages.splice(0, Infinity, ...next.pages);
  for (const user of users) user.swap(next.set);
}

export async function startPixi(preference = 'webgl') {
  PIXI.TextureSource.defaultOptions.scaleMode = 'nearest';
  const app = new PIXI.Application();
  await app.init({ preference, width: SIZE, height: SIZE, background: GREY, autoStart: false });
  if (app.renderer.name !== preference) throw new Error(`PixiJS chose its ${app.renderer.name} renderer.`);
  const world = app.stage.addChild(new PIXI.Container({ x: MIDDLE, y: MIDDLE, scale: ZOOM }));
  const pixels = () => {
    app.render();
    return pixelsOf(app.canvas);
  };
  return { app, world, pixels };
}

/** Resolves once the scene has been created, with the game's own loop stopped. */
export async function startPhaser(type, { preload, create } = {}) {
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type,
      width: SIZE,
      height: SIZE,
      backgroundColor: GREY,
      antialias: false,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade' },
      plugins: { global: [{ key: 'flipbake', plugin: FlipbakePlugin, start: true }] },
      scene: {
        preload,
        create() {
          this.cameras.main.setZoom(ZOOM).centerOn(0, 0);
          create?.call(this);
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  game.loop.sleep();
  const step = (ms) => game.step(performance.now(), ms);
  const pixels = () => {
    step(0);
    return pixelsOf(game.canvas);
  };
  return { scene, step, pixels };
}

function pose(player, { animation, facing, flipX = false, flipY = false }) {
  player.play(animation, { restart: true });
  player.face(facing);
  Object.assign(player, { flipX, flipY });
}

async function pixiRig(renderer) {
  const { world, pixels } = await startPixi(renderer);
  await PIXI.Assets.unload(NAMES.map(fileOf));
  await PIXI.Assets.load(NAMES.map(fileOf));
  const sprite = new FlipbakeSprite({ asset: fileOf('hero'), autoUpdate: false, parent: world });
  return (name, shot) => {
    pose(sprite.swap(fileOf(name)).player, shot);
    sprite.update({ deltaMS: shot.ms });
    return pixels();
  };
}

async function phaserRig(type) {
  const { scene, step, pixels } = await startPhaser(type, {
    preload() {
      for (const name of NAMES) this.load.flipbake(name, fileOf(name));
    },
  });
  const sprite = scene.add.flipbake(0, 0, 'hero');
  return (name, shot) => {
    pose(sprite.swap(name).player, { ...shot, flipX: false, flipY: false });
    sprite.setFlip(shot.flipX ?? false, shot.flipY ?? false);
    step(shot.ms);
    return pixels();
  };
}

/** Each gives a function that plays a set to a shot, through one object throughout, and reads the pixels. */
export const RIGS = {
  async canvas() {
    const assets = Object.fromEntries(await Promise.all(NAMES.map(async (it) => [it, await fetchSet(fileOf(it))])));
    const player = new Player(assets.hero.set);
    return (name, shot) => {
      player.swap(assets[name].set);
      pose(player, shot);
      player.update(shot.ms);
      return canvasPixels(player, assets[name].pages);
    };
  },
  pixi: () => pixiRig('webgl'),
  async 'pixi crowd'() {
    const { world, pixels } = await startPixi();
    await PIXI.Assets.load(NAMES.map(fileOf));
    const army = new FlipbakeCrowd(fileOf('hero'));
    const sprite = world.addChild(army.add());
    return (name, { animation, facing, ms, flipX, flipY }) => {
      army.swap(fileOf(name));
      army.crowd.play(sprite.instance, animation, { restart: true });
      army.crowd.face(sprite.instance, facing);
      sprite.scale.set(flipX ? -1 : 1, flipY ? -1 : 1);
      army.update({ deltaMS: ms });
      return pixels();
    };
  },
  ...(PIXI.CanvasRenderer && { 'pixi canvas': () => pixiRig('canvas') }),
  'phaser webgl': () => phaserRig(Phaser.WEBGL),
  'phaser canvas': () => phaserRig(Phaser.CANVAS),
};
