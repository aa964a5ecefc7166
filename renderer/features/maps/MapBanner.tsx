import { mapOwners, mapsIn } from '../../../shared/project/maps.ts';
import { editor, useEditor, withShortPaths } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { checkOf, useMapChecks } from './fitting.ts';
import { showMaps } from './maps-dialog.ts';

/** Shows what is wrong with the first map of the current sheet, or of its skins and parts, that has a problem. */
export function MapBanner() {
  const sourceId = useEditor(({ selection }) => selection.sourceId);
  const checks = useMapChecks();
  const owners = checks.size > 0 ? mapOwners(editor().project).filter(({ id }) => id.sourceId === sourceId) : [];
  const checked = mapsIn(owners).map(([{ id }, { name }]) => ({ id, ...checkOf(id, name, checks) }));
  const troubled = checked.find(({ misfit }) => misfit) ?? checked.find(({ notice }) => notice);
  if (!troubled) return null;
  return (
    <div className="source-banner" role="status">
      <p>{withShortPaths(troubled.misfit ?? troubled.notice ?? '')}</p>
      <Button onClick={() => showMaps(troubled.id)}>Maps…</Button>
    </div>
  );
}
