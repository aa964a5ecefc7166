import { useMemo, useState } from 'react';
import { basename } from '../../../shared/base/path.ts';
import type { Hung } from '../../../shared/project/hung.ts';
import { animationsOf, findById, spriteIdsIn, spritesById } from '../../../shared/project/queries.ts';
import type { AnimationSet, Part, Project } from '../../../shared/project/schema.ts';
import { imagesOf } from '../../core/art/fitted.ts';
import { currentAnimation, currentPart, currentSet, dryRun, editor, useEditor } from '../../core/document/editor.ts';
import { dressOf } from '../../core/playback/dress.ts';
import { buildPreview } from '../../core/playback/preview.ts';
import { Select } from '../../ui/choices.tsx';
import { Row } from '../../ui/panel-layout.tsx';
import { hangNew, pointsIn, pointsOf, rehang } from './hanging.ts';
import { OutfitDialog } from './OutfitDialog.tsx';
import { SpriteChoice } from './SpriteChoice.tsx';

export const HangDialog = () => <Hanging />;
export const RehangDialog = () => <Hanging part={useEditor(currentPart)} />;

function Hanging({ part }: { part?: Part }) {
  const [project, set] = [useEditor((state) => state.project), useEditor(currentSet)];
  const points = set ? pointsOf(project, set) : [];
  if (part?.hung && !points.includes(part.hung.point)) points.push(part.hung.point);
  if (set && points.length > 0) return <HangForm {...{ project, set, points, part }} />;
  return (
    <OutfitDialog title="Hang on a point" verb="Hang">
      <p>This set has no points yet. Place one in Edit, such as a hand, and a sprite can follow it.</p>
    </OutfitDialog>
  );
}

/** The selected point, and the sprite that is picked on the sheet, or else one that the set does not show. */
function firstChoice(project: Project, set: AnimationSet, points: string[]): Hung {
  const { lane, spriteIds } = editor().selection;
  const point = points.find((name) => lane?.kind === 'point' && lane.name === name) ?? points[0];
  const own = spriteIdsIn(animationsOf(project, set));
  const sheets = project.sources.filter(({ sprites }) => sprites.length > 0);
  const other = sheets.findLast(({ sprites }) => !sprites.some(({ id }) => own.has(id))) ?? sheets[0];
  return { point, sprite: spriteIds[0] ?? other?.sprites[0].id };
}

interface HangFormProps {
  project: Project;
  set: AnimationSet;
  points: string[];
  part?: Part;
}

function HangForm({ project, set, points, part }: HangFormProps) {
  const [hung, setHung] = useState(() => part?.hung ?? firstChoice(project, set, points));
  const { point } = hung;
  const apply = () => (part ? rehang(part.id, hung) : hangNew(hung));

  const own = animationsOf(project, set);
  const carriers = own.filter((each) => pointsIn(each).includes(point));
  const animation = findById(carriers, currentAnimation()?.id) ?? carriers[0] ?? own[0];
  // biome-ignore lint/correctness/useExhaustiveDependencies: `apply` follows from these
  const preview = useMemo(() => {
    const tried = dryRun(apply);
    return animation?.frames.length
      ? buildPreview(tried, animation, imagesOf, dressOf(findById(tried.sets, set.id)))
      : undefined;
  }, [project, animation, hung]);

  const located = spritesById(project).get(hung.sprite ?? '');
  const choices = [
    ...project.sources.flatMap(({ id, path, sprites: [first] }) =>
      first ? { value: `sheet ${id}`, label: `A sprite of ${basename(path)}`, art: { sprite: first.id } } : [],
    ),
    ...project.animations.map(({ id, name }) => ({
      value: `animation ${id}`,
      label: `The animation ${name}`,
      art: { animation: id },
    })),
  ];
  return (
    <OutfitDialog
      title={part ? `Place ${part.name}` : 'Hang on a point'}
      verb={part ? 'Place' : 'Hang'}
      shown={{ preview, animation }}
      onConfirm={hung.sprite || hung.animation ? apply : undefined}
    >
      <Row label="Point">
        <Select
          label="Point"
          value={point}
          options={points.map((value) => ({ value, label: value }))}
          onChange={(chosen) => setHung({ ...hung, point: chosen })}
        />
      </Row>
      <Row label="Shows">
        <Select
          label="Shows"
          value={located ? `sheet ${located.source.id}` : `animation ${hung.animation}`}
          options={choices}
          onChange={(chosen) => setHung({ point, ...choices.find(({ value }) => value === chosen)?.art })}
        />
      </Row>
      {located && (
        <SpriteChoice key={located.source.id} {...located} onChoose={(sprite) => setHung({ point, sprite })} />
      )}
      <p className="hint">It hangs by its pivot, and turns with the point. Draw it pointing right.</p>
    </OutfitDialog>
  );
}
