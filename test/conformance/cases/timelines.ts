/** The frame, cycle and events along a timeline, for each baked option. */
import { blobOf } from '../../unit/runtime/helpers.ts';
import { BlobFile, complete, cycle, marker, script } from '../script.ts';

/** A row is a call, what follows it (elapsed, frame, cycle), and then whatever differs from playing visibly in silence. */
function timeline(name: string, walk, rows) {
  const items = rows.flatMap(([call, [elapsed, frame, cycle], rest]) => [
    call,
    { elapsed, frame, cycle, completed: false, visible: true, ...rest },
  ]);
  return script(name, new BlobFile(`timelines/${name}`, blobOf({ walk })), ...items);
}

const TEN = Array(10).fill(100);
const COMPLETE = complete('walk');
const mark = (frame: number, inCycle: number) => marker('walk', frame, inCycle);
const end = (ofCycle: number) => cycle('walk', ofCycle);

export default [
  timeline('unequal frames, half-open edges', { durations: [100, 50, 200] }, [
    [
      ['update', 99],
      [99, 0, 0],
    ],
    [
      ['update', 1],
      [100, 1, 0],
    ],
    [
      ['update', 49],
      [149, 1, 0],
    ],
    [
      ['update', 1],
      [150, 2, 0],
    ],
    [
      ['update', 199],
      [349, 2, 0],
    ],
    [['update', 1], [350, 0, 1], { events: [end(0)] }],
  ]),
  timeline('a speed change keeps the position', { durations: TEN, repeat: 1 }, [
    [
      ['update', 250],
      [250, 2, 0],
    ],
    [
      ['speed', 2],
      [250, 2, 0],
    ],
    [
      ['update', 125],
      [500, 5, 0],
    ],
    [
      ['speed', 0.5],
      [500, 5, 0],
    ],
    [
      ['update', 500],
      [750, 7, 0],
    ],
    [
      ['speed', 0],
      [750, 7, 0],
    ],
    [
      ['update', 900],
      [750, 7, 0],
    ],
    [
      ['speed', 1],
      [750, 7, 0],
    ],
    [['update', 250], [1000, 9, 0], { completed: true, events: [end(0), COMPLETE] }],
  ]),
  timeline('a direction change keeps the position', { durations: TEN, repeat: 1 }, [
    [
      ['update', 300],
      [300, 3, 0],
    ],
    [
      ['direction', 'backward'],
      [300, 3, 0],
    ],
    [
      ['update', 0],
      [300, 3, 0],
    ],
    [
      ['update', 50],
      [250, 2, 0],
    ],
  ]),
  timeline(
    'a finite animation parks at 0 and starts again, delay included',
    { durations: TEN, repeat: 1, delay: 500, fill: 'none' },
    [
      [['update', 499], [499, 0, 0], { visible: false }],
      [
        ['update', 1],
        [500, 0, 0],
      ],
      [
        ['update', 500],
        [1000, 5, 0],
      ],
      [
        ['direction', 'backward'],
        [1000, 5, 0],
      ],
      [
        ['update', 200],
        [800, 3, 0],
      ],
      [
        ['update', 300],
        [500, 0, 0],
      ],
      [
        ['update', 500],
        [0, 0, 0],
      ],
      [
        ['update', 1000],
        [0, 0, 0],
      ],
      [
        ['direction', 'forward'],
        [0, 0, 0],
      ],
      [
        ['update', 499],
        [499, 0, 0],
      ],
      [
        ['update', 501],
        [1000, 5, 0],
      ],
      [['update', 500], [1500, 9, 0], { completed: true, visible: false, events: [end(0), COMPLETE] }],
    ],
  ),
  timeline('an endless animation rewinds past 0, the gap after each rewound cycle', { durations: TEN, gap: 500 }, [
    [
      ['update', 100],
      [100, 1, 0],
    ],
    [
      ['direction', 'backward'],
      [100, 1, 0],
    ],
    [
      ['update', 100],
      [0, 0, 0],
    ],
    [
      ['update', 100],
      [-100, 9, -1],
    ],
    [
      ['update', 900],
      [-1000, 0, -1],
    ],
    [
      ['update', 250],
      [-1250, 0, -1],
    ],
    [
      ['update', 250],
      [-1500, 0, -1],
    ],
    [
      ['update', 1],
      [-1501, 9, -2],
    ],
    [
      ['update', 100],
      [-1601, 8, -2],
    ],
  ]),
  timeline('equal delay and gap make one even rhythm through 0', { durations: [100, 100], delay: 50, gap: 50 }, [
    [
      ['seek', 300],
      [300, 0, 1],
    ],
    [
      ['direction', 'backward'],
      [300, 0, 1],
    ],
    [
      ['update', 1],
      [299, 1, 0],
    ],
    [
      ['update', 50],
      [249, 1, 0],
    ],
    [
      ['update', 100],
      [149, 0, 0],
    ],
    [
      ['update', 100],
      [49, 0, 0],
    ],
    [
      ['update', 50],
      [-1, 1, -1],
    ],
    [
      ['update', 100],
      [-101, 0, -1],
    ],
    [
      ['update', 100],
      [-201, 0, -1],
    ],
    [
      ['update', 50],
      [-251, 1, -2],
    ],
  ]),
  timeline('seek is absolute: 2.5 s of three 1 s cycles', { durations: TEN, repeat: 3 }, [
    [
      ['seek', 2500],
      [2500, 5, 2],
    ],
    [['seek', 9000], [3000, 9, 2], { completed: true }],
    [
      ['seek', -5],
      [0, 0, 0],
    ],
  ]),
  timeline(
    'mirror shows each turning frame twice',
    { durations: [100, 100, 100], markers: [2], style: 'mirror', repeat: 3 },
    [
      [
        ['update', 100],
        [100, 1, 0],
      ],
      [['update', 100], [200, 2, 0], { events: [mark(2, 0)] }],
      [['update', 100], [300, 2, 1], { events: [end(0), mark(2, 1)] }],
      [
        ['update', 100],
        [400, 1, 1],
      ],
      [
        ['update', 100],
        [500, 0, 1],
      ],
      [['update', 100], [600, 0, 2], { events: [end(1)] }],
      [
        ['update', 100],
        [700, 1, 2],
      ],
      [['update', 100], [800, 2, 2], { events: [mark(2, 2)] }],
      [['update', 100], [900, 2, 2], { completed: true, events: [end(2), COMPLETE] }],
    ],
  ),
  timeline(
    'pingpong shows each turning frame once',
    { durations: [100, 100, 100], markers: [2], style: 'pingpong', repeat: 3 },
    [
      [
        ['update', 100],
        [100, 1, 0],
      ],
      [['update', 100], [200, 2, 0], { events: [mark(2, 0)] }],
      [['update', 100], [300, 1, 1], { events: [end(0)] }],
      [
        ['update', 100],
        [400, 0, 1],
      ],
      [['update', 100], [500, 1, 2], { events: [end(1)] }],
      [['update', 100], [600, 2, 2], { events: [mark(2, 2)] }],
      [['update', 100], [700, 2, 2], { completed: true, events: [end(2), COMPLETE] }],
    ],
  ),
  timeline(
    'pingpong in reverse order, unequal frames, a gap',
    { durations: [100, 50, 200], style: 'pingpong', order: 'reverse', repeat: 3, gap: 30 },
    [
      [
        ['update', 200],
        [200, 1, 0],
      ],
      [
        ['update', 50],
        [250, 0, 0],
      ],
      [['update', 100], [350, 0, 0], { events: [end(0)] }],
      [
        ['update', 30],
        [380, 1, 1],
      ],
      [
        ['update', 50],
        [430, 2, 1],
      ],
      [['update', 200], [630, 2, 1], { events: [end(1)] }],
      [
        ['update', 30],
        [660, 1, 2],
      ],
      [
        ['update', 50],
        [710, 0, 2],
      ],
      [['update', 100], [810, 0, 2], { completed: true, events: [end(2), COMPLETE] }],
    ],
  ),
  timeline('pingpong behind 0', { durations: [100, 100, 100], style: 'pingpong' }, [
    [
      ['direction', 'backward'],
      [0, 0, 0],
    ],
    [
      ['update', 50],
      [-50, 1, -1],
    ],
    [
      ['update', 100],
      [-150, 2, -1],
    ],
    [
      ['update', 100],
      [-250, 1, -2],
    ],
    [
      ['update', 100],
      [-350, 0, -2],
    ],
    [
      ['update', 100],
      [-450, 1, -3],
    ],
  ]),
  timeline('pingpong of one frame is a loop', { durations: [100], markers: [0], style: 'pingpong', repeat: 2 }, [
    [['update', 100], [100, 0, 1], { events: [mark(0, 0), end(0), mark(0, 1)] }],
    [['update', 100], [200, 0, 1], { completed: true, events: [end(1), COMPLETE] }],
  ]),
  timeline(
    'repeatFor ends inside a cycle',
    { durations: [100, 100, 100, 100], markers: [2], repeatFor: 600, delay: 100 },
    [
      [['update', 500], [500, 0, 1], { events: [mark(2, 0), end(0)] }],
      [
        ['update', 199],
        [699, 1, 1],
      ],
      [['update', 1], [700, 1, 1], { completed: true, events: [COMPLETE] }],
      [['update', 50], [700, 1, 1], { completed: true }],
    ],
  ),
  timeline('no gap after the last cycle', { durations: [100, 100], repeat: 2, gap: 300 }, [
    [['update', 200], [200, 1, 0], { events: [end(0)] }],
    [
      ['update', 299],
      [499, 1, 0],
    ],
    [
      ['update', 1],
      [500, 0, 1],
    ],
    [['update', 200], [700, 1, 1], { completed: true, events: [end(1), COMPLETE] }],
  ]),
  timeline('one long step loses no event', { durations: [100, 100, 100], markers: [0, 2], repeat: 3 }, [
    [
      ['update', 5000],
      [900, 2, 2],
      {
        completed: true,
        events: [
          mark(0, 0),
          mark(2, 0),
          end(0),
          mark(0, 1),
          mark(2, 1),
          end(1),
          mark(0, 2),
          mark(2, 2),
          end(2),
          COMPLETE,
        ],
      },
    ],
  ]),
  timeline(
    'rewinding and seeking are silent, and undo completion',
    { durations: [100, 100, 100], markers: [0, 1], repeat: 2 },
    [
      [['seek', 600], [600, 2, 1], { completed: true }],
      [['direction', 'backward'], [600, 2, 1], { completed: true }],
      [
        ['update', 1],
        [599, 2, 1],
      ],
      [
        ['update', 5000],
        [0, 0, 0],
      ],
      [
        ['direction', 'forward'],
        [0, 0, 0],
      ],
      [
        ['update', 0],
        [0, 0, 0],
      ],
      [['update', 1], [1, 0, 0], { events: [mark(0, 0)] }],
    ],
  ),
  timeline(
    'a clip in reverse order still sends its events',
    { durations: [100, 100, 100], markers: [0, 2], order: 'reverse', repeat: 1 },
    [
      [['update', 1], [1, 2, 0], { events: [mark(2, 0)] }],
      [['update', 299], [300, 0, 0], { completed: true, events: [mark(0, 0), end(0), COMPLETE] }],
    ],
  ),
  timeline('cycles behind 0 send their events when played forward', { durations: [100, 100], markers: [0], gap: 50 }, [
    [
      ['seek', -460],
      [-460, 0, -2],
    ],
    [['update', 210], [-250, 0, -1], { events: [mark(0, -2), end(-2)] }],
    [['update', 250], [0, 0, 0], { events: [mark(0, -1), end(-1), mark(0, 0)] }],
    [
      ['update', 1],
      [1, 0, 0],
    ],
  ]),
  timeline('repeatFor ends inside a gap', { durations: [100, 100], markers: [0], repeatFor: 250, gap: 100 }, [
    [['update', 200], [200, 1, 0], { events: [mark(0, 0), end(0)] }],
    [['update', 50], [250, 1, 0], { completed: true, events: [COMPLETE] }],
  ]),
  timeline(
    'fill forwards hides only the delay',
    { durations: [100, 100], markers: [0], repeat: 1, delay: 100, fill: 'forwards' },
    [
      [['update', 99], [99, 0, 0], { visible: false }],
      [['update', 1], [100, 0, 0], { events: [mark(0, 0)] }],
      [['update', 200], [300, 1, 0], { completed: true, events: [end(0), COMPLETE] }],
    ],
  ),
  timeline('fill backwards hides only the end', { durations: [100, 100], repeat: 1, delay: 100, fill: 'backwards' }, [
    [
      ['update', 99],
      [99, 0, 0],
    ],
    [['update', 201], [300, 1, 0], { completed: true, visible: false, events: [end(0), COMPLETE] }],
  ]),
  timeline(
    'rewinding to 0 shows the first frame whatever the fill',
    { durations: [100, 100], repeat: 1, delay: 100, fill: 'none' },
    [
      [['update', 50], [50, 0, 0], { visible: false }],
      [['direction', 'backward'], [50, 0, 0], { visible: false }],
      [['update', 20], [30, 0, 0], { visible: false }],
      [
        ['update', 500],
        [0, 0, 0],
      ],
    ],
  ),
  timeline('12 fps on a 60 Hz clock changes on every fifth step', { durations: [83.333, 83.333, 83.333, 83.333] }, [
    [
      ['update', 1000 / 60],
      [16.667, 0, 0],
    ],
    [
      ['update', 1000 / 60],
      [33.333, 0, 0],
    ],
    [
      ['update', 1000 / 60],
      [50, 0, 0],
    ],
    [
      ['update', 1000 / 60],
      [66.667, 0, 0],
    ],
    [
      ['update', 1000 / 60],
      [83.333, 1, 0],
    ],
    [
      ['update', 1000 / 60],
      [100, 1, 0],
    ],
    [
      ['update', 1000 / 60],
      [116.667, 1, 0],
    ],
    [
      ['update', 1000 / 60],
      [133.333, 1, 0],
    ],
    [
      ['update', 1000 / 60],
      [150, 1, 0],
    ],
    [
      ['update', 1000 / 60],
      [166.667, 2, 0],
    ],
  ]),
];
