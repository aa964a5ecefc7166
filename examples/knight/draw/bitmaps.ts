import type { Bitmap } from './canvas.ts';

/** Rows are separated by line breaks or spaces. */
export function bitmap(anchorX: number, anchorY: number, picture: string): Bitmap {
  return { anchor: [anchorX, anchorY], rows: picture.trim().split(/\s+/) };
}

export const HELMETS = {
  level: bitmap(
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
  fierce: bitmap(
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
  squashed: bitmap(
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
  stretched: bitmap(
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

export const TORSO = bitmap(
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

export const SCARF = bitmap(
  6,
  0,
  `
  qrrrrrrrrrr.
  qrRRRRPPRRRr
  ...qrrRRRr..`,
);

export const PAULDRON = bitmap(
  2,
  2,
  `
  .LLW.
  MLLWL
  MMLLL
  gGGYG`,
);

export const SHIELD = bitmap(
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
  flat: bitmap(
    1,
    0,
    `
    MLL..
    MLLWL.
    DMMMMM`,
  ),
  heel: bitmap(
    1,
    0,
    `
    MLLLWL
    MLLLMM
    .DMM..`,
  ),
  toe: bitmap(
    1,
    0,
    `
    MLL.
    DMLL
    .DMW
    ..ML`,
  ),
  trailing: bitmap(
    2,
    1,
    `
    .MLL
    DMLL
    DML.
    DL..`,
  ),
};

export const PLUME_SOCKET = bitmap(3, 1, 'GY. gGG');
export const FIST = bitmap(1, 1, 'LWL MLL DMM');
export const KNEE = bitmap(1, 1, 'MLW MLL .DD');
export const ARM_BRUSH = bitmap(1, 1, '.L. MMM .D.');
export const THIGH_BRUSH = bitmap(1, 1, 'DDM DDM KDD');
export const SHIN_BRUSH = bitmap(1, 1, 'MLL MLL DMM');

/** A puff of dust as it swells and thins out. */
export const PUFFS = {
  small: bitmap(1, 2, '.SS.. SSSS. .ssSs'),
  large: bitmap(4, 5, '.SS...... SSSS..... SSSs.SS.. .ss.SSSS. ..S.sSSs. .....ss.S'),
  fading: bitmap(3, 5, '.SS.... .sS..S. ....... s..Ss.. ...s...'),
};

export const GLINT = bitmap(3, 3, '...B... ...E... ..EWE.. BEWWWEB ..EWE.. ...E... ...B...');

/** The sword at three slopes: level, one in two, and diagonal. Each is anchored where the fist holds it. */
export const SWORDS = [
  bitmap(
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
  bitmap(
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
  bitmap(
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
