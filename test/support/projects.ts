import { withCountedIds } from '../../examples/knight/draw/counted-ids.ts';
import type { Image } from '../../shared/image/image.ts';
import { linkTo } from '../../shared/import/load-source.ts';
import { animateLines, sliceSheet } from '../../shared/import/sheet.ts';
import { addSet, createProject } from '../../shared/project/edits/sets.ts';
import { addSource } from '../../shared/project/edits/sources.ts';
import { serializeProject } from '../../shared/project/file/serialize.ts';
import { PROJECT_VERSION, type Project, projectSchema, type Slicing } from '../../shared/project/schema.ts';
import { applySlicing } from '../../shared/slice/sprites/apply-slicing.ts';
import { fiveSprites } from './images.ts';

type Gutters = Partial<Pick<Slicing, 'margin' | 'spacing'>>;

export function bySize(width: number, height: number, gutters: Gutters = {}): Slicing {
  return { by: 'size', width, height, margin: [0, 0], spacing: [0, 0], ...gutters };
}

export function byCount(columns: number, rows: number, gutters: Gutters = {}): Slicing {
  return { by: 'count', columns, rows, margin: [0, 0], spacing: [0, 0], ...gutters };
}

/** The set "hero" (`set1`) with an animation of each row ("row 1" is `a1`, entry `e1`), at 100 ms a frame. */
export function sheetProject(image: Image = fiveSprites(), slicing = bySize(8, 8), path = '/game/hero.png'): Project {
  const project = createProject();
  const setId = addSet(project, 'hero');
  applySlicing(project, addSource(project, linkTo(path), [image.width, image.height]), sliceSheet(image, slicing));
  animateLines(project, setId, project.sources[0].sprites, { by: 'row' });
  return withCountedIds(project);
}

/** A project that gives every field a value other than its default. Its art is `fiveSprites`. */
export function fullProject(): Project {
  const flipped = [{ image: 1, x: 2, y: 3, width: 4, height: 5, look: '0a1b2c3d', drawing: '4e5f6a7b+1+1' }];
  const keyChoices = { enclosed: 'clear', flipped, always: true };
  const [source] = sheetProject().sources;
  const pose = {
    facing: 'right',
    sprite: 's1',
    offset: [1, -2.5],
    motion: [3, -0.5],
    flipX: true,
    flipY: true,
    boxes: [{ name: 'hit', x: 1, y: 2, width: 2, height: 4, values: [{ name: 'damage', value: 7 }] }],
    points: [{ name: 'hand', x: 6, y: 3, angle: 30 }],
    layerOrder: ['hair', null],
    dismissed: ['jump', 'gap:hurt'],
  };
  const maps = [
    {
      name: 'normal',
      path: '/art/n 1.png',
      sequence: ['/art/n 2.png'],
      leftOut: [5],
      onlyLayers: ['n'],
      drawings: { s1: '0badf00d' },
      unconfirmed: true,
    },
  ];
  const layerChoices = { layers: [{ path: 'fx', visible: true }], onlyLayers: ['body'], maps };
  const packing = {
    pageLimit: 512,
    powerOfTwo: true,
    multipleOfFour: true,
    padding: 2,
    extrusion: 3,
    bleed: false,
    premultiply: true,
    webp: true,
  };
  const stated = { pivot: [1, 7], boxes: [{ name: 'hit', x: 1, y: 2, width: 3, height: 4 }], markers: ['step'] };
  return projectSchema.parse({
    flipbake: PROJECT_VERSION,
    rate: 24,
    output: 'public/sprites',
    types: true,
    csharp: true,
    bakeOnSave: true,
    backdrop: { path: '/game/level.png', offset: [0, -8] },
    lanes: [{ kind: 'box', name: 'hit', color: '#ff0000', hidden: true, locked: true }],
    sources: [
      { ...source, key: { color: '#ff00ff', tolerance: 3, ...keyChoices } },
      {
        id: 'src2',
        path: '/art/smoke 1.png',
        sequence: ['/art/smoke 2.png'],
        leftOut: [3],
        asListed: true,
        pages: [{ name: 'smoke.png', path: '/art/renamed.png' }],
        size: [24, 16],
        scaledBy: 2,
        layers: [{ path: 'fx/glow', visible: false }],
        onlyLayers: ['fx'],
        layersAs: 'sheet',
        maps,
        clips: [{ name: 'puff', frames: [1] }],
        slicing: byCount(1, 1, { margin: [1, 2], spacing: [3, 4] }),
        sprites: [
          { ...source.sprites[0], id: 's6', image: 1, pivot: [0.5, 7], autoPivot: true, stated, retired: true },
        ],
      },
    ],
    sounds: [{ id: 'n1', path: '/game/swish.wav' }],
    animations: [
      {
        id: 'a1',
        name: 'slash "é" 斬',
        order: 'reverse',
        style: 'pingpong',
        repeat: 3,
        delay: 50,
        gap: 12.5,
        fill: 'none',
        easing: [0.1, 0.2, 0.3, 1],
        facings: [{ name: 'right' }, { name: 'left', mirrors: 'right' }, { name: 'up' }],
        origin: { source: 'src2', clip: 'puff', frames: [1], order: 'reverse', style: 'mirror', repeat: 2 },
        dismissed: ['unlisted'],
        frames: [
          {
            id: 'f1',
            duration: 83.333,
            poses: [pose, { facing: 'up', sprite: 's6' }],
            markers: [
              { name: 'step' },
              { name: 'sound', payload: 'swish', sound: 'n1', effect: { animation: 'a2', point: 'hand' } },
              { name: 'armed', payload: false },
            ],
            windows: [{ name: 'cancel' }],
            dismissed: ['short'],
            origin: { source: 'src2', index: 1, duration: 100 },
          },
        ],
      },
      { id: 'a2', name: 'wait', repeatFor: 900, frames: [{ id: 'f1', duration: 200, poses: [{}] }] },
    ],
    atlases: [{ id: 't1', name: 'town', ...packing }],
    sets: [
      {
        id: 'set1',
        name: 'hero',
        initial: 'e2',
        entries: [
          { id: 'e1', animation: 'a1', name: 'attack', next: 'e2', dismissed: ['next'] },
          { id: 'e2', animation: 'a2' },
        ],
        skins: [
          {
            id: 'k1',
            name: 'gold',
            sheets: [
              { source: 'src1', path: '/game/skins/gold.png', key: { color: '#00ffff', tolerance: 1, ...keyChoices } },
              {
                source: 'src2',
                path: '/art/fog 1.png',
                sequence: ['/art/fog 2.png'],
                leftOut: [4],
                key: null,
                drawings: { s6: '0123abcd' },
                unconfirmed: true,
                ...layerChoices,
              },
            ],
            colors: [{ from: '#ff0000', to: '#0000ff' }],
            outfit: [{ slot: 'o1', part: 'p1' }],
            atlas: null,
          },
        ],
        slots: [
          {
            id: 'o1',
            name: 'hair',
            behind: true,
            initial: null,
            shown: 'p1',
            parts: [
              {
                id: 'p1',
                name: 'long',
                sheets: [
                  {
                    source: 'src1',
                    path: '/game/parts/long.png',
                    key: { color: '#00ff00', tolerance: 2, ...keyChoices },
                    drawings: { s1: '4567cdef' },
                    cells: { width: 24, height: 16, offset: [0, -1], anchor: { sprite: 's1', column: 1, row: 2 } },
                  },
                  {
                    source: 'src2',
                    path: '/game/parts/long 1.png',
                    sequence: ['/game/parts/long 2.png'],
                    leftOut: [6],
                    ...layerChoices,
                    unconfirmed: true,
                  },
                ],
              },
              { id: 'p2', name: 'torch', hung: { point: 'hand', animation: 'a2' } },
              { id: 'p3', name: 'hat', hung: { point: 'head', sprite: 's1' } },
            ],
          },
        ],
        facingOrders: [{ facing: 'up', layerOrder: [null, 'hair'] }],
        atlas: 't1',
        bake: {
          scale: 2,
          extraScales: [0.5],
          trim: false,
          alphaThreshold: 8,
          ...packing,
          embed: true,
        },
        playtest: {
          standing: null,
          moving: 'e2',
          speed: 45,
          rising: 'e1',
          falling: 'e2',
          landing: 'e1',
          jumpHeight: 40,
          gravity: 900,
          looksLeft: true,
          keys: [{ key: 'Space', entry: 'e1', hold: true, release: 'e2' }],
        },
        opponent: {
          set: 'set1',
          animation: 'a2',
          position: [40, -2],
          flipX: true,
          facing: 'left',
          skin: 'gold',
          reaction: 'a1',
          attackBox: 'hit',
          targetBox: 'hurt',
          hidden: true,
        },
      },
    ],
  });
}

/** The text of `sheetProject`, after `change`, for a file beside hero.png. */
export function heroText(change: (project: Project) => unknown = () => {}): string {
  const project = sheetProject();
  change(project);
  return serializeProject(project, '/game/hero.flipbake');
}
