import { Eye, EyeOff, Lock, LockOpen } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useShallow } from 'zustand/shallow';
import { isSameLane, type Lane, styleOf } from '../../../shared/project/lanes.ts';
import { type MenuLayout, WithContextMenu } from '../../core/actions/menus.tsx';
import { currentAnimation, editor, select, useEditor } from '../../core/document/editor.ts';
import { CanvasView } from '../../core/view/CanvasView.tsx';
import { setView } from '../../core/view/view.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ADD_LANE_MENU, laneMenu, MARKER_MENU, switchLane } from '../lanes/index.ts';
import { LANE_HEIGHT, laneRows } from './lane-rows.ts';
import { lanesScene } from './lanes-scene.ts';

function menu(): MenuLayout {
  const { lane, marker } = editor().selection;
  if (marker !== undefined) return MARKER_MENU;
  return lane ? laneMenu() : ['marker.add', 'sound.add', 'marker.clear', '-', ...ADD_LANE_MENU];
}

const ROW_NAMES = { eased: 'Eased', markers: 'Markers', effects: 'Effects', contact: 'Contact' };

/** The rows under the frames, with their names beside them. */
export function Lanes() {
  // Compared as text, so that moving a box does not render the names.
  useEditor((state) => JSON.stringify(laneRows(currentAnimation(state))));
  const rows = laneRows(currentAnimation());
  return (
    <WithContextMenu layout={menu}>
      <div className="lanes-row">
        <div className="strip-row" style={{ height: rows.length * LANE_HEIGHT }}>
          <div>
            {rows.map((row) =>
              typeof row === 'string' ? (
                <div key={row} className="lane-name">
                  {ROW_NAMES[row]}
                </div>
              ) : (
                <LaneName key={`${row.kind} ${row.name}`} {...row} />
              ),
            )}
          </div>
          <div className="lanes">
            <CanvasView scene={lanesScene} role="application" aria-label="Markers, boxes and points along the frames" />
          </div>
        </div>
      </div>
    </WithContextMenu>
  );
}

function LaneName(lane: Lane) {
  const { hidden, locked } = useEditor(useShallow((state) => styleOf(state.project, lane)));
  const isSelected = useEditor((state) => isSameLane(state.selection.lane, lane));
  const choose = () => select({ lane });
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isSelected) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);
  return (
    <div ref={row} className="lane-name" data-selected={isSelected}>
      <button
        type="button"
        className="clipped spacer"
        aria-label={`${lane.name} lane`}
        aria-current={isSelected}
        onClick={choose}
        onContextMenu={choose}
        onDoubleClick={() => setView({ renaming: 'lane' })}
      >
        {lane.name}
      </button>
      {lane.kind !== 'window' && (
        <IconButton
          icon={hidden ? EyeOff : Eye}
          label={`${hidden ? 'Show' : 'Hide'} ${lane.name}`}
          data-on={hidden}
          onClick={() => switchLane(lane, 'hidden')}
        />
      )}
      <IconButton
        icon={locked ? Lock : LockOpen}
        label={`${locked ? 'Unlock' : 'Lock'} ${lane.name}`}
        data-on={locked}
        onClick={() => switchLane(lane, 'locked')}
      />
    </div>
  );
}
