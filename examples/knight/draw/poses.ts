import type { Pose } from './pose.ts';

const STANCE = { lean: 0, nearFoot: [23, 56, 'flat'], farFoot: [31, 56, 'flat'], swordAngle: -63 } as const;

/** The sword, shield and head follow the breath a frame late. */
// biome-ignore format: a table of poses
export const IDLE: readonly Pose[] = [
  { ...STANCE, duration: 220, hip: [28, 47], hand: [37, 45], shield: [-6, 7], cape: [140, 114, 0, 1.1], plume: [250, 105, 0, 0.8] },
  { ...STANCE, duration: 130, hip: [28, 47], hand: [37, 45], shield: [-6, 7], cape: [141, 120, 0.17, 1.1], plume: [248, 110, 0.17, 0.8] },
  { ...STANCE, duration: 130, hip: [28, 48], hand: [37, 45], shield: [-6, 6], cape: [144, 128, 0.33, 1.1], plume: [254, 120, 0.33, 0.8] },
  { ...STANCE, duration: 200, hip: [28, 48], nod: 1, hand: [37, 46], shield: [-6, 7], cape: [146, 130, 0.5, 1.1], plume: [254, 120, 0.5, 0.8] },
  { ...STANCE, duration: 140, hip: [28, 48], nod: 1, hand: [37, 46], shield: [-6, 7], cape: [144, 124, 0.67, 1.1], plume: [250, 108, 0.67, 0.8] },
  { ...STANCE, duration: 140, hip: [28, 47], nod: 1, hand: [37, 46], shield: [-6, 8], cape: [141, 116, 0.83, 1.1], plume: [246, 100, 0.83, 0.8] },
];

/** Contact, down, pass and up, once for each leg. */
// biome-ignore format: a table of poses
export const RUN: readonly Pose[] = [
  { duration: 80, marker: 'step', hip: [28, 47], lean: 2, nearFoot: [34, 56, 'heel'], farFoot: [21, 54, 'trailing'], hand: [41, 43], swordAngle: -63, shield: [-7, 5], cape: [170, 180, 0, 2], plume: [228, 165, 0, 1.3] },
  { duration: 90, hip: [28, 48], lean: 3, nod: 1, nearFoot: [29, 56, 'flat'], farFoot: [21, 53, 'trailing'], hand: [41, 45], swordAngle: -63, shield: [-7, 5], cape: [176, 190, 0.25, 2], plume: [234, 180, 0.25, 1.3], dust: [[21, 'small']] },
  { duration: 65, hip: [28, 47], lean: 2, nearFoot: [24, 56, 'flat'], farFoot: [31, 53, 'toe'], hand: [39, 46], swordAngle: -45, shield: [-5, 6], cape: [168, 178, 0.5, 2], plume: [224, 160, 0.5, 1.3], dust: [[15, 'large']] },
  { duration: 85, hip: [28, 45], lean: 2, nearFoot: [20, 53, 'trailing'], farFoot: [35, 51, 'flat'], hand: [38, 44], swordAngle: -45, shield: [-4, 6], cape: [162, 170, 0.75, 2], plume: [218, 148, 0.75, 1.3], dust: [[10, 'fading']] },
  { duration: 80, marker: 'step', hip: [28, 47], lean: 2, nearFoot: [19, 53, 'trailing'], farFoot: [35, 56, 'heel'], hand: [37, 45], swordAngle: -45, shield: [-3, 6], cape: [170, 180, 0, 2], plume: [228, 165, 0, 1.3] },
  { duration: 90, hip: [28, 48], lean: 3, nod: 1, nearFoot: [20, 53, 'trailing'], farFoot: [30, 56, 'flat'], hand: [39, 47], swordAngle: -45, shield: [-4, 6], cape: [176, 190, 0.25, 2], plume: [234, 180, 0.25, 1.3], dust: [[22, 'small']] },
  { duration: 65, hip: [28, 47], lean: 2, nearFoot: [29, 52, 'toe'], farFoot: [25, 56, 'flat'], hand: [39, 45], swordAngle: -45, shield: [-5, 6], cape: [168, 178, 0.5, 2], plume: [224, 160, 0.5, 1.3], dust: [[16, 'large']] },
  { duration: 85, hip: [28, 45], lean: 2, nearFoot: [33, 51, 'flat'], farFoot: [22, 54, 'trailing'], hand: [40, 42], swordAngle: -63, shield: [-6, 6], cape: [162, 170, 0.75, 2], plume: [218, 148, 0.75, 1.3], dust: [[11, 'fading']] },
];

const LUNGE = { helmet: 'fierce', nearFoot: [23, 56, 'flat'], farFoot: [38, 56, 'flat'] } as const;

/** A long wind-up, two fast active frames, and a held follow-through. */
// biome-ignore format: a table of poses
export const ATTACK: readonly Pose[] = [
  { ...STANCE, duration: 80, hip: [27, 48], lean: -1, hand: [37, 38], swordAngle: -90, shield: [-3, 7], cape: [130, 105, 0, 1], plume: [255, 115, 0, 0.8] },
  { ...STANCE, duration: 190, helmet: 'fierce', hip: [27, 49], lean: -2, farFoot: [34, 55, 'heel'], hand: [15, 36], swordAngle: 225, shield: [5, 6], cape: [125, 105, 0.2, 1], plume: [290, 160, 0.2, 0.8], glint: [4, 24] },
  { ...LUNGE, duration: 45, marker: 'swing', hip: [31, 48], lean: 3, nearFoot: [23, 55, 'toe'], farFoot: [38, 56, 'heel'], hand: [44, 43], swordAngle: 0, shield: [-6, 6], cape: [158, 165, 0.4, 1.5], plume: [215, 170, 0.4, 1], smear: { centre: [32, 42], radii: [29.5, 26.5], from: -145, to: 0, thickness: 14 }, hit: [38, 18, 24, 28], dust: [[17, 'small']] },
  { ...LUNGE, duration: 70, hip: [32, 50], lean: 4, nod: 1, hand: [44, 48], swordAngle: 27, shield: [-8, 5], cape: [182, 205, 0.65, 2], plume: [225, 185, 0.65, 1.3], smear: { centre: [35, 45], radii: [26.5, 27], from: -75, to: 24, thickness: 8 }, hit: [43, 32, 19, 27], dust: [[14, 'large']] },
  { ...LUNGE, duration: 150, hip: [32, 50], lean: 3, nod: 1, hand: [43, 49], swordAngle: 27, shield: [-8, 5], cape: [178, 165, 0.9, 2], plume: [268, 170, 0.9, 1.3], dust: [[10, 'fading']] },
  { ...STANCE, duration: 90, hip: [30, 48], lean: 1, farFoot: [35, 55, 'flat'], hand: [40, 47], swordAngle: 0, shield: [-7, 6], cape: [156, 130, 0.15, 1.5], plume: [260, 130, 0.15, 1] },
  { ...STANCE, duration: 110, hip: [28, 48], hand: [37, 46], swordAngle: -45, shield: [-6, 7], cape: [138, 108, 0.6, 1], plume: [246, 98, 0.6, 0.8] },
];

/** Crouch, launch, rise, apex, fall, land, recover. */
// biome-ignore format: a table of poses
export const JUMP: readonly Pose[] = [
  { ...STANCE, duration: 120, helmet: 'squashed', hip: [27, 51], lean: 2, nod: 1, hand: [38, 50], swordAngle: -27, shield: [-7, 6], cape: [160, 145, 0, 1], plume: [260, 140, 0, 1] },
  { duration: 60, marker: 'takeoff', helmet: 'stretched', hip: [28, 43], lean: 1, nearFoot: [25, 55, 'toe'], farFoot: [30, 53, 'toe'], hand: [37, 42], swordAngle: -45, shield: [-5, 8], cape: [130, 100, 0.2, 0.8], plume: [215, 100, 0.2, 0.6], dust: [[18, 'small'], [36, 'small']] },
  { duration: 100, hip: [28, 33], lean: 1, nearFoot: [24, 43, 'toe'], farFoot: [33, 38, 'toe'], hand: [39, 28], swordAngle: -63, shield: [-6, 7], cape: [136, 106, 0.5, 1.3], plume: [225, 105, 0.5, 0.8], dust: [[16, 'large'], [39, 'large']] },
  { duration: 160, hip: [28, 29], lean: 1, nearFoot: [25, 35, 'toe'], farFoot: [33, 34, 'toe'], hand: [39, 23], swordAngle: -63, shield: [-7, 5], cape: [168, 180, 0.8, 2], plume: [240, 150, 0.8, 1], dust: [[13, 'fading'], [42, 'fading']] },
  { duration: 100, helmet: 'stretched', hip: [28, 38], lean: 0, nearFoot: [25, 46, 'toe'], farFoot: [31, 48, 'toe'], hand: [39, 33], swordAngle: -90, shield: [-7, 5], cape: [190, 250, 0.1, 1.6], plume: [265, 220, 0.1, 1.2] },
  { duration: 110, marker: 'land', helmet: 'squashed', hip: [28, 52], lean: 2, nod: 1, nearFoot: [21, 56, 'flat'], farFoot: [33, 56, 'flat'], hand: [40, 51], swordAngle: -27, shield: [-7, 5], cape: [178, 215, 0.4, 1.8], plume: [245, 175, 0.4, 1.3], dust: [[13, 'large'], [45, 'large']] },
  { ...STANCE, duration: 130, hip: [28, 49], lean: 1, hand: [38, 48], swordAngle: -45, shield: [-6, 7], cape: [152, 128, 0.7, 1.4], plume: [236, 95, 0.7, 1], dust: [[7, 'fading'], [49, 'fading']] },
];
