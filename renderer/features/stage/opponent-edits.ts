/** Bringing an opponent onto the stage, and placing it. */

import { containsPoint, type Point, unionOf } from '../../../shared/base/geometry.ts';
import { moveOpponent, setOpponent } from '../../../shared/project/edits/opponent.ts';
import { effectIdsIn } from '../../../shared/project/effects.ts';
import { boxNamesOf, turnOf } from '../../../shared/project/opponent.ts';
import { animationsOf, getById, initialEntry } from '../../../shared/project/queries.ts';
import type { AnimationSet, Opponent, Project } from '../../../shared/project/schema.ts';
import { defineActions } from '../../core/actions/action.ts';
import { editor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { setOnStage } from '../../core/playback/dress.ts';
import { playhead } from '../../core/playback/playhead.ts';
import { opponentOnStage, sparring } from '../../core/playback/sparring.ts';
import { editDrag } from '../../core/view/edit-drag.ts';
import type { Drag, Pointer } from '../../ui/drag.ts';
import { areaAt } from './bystanders.ts';
import { worldToCanvas } from './paint-opponent.ts';
import { stageCamera } from './stage-camera.ts';

export function editOpponent(label: string, change: (opponent: Opponent, set: AnimationSet, project: Project) => void) {
  editSet(label, (set, project) => set.opponent && void change(set.opponent, set, project));
}

/** Another character that has a box to hit, or else any other, or else the character itself. */
function likelyOpponent(project: Project, own: AnimationSet): AnimationSet {
  const effectIds = effectIdsIn(project.animations);
  const others = project.sets.filter(
    (set) => set !== own && set.entries.length > 0 && !set.entries.some(({ animation }) => effectIds.has(animation)),
  );
  const hasBoxes = (set: AnimationSet) => animationsOf(project, set).some((each) => boxNamesOf(each).length > 0);
  return others.find(hasBoxes) ?? others[0] ?? own;
}

/** It starts at the far end of what the animation draws. */
function addOpponent(own: AnimationSet): void {
  const home = likelyOpponent(editor().project, own);
  const { x = 0, width = 0 } = playhead.staged?.preview.bounds ?? {};
  const distance = Math.round(Math.max(-x, x + width, width));
  editSet('add opponent', (set, project) => {
    setOpponent(project, set, home.id, initialEntry(home)?.animation as string);
    moveOpponent(set.opponent as Opponent, [set.playtest.looksLeft ? -distance : distance, 0]);
  });
}

function toggleOpponent(): void {
  const set = setOnStage();
  if (set?.opponent) {
    editOpponent(set.opponent.hidden ? 'show opponent' : 'hide opponent', (opponent) => {
      opponent.hidden = !opponent.hidden;
    });
  } else if (set) addOpponent(set);
}

function putAtReach(): void {
  const { bout, mirror } = sparring() ?? {};
  const { x = 0, y = 0 } = bout?.reach?.position ?? {};
  if (mirror) editOpponent('move opponent', (opponent) => moveOpponent(opponent, [x * mirror.x + 0, y * mirror.y + 0]));
  stageCamera.refit();
}

export const OPPONENT_ACTIONS = defineActions({
  'opponent.show': {
    label: 'Opponent',
    enabled: () => setOnStage() !== undefined,
    checked: () => setOnStage()?.opponent?.hidden === false,
    run: toggleOpponent,
  },
  'opponent.reach': {
    label: 'Put the opponent where the move just connects',
    enabled: () => sparring()?.bout.reach !== undefined,
    run: putAtReach,
  },
  'opponent.turn': {
    label: 'Turn the opponent round',
    enabled: () => sparring() !== undefined,
    run: () =>
      editOpponent('turn opponent', (opponent, set, project) => {
        opponent.flipX = !turnOf(project, set, opponent).flipX;
      }),
  },
});

export function isOnOpponent(pointer: Point): boolean {
  const current = sparring();
  if (!current) return false;
  const { player, preview, place } = opponentOnStage(current);
  const ink = unionOf(preview.inksOfFrames(player.facing).flatMap((each) => each ?? [])) ?? preview.bounds;
  return containsPoint(worldToCanvas(areaAt(ink, place, player)), pointer);
}

/** A small slip up or down is ignored, so that the opponent stays on its ground line. Shift keeps to one axis. */
const GROUND_PULL = 8;

export function opponentDrag(press: Pointer): Drag | undefined {
  const [current, setId] = [sparring(), setOnStage()?.id];
  if (!current || !setId) return undefined;
  const { mirror, opponent } = current;
  const { zoom } = stageCamera.view;
  return editDrag(
    'move opponent',
    (pointer) => (project) => {
      let [dx, dy] = [pointer.x - press.x, pointer.y - press.y];
      if (Math.abs(dy) < GROUND_PULL || (pointer.shift && Math.abs(dx) > Math.abs(dy))) dy = 0;
      else if (pointer.shift) dx = 0;
      const [x, y] = opponent.position;
      moveOpponent(getById(project.sets, setId).opponent as Opponent, [
        x + Math.round((dx * mirror.x) / zoom),
        y + Math.round((dy * mirror.y) / zoom),
      ]);
    },
    { cursor: 'grabbing' },
  );
}
