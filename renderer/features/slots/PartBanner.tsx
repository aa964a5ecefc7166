import { recordSkinOrder } from '../../../shared/project/edits/skins.ts';
import { getById, partsOf } from '../../../shared/project/queries.ts';
import { usePartProblems } from '../../core/art/part-art.ts';
import { currentPart, currentSet, select, useEditor, withShortPaths } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { Button } from '../../ui/Button.tsx';
import { attempt } from '../../ui/notices.ts';
import { choosePartFiles } from './part-files.ts';

/** Shows a problem of the chosen part, or else of the set's first part that has one, since each one stops a bake. */
export function PartBanner() {
  const slots = useEditor((state) => currentSet(state)?.slots) ?? [];
  const chosen = useEditor(currentPart);
  const byPart = usePartProblems();
  const part = [chosen ?? [], partsOf({ slots })].flat().find(({ id }) => byPart[id]);
  const problem = byPart[part?.id ?? '']?.[0];
  if (!part || !problem) return null;
  const { sourceId, text, order } = problem;
  const keepOrder = () =>
    editSet('keep part’s order', (set) => {
      const sheet = getById(partsOf(set), part.id).sheets.find(({ source }) => source === sourceId);
      if (sheet && order) recordSkinOrder(sheet, order);
    });
  function locate() {
    select({ partId: part?.id });
    return choosePartFiles();
  }
  return (
    <div className="source-banner" role="status" aria-label={`The part ${part.name}`}>
      <p className="spacer">{withShortPaths(text)}</p>
      {order && <Button onClick={() => attempt(keepOrder)}>Keep this order</Button>}
      <Button aria-label={`Locate the part ${part.name}`} onClick={() => attempt(locate)}>
        Locate…
      </Button>
    </div>
  );
}
