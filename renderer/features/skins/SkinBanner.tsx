import './skins.css';
import { dirname } from '../../../shared/base/path.ts';
import { recordSkinOrder } from '../../../shared/project/edits/skins.ts';
import { getById } from '../../../shared/project/queries.ts';
import { currentSet, currentSkin, useEditor } from '../../core/document/editor.ts';
import { editSet } from '../../core/document/set-edits.ts';
import { Button } from '../../ui/Button.tsx';
import { attempt } from '../../ui/notices.ts';
import { chooseSkinFiles } from './add-skin.ts';
import { useSkinProblems } from './fitting.ts';

/** Shows the chosen skin's problems, or else those of the set's first skin that has any, since each one stops a bake. */
export function SkinBanner() {
  const skins = useEditor((state) => currentSet(state)?.skins) ?? [];
  const chosen = useEditor(currentSkin);
  const bySkin = useSkinProblems();
  const skin = [chosen ?? [], skins].flat().find(({ id }) => bySkin[id]);
  const problems = bySkin[skin?.id ?? ''];
  if (!skin || !problems) return null;
  const withoutFolders = (text: string) =>
    skin.sheets.reduce((rest, { path }) => rest.replaceAll(`${dirname(path)}/`, ''), text);
  const keepOrder = () =>
    editSet('keep skin’s order', (set) => {
      for (const sheet of getById(set.skins, skin.id).sheets) {
        const order = problems.find(({ sourceId }) => sourceId === sheet.source)?.order;
        if (order) recordSkinOrder(sheet, order);
      }
    });
  return (
    <div className="source-banner" role="status" aria-label={`The skin ${skin.name}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <div className="skin-problems" tabIndex={0}>
        {problems.map(({ sourceId, text }) => (
          <p key={sourceId}>{withoutFolders(text)}</p>
        ))}
      </div>
      {problems.some(({ order }) => order) && <Button onClick={() => attempt(keepOrder)}>Keep this order</Button>}
      <Button
        aria-label={`Locate the skin ${skin.name}`}
        onClick={() => attempt(() => chooseSkinFiles(skin.id, problems[0].sourceId))}
      >
        Locate…
      </Button>
    </div>
  );
}
