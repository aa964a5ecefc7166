import './atlas.css';
import { produce } from 'immer';
import type { FormEvent } from 'react';
import { safeStem } from '../../../shared/bake/file-names.ts';
import { plural } from '../../../shared/base/wording.ts';
import { atlasOf, type SetOrSkin, withSkins } from '../../../shared/project/atlases.ts';
import { findById } from '../../../shared/project/queries.ts';
import { editor, useEditor } from '../../core/document/editor.ts';
import { setView } from '../../core/view/view.ts';
import { Button } from '../../ui/Button.tsx';
import { Check } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { explain } from '../../ui/notices.ts';
import { type AtlasDraft, applyDraft, commitDraft, idOfMember, useAtlasDraft } from './sharing.ts';

const close = () => setView({ dialog: undefined });

function problemWith(draft: AtlasDraft): string | undefined {
  if (draft.members.length === 0) return 'Choose the sets and skins that share its pages.';
  try {
    produce(editor().project, (project) => applyDraft(project, draft));
    return undefined;
  } catch (error) {
    return explain(error);
  }
}

function tick(changed: SetOrSkin[], isOn: boolean): void {
  const ids = changed.map(idOfMember);
  const others = useAtlasDraft
    .getState()
    .members.filter(({ setId, skinId }) => !ids.some((id) => id.setId === setId && id.skinId === skinId));
  useAtlasDraft.setState({ members: isOn ? [...others, ...ids] : others });
}

/** Ticking a set ticks its skins too. */
function MemberCheck({ set, skin }: SetOrSkin) {
  const { atlasId, members } = useAtlasDraft();
  const isOn = members.some(({ setId, skinId }) => setId === set.id && skinId === skin?.id);
  const present = atlasOf(editor().project, { set, skin });
  return (
    <Check checked={isOn} onChange={(on) => tick(skin ? [{ set, skin }] : withSkins([set]), on)}>
      {(skin ?? set).name} {present && present.id !== atlasId && <small className="muted">on {present.name}</small>}
    </Check>
  );
}

/** Names an atlas and chooses what is on it. Applying it is one undo step. */
export function AtlasDialog() {
  const draft = useAtlasDraft();
  const sets = useEditor(({ project }) => project.sets);
  const isWebp = useEditor(
    ({ project }) => (findById(project.atlases, draft.atlasId) ?? findById(sets, draft.members[0]?.setId)?.bake)?.webp,
  );
  const file = safeStem(draft.name.trim()) + (isWebp ? '.webp' : '.png');
  const problem = problemWith(draft);
  const all = withSkins(sets);
  const hasAll = draft.members.length === all.length;
  const skinCount = draft.members.filter(({ skinId }) => skinId).length;

  function apply(event: FormEvent) {
    event.preventDefault();
    commitDraft();
    close();
  }

  return (
    <Dialog title={draft.atlasId ? 'Shared atlas' : 'New shared atlas'} className="atlas-dialog" onClose={close}>
      <form onSubmit={apply}>
        <div>
          <label className="row">
            Name
            <input
              className="input"
              aria-describedby="atlas-help"
              spellCheck={false}
              value={draft.name}
              onChange={(event) => useAtlasDraft.setState({ name: event.target.value })}
            />
          </label>
          <p id="atlas-help" className={problem ? 'problem' : 'muted'} role="status">
            {problem ?? `They share ${file}, so a game can draw them all from one texture.`}
          </p>
        </div>
        <fieldset className="atlas-members" aria-label="Sets and skins">
          {sets.map((set) => (
            <div key={set.id}>
              <MemberCheck set={set} />
              {set.skins.length > 0 && (
                <div className="atlas-skins">
                  {set.skins.map((skin) => (
                    <MemberCheck key={skin.id} set={set} skin={skin} />
                  ))}
                </div>
              )}
            </div>
          ))}
        </fieldset>
        <div className="dialog-buttons">
          <span className="spacer row">
            <Check checked={hasAll} onChange={(isOn) => tick(all, isOn)}>
              All
            </Check>
            <span className="muted">
              {plural(draft.members.length - skinCount, 'set')}
              {skinCount > 0 && `, ${plural(skinCount, 'skin')}`}
            </span>
          </span>
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" look="primary" disabled={problem !== undefined}>
            {draft.atlasId ? 'Apply' : 'Share'}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
