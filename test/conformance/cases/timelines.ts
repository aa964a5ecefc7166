/** The frame, cycle and events when playing forward, for each baked option. */
import { at } from '../script.ts';
import { COMPLETE, end, mark, timeline } from '../timeline.ts';

export default [
  timeline('unequal frames, half-open edges', { durations: [100, 50, 200] }, [
    [['update', 99], at(99, 0, 0)],
    [['update', 1], at(100, 1, 0)],
    [['update', 49], at(149, 1, 0)],
    [['update', 1], at(150, 2, 0)],
    [['update', 199], at(349, 2, 0)],
    [['update', 1], at(350, 0, 1), { events: [end(0)] }],
  ]),
  timeline(
    'mirror shows each turning frame twice',
    { durations: [100, 100, 100], markers: [2], style: 'mirror', repeat: 3 },
    [
      [['update', 100], at(100, 1, 0)],
      [['update', 100], at(200, 2, 0), { events: [mark(2, 0)] }],
      [['update', 100], at(300, 2, 1), { events: [end(0), mark(2, 1)] }],
      [['update', 100], at(400, 1, 1)],
      [['update', 100], at(500, 0, 1)],
      [['update', 100], at(600, 0, 2), { events: [end(1)] }],
      [['update', 100], at(700, 1, 2)],
      [['update', 100], at(800, 2, 2), { events: [mark(2, 2)] }],
      [['update', 100], at(900, 2, 2), { completed: true, events: [end(2), COMPLETE] }],
    ],
  ),
  timeline(
    'pingpong shows each turning frame once',
    { durations: [100, 100, 100], markers: [2], style: 'pingpong', repeat: 3 },
    [
      [['update', 100], at(100, 1, 0)],
      [['update', 100], at(200, 2, 0), { events: [mark(2, 0)] }],
      [['update', 100], at(300, 1, 1), { events: [end(0)] }],
      [['update', 100], at(400, 0, 1)],
      [['update', 100], at(500, 1, 2), { events: [end(1)] }],
      [['update', 100], at(600, 2, 2), { events: [mark(2, 2)] }],
      [['update', 100], at(700, 2, 2), { completed: true, events: [end(2), COMPLETE] }],
    ],
  ),
  timeline(
    'pingpong in reverse order, unequal frames, a gap',
    { durations: [100, 50, 200], style: 'pingpong', order: 'reverse', repeat: 3, gap: 30 },
    [
      [['update', 200], at(200, 1, 0)],
      [['update', 50], at(250, 0, 0)],
      [['update', 100], at(350, 0, 0), { events: [end(0)] }],
      [['update', 30], at(380, 1, 1)],
      [['update', 50], at(430, 2, 1)],
      [['update', 200], at(630, 2, 1), { events: [end(1)] }],
      [['update', 30], at(660, 1, 2)],
      [['update', 50], at(710, 0, 2)],
      [['update', 100], at(810, 0, 2), { completed: true, events: [end(2), COMPLETE] }],
    ],
  ),
  timeline('pingpong of one frame is a loop', { durations: [100], markers: [0], style: 'pingpong', repeat: 2 }, [
    [['update', 100], at(100, 0, 1), { events: [mark(0, 0), end(0), mark(0, 1)] }],
    [['update', 100], at(200, 0, 1), { completed: true, events: [end(1), COMPLETE] }],
  ]),
  timeline(
    'repeatFor ends inside a cycle',
    { durations: [100, 100, 100, 100], markers: [2], repeatFor: 600, delay: 100 },
    [
      [['update', 500], at(500, 0, 1), { events: [mark(2, 0), end(0)] }],
      [['update', 199], at(699, 1, 1)],
      [['update', 1], at(700, 1, 1), { completed: true, events: [COMPLETE] }],
      [['update', 50], at(700, 1, 1), { completed: true }],
    ],
  ),
  timeline('no gap after the last cycle', { durations: [100, 100], repeat: 2, gap: 300 }, [
    [['update', 200], at(200, 1, 0), { events: [end(0)] }],
    [['update', 299], at(499, 1, 0)],
    [['update', 1], at(500, 0, 1)],
    [['update', 200], at(700, 1, 1), { completed: true, events: [end(1), COMPLETE] }],
  ]),
  timeline('one long step loses no event', { durations: [100, 100, 100], markers: [0, 2], repeat: 3 }, [
    [
      ['update', 5000],
      at(900, 2, 2),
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
    'a clip in reverse order still sends its events',
    { durations: [100, 100, 100], markers: [0, 2], order: 'reverse', repeat: 1 },
    [
      [['update', 1], at(1, 2, 0), { events: [mark(2, 0)] }],
      [['update', 299], at(300, 0, 0), { completed: true, events: [mark(0, 0), end(0), COMPLETE] }],
    ],
  ),
  timeline('repeatFor ends inside a gap', { durations: [100, 100], markers: [0], repeatFor: 250, gap: 100 }, [
    [['update', 200], at(200, 1, 0), { events: [mark(0, 0), end(0)] }],
    [['update', 50], at(250, 1, 0), { completed: true, events: [COMPLETE] }],
  ]),
  timeline(
    'fill forwards hides only the delay',
    { durations: [100, 100], markers: [0], repeat: 1, delay: 100, fill: 'forwards' },
    [
      [['update', 99], at(99, 0, 0), { visible: false }],
      [['update', 1], at(100, 0, 0), { events: [mark(0, 0)] }],
      [['update', 200], at(300, 1, 0), { completed: true, events: [end(0), COMPLETE] }],
    ],
  ),
  timeline('fill backwards hides only the end', { durations: [100, 100], repeat: 1, delay: 100, fill: 'backwards' }, [
    [['update', 99], at(99, 0, 0)],
    [['update', 201], at(300, 1, 0), { completed: true, visible: false, events: [end(0), COMPLETE] }],
  ]),
  timeline('12 fps on a 60 Hz clock changes on every fifth step', { durations: [83.333, 83.333, 83.333, 83.333] }, [
    [['update', 1000 / 60], at(16.667, 0, 0)],
    [['update', 1000 / 60], at(33.333, 0, 0)],
    [['update', 1000 / 60], at(50, 0, 0)],
    [['update', 1000 / 60], at(66.667, 0, 0)],
    [['update', 1000 / 60], at(83.333, 1, 0)],
    [['update', 1000 / 60], at(100, 1, 0)],
    [['update', 1000 / 60], at(116.667, 1, 0)],
    [['update', 1000 / 60], at(133.333, 1, 0)],
    [['update', 1000 / 60], at(150, 1, 0)],
    [['update', 1000 / 60], at(166.667, 2, 0)],
  ]),
];
