/** Runs in the page. Small games, stepped by hand, that show a pivot in the middle of their canvas at twice the size. */
import { drawPlayer, fetchSet, freeSet } from 'flipbake/canvas';
import { FlipbakePlugin } from 'flipbake/phaser';
import { FlipbakeCrowd, FlipbakeSprite } from 'flipbake/pixi';
import { Crowd, Player } from 'flipbake/runtime';
import { CrowdBatch, CrowdRenderer } from 'flipbake/webgl';
import * as Phaser from 'phaser';
import * as PIXI from 'pixi.js';
import * as standalone from 'standalone';

export { Crowd, CrowdBatch, CrowdRenderer, FlipbakeCrowd, FlipbakeSprite, fetchSet, freeSet, Phaser, PIXI };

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
export const countDiffering = (a, b, slack = 2) => a.filter((value, at) => Math.abs(value - b[at]) > slack).length;

/** What `flipbake/canvas` draws for a player. */
export function canvasPixels(player, pages, scale = [1, 1], draw = drawPlayer) {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true });
  context.imageSmoothingEnabled = false;
  context.setTransform(scale[0], 0, 0, scale[1], MIDDLE * (1 - scale[0]), MIDDLE * (1 - scale[1]));
  draw(context, player, pages, MIDDLE, MIDDLE, ZOOM);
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

function dress(wearer, { outfit = {} }) {
  for (const [slot, part] of Object.entries(outfit)) wearer.wear(slot, part);
}

function pose(player, { animation, facing, flipX = false, flipY = false }) {
  player.play(animation, { restart: true });
  player.face(facing);
  Object.assign(player, { flipX, flipY });
}

/** Poses a crowd's instance, and gives the scale that stands in for its flips. */
function poseInstance(crowd, i, shot) {
  const { animation, facing, flipX, flipY, scale = [1, 1] } = shot;
  dress(crowd, shot);
  crowd.play(i, animation, { restart: true });
  crowd.face(i, facing);
  return [flipX ? -scale[0] : scale[0], flipY ? -scale[1] : scale[1]];
}

const fetchAll = async (names, fetchOne = fetchSet) =>
  Object.fromEntries(await Promise.all(names.map(async (it) => [it, await fetchOne(fileOf(it))])));

async function canvasRig(names, adapter) {
  const assets = await fetchAll(names, adapter.fetchSet);
  const player = new adapter.Player(assets[names[0]].set);
  return (name, shot) => {
    player.swap(assets[name].set);
    dress(player, shot);
    pose(player, shot);
    player.update(shot.ms);
    return canvasPixels(player, assets[name].pages, shot.scale, adapter.drawPlayer);
  };
}

async function webglRig(names) {
  const assets = await fetchAll(names);
  const gl = new OffscreenCanvas(SIZE, SIZE).getContext('webgl2', { antialias: false });
  const crowd = new Crowd(assets[names[0]].set);
  const renderer = new CrowdRenderer(gl, crowd, assets[names[0]].pages);
  const i = crowd.add();
  return (name, shot) => {
    if (crowd.set !== assets[name].set) {
      crowd.swap(assets[name].set);
      renderer.setPages(assets[name].pages);
    }
    renderer.place(i, 0, 0, ...poseInstance(crowd, i, shot));
    crowd.update(shot.ms);
    gl.clear(gl.COLOR_BUFFER_BIT);
    renderer.draw(-MIDDLE / ZOOM, -MIDDLE / ZOOM, ZOOM);
    return pixelsOf(gl.canvas);
  };
}

async function pixiRig(names, renderer) {
  const { world, pixels } = await startPixi(renderer);
  await PIXI.Assets.unload(names.map(fileOf));
  await PIXI.Assets.load(names.map(fileOf));
  const sprite = new FlipbakeSprite({ asset: fileOf(names[0]), autoUpdate: false, parent: world });
  return (name, shot) => {
    dress(sprite.swap(fileOf(name)), shot);
    pose(sprite.player, shot);
    sprite.scale.set(...(shot.scale ?? [1, 1]));
    sprite.update({ deltaMS: shot.ms });
    return pixels();
  };
}

async function pixiCrowdRig(names) {
  const { world, pixels } = await startPixi();
  const assets = await PIXI.Assets.load(names.map(fileOf));
  const army = new FlipbakeCrowd(fileOf(names[0]));
  const sprite = world.addChild(army.add());
  return (name, shot) => {
    if (army.asset !== assets[fileOf(name)]) army.swap(fileOf(name));
    sprite.scale.set(...poseInstance(army.crowd, sprite.instance, shot));
    army.update({ deltaMS: shot.ms });
    return pixels();
  };
}

async function phaserRig(names, type) {
  const { scene, step, pixels } = await startPhaser(type, {
    preload() {
      for (const name of names) this.load.flipbake(name, fileOf(name));
    },
  });
  const sprite = scene.add.flipbake(0, 0, names[0]);
  return (name, shot) => {
    dress(sprite.swap(name), shot);
    pose(sprite.player, { ...shot, flipX: false, flipY: false });
    sprite.setFlip(shot.flipX ?? false, shot.flipY ?? false).setScale(...(shot.scale ?? [1, 1]));
    step(shot.ms);
    return pixels();
  };
}

/** Each loads some sets, and gives a function that plays one to a shot, through one object throughout, and reads the pixels. */
export const RIGS = {
  canvas: (names = NAMES) => canvasRig(names, { drawPlayer, fetchSet, Player }),
  standalone: (names = NAMES) => canvasRig(names, standalone),
  webgl: (names = NAMES) => webglRig(names),
  pixi: (names = NAMES) => pixiRig(names, 'webgl'),
  'pixi crowd': (names = NAMES) => pixiCrowdRig(names),
  ...(PIXI.CanvasRenderer && { 'pixi canvas': (names = NAMES) => pixiRig(names, 'canvas') }),
  'phaser webgl': (names = NAMES) => phaserRig(names, Phaser.WEBGL),
  'phaser canvas': (names = NAMES) => phaserRig(names, Phaser.CANVAS),
};
