/** The frame, cycle and events under changes of speed and direction, and after seeks. */
import { at } from '../script.ts';
import { COMPLETE, end, mark, timeline } from '../timeline.ts';

const TEN = Array(10).fill(100);

export default [
  timeline('a speed change keeps the position', { durations: TEN, repeat: 1 }, [
    [['update', 250], at(250, 2, 0)],
    [['speed', 2], at(250, 2, 0)],
    [['update', 125], at(500, 5, 0)],
    [['speed', 0.5], at(500, 5, 0)],
    [['update', 500], at(750, 7, 0)],
    [['speed', 0], at(750, 7, 0)],
    [['update', 900], at(750, 7, 0)],
    [['speed', 1], at(750, 7, 0)],
    [['update', 250], at(1000, 9, 0), { completed: true, events: [end(0), COMPLETE] }],
  ]),
  timeline('a direction change keeps the position', { durations: TEN, repeat: 1 }, [
    [['update', 300], at(300, 3, 0)],
    [['direction', 'backward'], at(300, 3, 0)],
    [['update', 0], at(300, 3, 0)],
    [['update', 50], at(250, 2, 0)],
  ]),
  timeline(
    'a finite animation parks at 0 and starts again, delay included',
    { durations: TEN, repeat: 1, delay: 500, fill: 'none' },
    [
      [['update', 499], at(499, 0, 0), { visible: false }],
      [['update', 1], at(500, 0, 0)],
      [['update', 500], at(1000, 5, 0)],
      [['direction', 'backward'], at(1000, 5, 0)],
      [['update', 200], at(800, 3, 0)],
      [['update', 300], at(500, 0, 0)],
      [['update', 500], at(0, 0, 0)],
      [['update', 1000], at(0, 0, 0)],
      [['direction', 'forward'], at(0, 0, 0)],
      [['update', 499], at(499, 0, 0)],
      [['update', 501], at(1000, 5, 0)],
      [['update', 500], at(1500, 9, 0), { completed: true, visible: false, events: [end(0), COMPLETE] }],
    ],
  ),
  timeline('an endless animation rewinds past 0, the gap after each rewound cycle', { durations: TEN, gap: 500 }, [
    [['update', 100], at(100, 1, 0)],
    [['direction', 'backward'], at(100, 1, 0)],
    [['update', 100], at(0, 0, 0)],
    [['update', 100], at(-100, 9, -1)],
    [['update', 900], at(-1000, 0, -1)],
    [['update', 250], at(-1250, 0, -1)],
    [['update', 250], at(-1500, 0, -1)],
    [['update', 1], at(-1501, 9, -2)],
    [['update', 100], at(-1601, 8, -2)],
  ]),
  timeline('equal delay and gap make one even rhythm through 0', { durations: [100, 100], delay: 50, gap: 50 }, [
    [['seek', 300], at(300, 0, 1)],
    [['direction', 'backward'], at(300, 0, 1)],
    [['update', 1], at(299, 1, 0)],
    [['update', 50], at(249, 1, 0)],
    [['update', 100], at(149, 0, 0)],
    [['update', 100], at(49, 0, 0)],
    [['update', 50], at(-1, 1, -1)],
    [['update', 100], at(-101, 0, -1)],
    [['update', 100], at(-201, 0, -1)],
    [['update', 50], at(-251, 1, -2)],
  ]),
  timeline('seek is absolute: 2.5 s of three 1 s cycles', { durations: TEN, repeat: 3 }, [
    [['seek', 2500], at(2500, 5, 2)],
    [['seek', 9000], at(3000, 9, 2), { completed: true }],
    [['seek', -5], at(0, 0, 0)],
  ]),
  timeline('pingpong behind 0', { durations: [100, 100, 100], style: 'pingpong' }, [
    [['direction', 'backward'], at(0, 0, 0)],
    [['update', 50], at(-50, 1, -1)],
    [['update', 100], at(-150, 2, -1)],
    [['update', 100], at(-250, 1, -2)],
    [['update', 100], at(-350, 0, -2)],
    [['update', 100], at(-450, 1, -3)],
  ]),
  timeline(
    'rewinding and seeking are silent, and undo completion',
    { durations: [100, 100, 100], markers: [0, 1], repeat: 2 },
    [
      [['seek', 600], at(600, 2, 1), { completed: true }],
      [['direction', 'backward'], at(600, 2, 1), { completed: true }],
      [['update', 1], at(599, 2, 1)],
      [['update', 5000], at(0, 0, 0)],
      [['direction', 'forward'], at(0, 0, 0)],
      [['update', 0], at(0, 0, 0)],
      [['update', 1], at(1, 0, 0), { events: [mark(0, 0)] }],
    ],
  ),
  timeline('cycles behind 0 send their events when played forward', { durations: [100, 100], markers: [0], gap: 50 }, [
    [['seek', -460], at(-460, 0, -2)],
    [['update', 210], at(-250, 0, -1), { events: [mark(0, -2), end(-2)] }],
    [['update', 250], at(0, 0, 0), { events: [mark(0, -1), end(-1), mark(0, 0)] }],
    [['update', 1], at(1, 0, 0)],
  ]),
  timeline(
    'rewinding to 0 shows the first frame whatever the fill',
    { durations: [100, 100], repeat: 1, delay: 100, fill: 'none' },
    [
      [['update', 50], at(50, 0, 0), { visible: false }],
      [['direction', 'backward'], at(50, 0, 0), { visible: false }],
      [['update', 20], at(30, 0, 0), { visible: false }],
      [['update', 500], at(0, 0, 0)],
    ],
  ),
];
