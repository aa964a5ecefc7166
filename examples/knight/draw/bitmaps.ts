import type { PixelMap } from './canvas.ts';

/** Rows are separated by line breaks or spaces. */
function pixelMap(anchorX: number, anchorY: number, picture: string): PixelMap {
  return { anchor: [anchorX, anchorY], rows: picture.trim().split(/\s+/) };
}

export const HELMETS = {
  level: pixelMap(
    6,
    10,
    `
    ....MLLLL....
    ..DMLLLWWLL..
    .DMMLLLWWWLM.
    .DMMLLLLLLLM.
    DDMgGGGGYYYGG
    DMMMK#######.
    DMYGK#E###E#.
    DMGgL#E###E#L
    DDMMLLLL#LWLM
    .DDMMLLL#LLM.
    ..DDDMMMKMM..`,
  ),
  fierce: pixelMap(
    6,
    10,
    `
    ....MLLLL....
    ..DMLLLWWLL..
    .DMMLLLWWWLM.
    .DMMLLLLLLLM.
    DDMgGGGGLLLGG
    DMMMK###YYY#.
    DMYGK#E#####.
    DMGgL#EE##E#L
    DDMMLL#####LM
    .DDMMLLL#LLM.
    ..DDDMMMKMM..`,
  ),
  squashed: pixelMap(
    7,
    8,
    `
    ....MMLLLLL....
    ..DMMLLLWWWLL..
    .DMMMLLLLWWLLM.
    DDMMgGGGGYYYGGG
    DMMYGK########.
    DMMGgL#EE##EE#L
    DDMMMLLLL#LWLLM
    .DDMMMLLL#LLLM.
    ..DDDDMMMKMMM..`,
  ),
  stretched: pixelMap(
    6,
    11,
    `
    .....LLL....
    ...MLLWWLL..
    ..DMLLWWWLM.
    .DMMLLLLLLM.
    .DMgGGGYYYGG
    .DMMK######.
    .MYGK#E##E#.
    .MGgL#E##E#L
    .DMMLLL#LWLM
    .DMMLLL#LLM.
    ..DMMLL#LLM.
    ...DDMMKMM..`,
  ),
};

export const TORSO = pixelMap(
  5,
  8,
  `
  ..DMMMMMM..
  .DMMLLLLLM.
  DDMMLLLWWLM
  DDMMLLLWLLM
  .DMMMLLLLMM
  .DDMMMMMMD.
  .hhhhhGYhh.
  .nnbbbgGbb.
  nnbbnbBBBb.
  gGGgnbBBbb.
  .....GGYG..`,
);

export const SCARF = pixelMap(
  6,
  0,
  `
  qrrrrrrrrrr.
  qrRRRRPPRRRr
  ...qrrRRRr..`,
);

export const PAULDRON = pixelMap(
  2,
  2,
  `
  .LLW.
  MLLWL
  MMLLL
  gGGYG`,
);

export const SHIELD = pixelMap(
  3,
  4,
  `
  .GYYYY.
  GbbBBBY
  GbbYBBY
  GbGYYBY
  GnbGbBG
  gnbGbbG
  gnnbbbG
  .gnnbG.
  ..gnG..
  ...g...`,
);

export const BOOTS = {
  flat: pixelMap(
    1,
    0,
    `
    MLL..
    MLLWL.
    DMMMMM`,
  ),
  heel: pixelMap(
    1,
    0,
    `
    MLLLWL
    MLLLMM
    .DMM..`,
  ),
  toe: pixelMap(
    1,
    0,
    `
    MLL.
    DMLL
    .DMW
    ..ML`,
  ),
  trailing: pixelMap(
    2,
    1,
    `
    .MLL
    DMLL
    DML.
    DL..`,
  ),
};

export const PLUME_SOCKET = pixelMap(3, 1, 'GY. gGG');
export const FIST = pixelMap(1, 1, 'LWL MLL DMM');
export const KNEE = pixelMap(1, 1, 'MLW MLL .DD');
export const ARM_BRUSH = pixelMap(1, 1, '.L. MMM .D.');
export const THIGH_BRUSH = pixelMap(1, 1, 'DDM DDM KDD');
export const SHIN_BRUSH = pixelMap(1, 1, 'MLL MLL DMM');

/** A puff of dust as it swells and thins out. */
export const PUFFS = {
  small: pixelMap(1, 2, '.SS.. SSSS. .ssSs'),
  large: pixelMap(4, 5, '.SS...... SSSS..... SSSs.SS.. .ss.SSSS. ..S.sSSs. .....ss.S'),
  fading: pixelMap(3, 5, '.SS.... .sS..S. ....... s..Ss.. ...s...'),
};

export const GLINT = pixelMap(3, 3, '...B... ...E... ..EWE.. BEWWWEB ..EWE.. ...E... ...B...');

/** Level, rising one in two, and diagonal; anchored in the fist. */
export const SWORDS = [
  pixelMap(
    3,
    3,
    `
    .....Y...............
    .....G...............
    .....GLWWWWWWWWWWWW..
    Gh...YMLLLLLLLLLLLWW.
    .....GDMMMMMMMMMMMM..
    .....G...............
    .....g...............`,
  ),
  pixelMap(
    3,
    8,
    `
    ...............WWWWW
    .............WWLLLM.
    ...........WWLLMMM..
    .........WWLLMM.....
    ....Y..WWLLMM.......
    ....GGLLLMM.........
    .....YMMM...........
    .....GG.............
    ......G.............
    Gh....g.............`,
  ),
  pixelMap(
    2,
    13,
    `
    .............WWW
    ............WWLM
    ...........WWLM.
    ..........WWLM..
    .........WWLM...
    ........WWLM....
    .......WWLM.....
    ......WWLM......
    .....WWLM.......
    .YG.LWLM........
    ..GGMMM.........
    ...YGD..........
    ....GG..........
    .....Gg.........
    ......g.........
    G...............`,
  ),
];
