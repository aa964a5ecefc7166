import { dirname } from '../../../shared/base/path.ts';
import { currentSet, currentSkin, useEditor } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { attempt } from '../../ui/notices.ts';
import { chooseSkinFiles } from './add-skin.ts';
import { useSkinProblems } from './fitting.ts';

/** Shows the chosen skin's problem, or else the first problem of any skin in the set, since each one stops a bake. */
export function SkinBanner() {
  const skins = useEditor((state) => currentSet(state)?.skins) ?? [];
  const chosen = useEditor(currentSkin);
  const problems = useSkinProblems();
  const skin = [chosen ?? [], skins].flat().find(({ id }) => problems[id]);
  if (!skin) return null;
  const text = skin.sheets.reduce(
    (rest, { path }) => rest.replaceAll(`${dirname(path)}/`, ''),
    problems[skin.id] ?? '',
  );
  return (
    <div className="source-banner" role="status" aria-label={`The skin ${skin.name}`}>
      <p>{text}</p>
      <Button aria-label={`Locate the skin ${skin.name}`} onClick={() => attempt(() => chooseSkinFiles(skin.id))}>
        Locate…
      </Button>
    </div>
  );
}
