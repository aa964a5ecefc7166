/** The add-on's nodes in a running game. `scripts/nodes.gd` has a scenario for each report. */
import { beforeAll, describe, expect, test } from 'vitest';
import { fiveSprites, recolored } from '../support/images.ts';
import { bakeFighter } from './support/fighter.ts';
import { addOn, godot, runGodot, scripts } from './support/run-godot.ts';

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

describe.skipIf(!godot.path)("Godot's nodes", () => {
  let game: Awaited<ReturnType<typeof runGodot>>;

  beforeAll(async () => {
    const bakes = {
      baked: await bakeFighter(),
      slow: await bakeFighter({ duration: 200, art: recolored(fiveSprites()) }),
      embedded: await bakeFighter({ bake: { embed: true, webp: true }, hasSound: false }),
    };
    const files = { ...addOn(), ...scripts('nodes.gd') };
    for (const [folder, baked] of Object.entries(bakes)) {
      // Godot does not import the second copy, so the game can write it out as a bake would.
      for (const name in baked) files[`${folder}/${name}`] = files[`${folder}/${name}.raw`] = baked[name];
    }
    const settings = { 'flipbake/reload_bakes': true };
    const expectedErrors = /no animation "swim"|was not reloaded/;
    game = await runGodot({ files, main: 'nodes.gd', settings, expectedErrors });
  }, 600_000);

  test('are harmless with no set, and take up their properties once there is one', () => {
    expect(game.value('no_set')).toEqual({
      state: [false, 0, 0, false],
      warnings: ['Drag a baked .flipbin file to Sprite Set to show its frames.', 'Choose a Point to follow.'],
      is_empty_set_ignored: true,
      later: ['walk', 1, true],
      again: ['walk', 1, true, 'tall, red'],
    });
  });

  test('restore their properties in any order, from a duplicate and from a saved scene', () => {
    expect(game.value('properties')).toEqual({
      orders: Array(14).fill(['duck, then: roll', 2, 180, true, 1.5, 'tall, red']),
      copies: Array(2).fill(['attack', 1, 270, true, 0, null, false, 2]),
    });
  });

  test("offer the set's names, commas and colons included", () => {
    const animations = ['idle', 'attack', 'walk', 'spark', 'duck， then： roll'];
    expect(game.value('drop_downs')).toEqual({
      hints: {
        animation: animations,
        autoplay: animations,
        frame: ['0', '2', '1'],
        facing: ['right', 'left'],
        sound_bus: ['Master'],
        'parts/hat%2Fcap%3A top': ['plain', 'tall， red'],
        box: ['hurt', 'hit'],
        point: ['tip'],
      },
      chosen: ['duck, then: roll', 'duck, then: roll', 'tall, red'],
    });
  });

  test('play, pause, restart when finished, refuse a wrong name, rewind and stop', () => {
    expect(game.value('controls')).toEqual([
      [0, false],
      [100, true],
      [200, true],
      [200, false],
      [300, false],
      [100, true],
      [200, true],
      [150, true],
      [0, false],
    ]);
    expect(game.errors.filter((line) => line.includes('hero has no animation "swim"'))).toHaveLength(1);
  });

  test('signal in order under a long step', () => {
    expect(game.value('signals')).toEqual([
      ['animation', 'idle'],
      ['frame', 1],
      ['wind', 0],
      ['blow', 0],
      ['attack', 0, 1],
      ['wind', 1],
      ['blow', 1],
      ['attack', 1, 1],
      ['finished', 'attack'],
      ['idle', 0, 1],
    ]);
  });

  test('keep their place in another set, given to the node or to its player', () => {
    expect(game.value('skins')).toEqual([true, 1, 250, 'left', true, true, 150]);
  });

  test('play backwards, turn round under way, and take options for the animation that is on show', () => {
    expect(game.value('backwards')).toEqual([[2, 1, 0], [0, 1, 2], [2, 1], [1, 2], [0], [2, 1, 0]]);
  });

  test('stay still when given a frame or an animation after finishing, as an AnimatedSprite2D does', () => {
    const duck = 'duck, then: roll';
    expect(game.value('finished')).toEqual([duck, [duck, 0, false], duck, ['walk', 0, false]]);
  });

  test('can be freed, moved or changed in a signal, and send the markers of frame 0 under autoplay', () => {
    expect(game.value('handlers')).toEqual({
      heard: Array(6).fill(['wind', 'blow']),
      neighbour: 250,
      queue_free: null,
      remove: ['attack', 1],
      reparent: ['attack', 2],
      'no set': ['attack', 1],
      skin: ['attack', 1],
      play: ['walk', 1],
    });
  });

  test('hit a target again with a second attack', () => {
    expect(game.value('second_blow')).toBe(2);
  });

  test('follow the pause and the time scale, in physics, idle and manual time, and when set to run always', () => {
    expect(game.value('clocks')).toEqual({
      plain: [100, 100, 0, 100],
      paused: [0, 0, 0, 100],
      slow: [50, 50, 0, 50],
      'out of the tree': [0, 0, 0, 0],
      back: [100, 100, 0, 100],
    });
  });

  test('hit on each physics frame that shows the box, which Godot reports on the next', () => {
    const struck = [
      [7, 2],
      [7, 7],
    ];
    expect(game.value('overlap')).toEqual({
      PHYSICS: { shown: range(5, 10), met: range(6, 11), struck },
      IDLE: { shown: range(5, 10), met: range(7, 12), struck },
      flipped: { shown: range(5, 10), met: range(6, 11), struck },
      disabled: { shown: range(5, 10), met: [], struck: [] },
    });
  });

  test('can change animation in a physics handler, and still give the values that hit', () => {
    expect(game.value('trade')).toEqual({ damage: [7, 7], overlaps: false, values: {} });
  });

  test('follow a point, mirrored with the character', () => {
    expect(game.value('point')).toEqual([
      [false, false],
      [true, [130, -12], [0.87, 0.5], [-0.5, 0.87]],
      [true, [70, -12], [-0.87, 0.5], [0.5, 0.87]],
      [false, false],
      [true, false],
    ]);
  });

  test('move a body the whole distance, in any kind of time, at any physics rate, across a pause and a time scale of 0', () => {
    const lunges = (x: number) => Array(3).fill([x, 0]);
    expect(game.value('motion')).toEqual({ 60: lunges(24), 13: lunges(24), 200: lunges(-48) });
  });

  test('drop the motion that a game has left, 1 px a frame for a second', () => {
    expect(game.value('neglected_motion')).toBeGreaterThan(0);
    expect(game.value('neglected_motion')).toBeLessThan(3);
  });

  test('spawn an effect that stays, outlives the sprite, plays once and leaves no node', () => {
    expect(game.value('effects')).toEqual({
      count: 1,
      look: ['spark', true, 3, 1],
      place: [[40, 26], -30],
      scale: [2, 2],
      hat: 'tall, red',
      frames: [6, 6, 2],
      nodes_left: 0,
      parents: [true],
    });
  });

  test('play a sound once in a long step, on its bus, and let it outlive the sprite', () => {
    expect(game.value('sounds')).toEqual({ count: 1, sound: [true, 'Fights', true], place: [7, 9], is_freed: true });
  });

  test('preview an animation over and over, and save nothing of that', () => {
    expect(game.value('preview')).toEqual([
      ['attack', 1],
      ['attack', 0],
      ['attack', 0],
    ]);
  });

  test('still play under a script that has callbacks and methods of its own, and know their bounds', () => {
    expect(game.value('extended')).toEqual(['walk', 1, [2, 2], [4, 4]]);
  });

  test('take a new bake only when it is whole, and keep their place', () => {
    expect(game.value('reload')).toEqual([
      [1, 130, 300, '320909ff', false],
      [1, 130, 300, '320909ff', false],
      [1, 230, 600, 'cdf6f6ff', true],
    ]);
  });
});
