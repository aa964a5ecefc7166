/** Each engine's own sprite animation, stepped directly: no renderer, ticker or scene is timed. */
import { CLIPS, type Contender, type Instance } from './workload.ts';

export async function pixi(instances: Instance[]): Promise<Contender> {
  const { AnimatedSprite, Rectangle, Texture, TextureSource } = await import('pixi.js');
  const source = new TextureSource({ width: 256, height: 512 });
  const clips = CLIPS.map((durations, clip) =>
    durations.map((time, frame) => ({
      time,
      texture: new Texture({ source, frame: new Rectangle(32 * frame, 32 * clip, 32, 32) }),
    })),
  );
  const TICKS_PER_MS = 0.06;
  const sprites = instances.map(({ clip, phase }) => {
    const sprite = new AnimatedSprite({ textures: clips[clip], autoUpdate: false });
    sprite.play();
    sprite.update({ deltaTime: phase * TICKS_PER_MS });
    return sprite;
  });
  return {
    step(ms) {
      const ticker = { deltaTime: ms * TICKS_PER_MS };
      for (let i = 0; i < sprites.length; i++) sprites[i].update(ticker);
    },
    frameOf: (i) => sprites[i].currentFrame,
  };
}

export async function phaser(instances: Instance[]): Promise<Contender> {
  const Phaser = await import('phaser');
  const scene = await new Promise((create) => {
    new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      scene: {
        create() {
          create(this);
        },
      },
    });
  });
  scene.game.loop.sleep();
  const texture = scene.textures.create('sheet', { width: 256, height: 512 }, 256, 512);
  CLIPS.forEach((durations, clip) => {
    const frames = durations.map((duration, frame) => {
      texture.add(`${clip} ${frame}`, 0, 32 * frame, 32 * clip, 32, 32);
      return { key: 'sheet', frame: `${clip} ${frame}`, duration };
    });
    scene.anims.create({ key: `clip ${clip}`, frames, repeat: -1 });
  });
  const states = instances.map(({ clip, phase }) => {
    const { anims } = new Phaser.GameObjects.Sprite(scene, 0, 0, 'sheet').play(`clip ${clip}`);
    anims.update(0, phase);
    return anims;
  });
  return {
    step(ms) {
      for (let i = 0; i < states.length; i++) states[i].update(0, ms);
    },
    frameOf: (i) => states[i].currentFrame.index - 1,
  };
}

export async function excalibur(instances: Instance[]): Promise<Contender> {
  const { Animation } = await import('excalibur');
  const clips = CLIPS.map((durations) => durations.map((duration) => ({ duration })));
  // A tick does nothing unless its token differs from the last one's.
  let token = 1;
  const animations = instances.map(({ clip, phase }) => {
    const animation = new Animation({ frames: clips[clip] });
    animation.tick(phase, token);
    return animation;
  });
  return {
    step(ms) {
      token++;
      for (let i = 0; i < animations.length; i++) animations[i].tick(ms, token);
    },
    frameOf: (i) => animations[i].currentFrameIndex,
  };
}
