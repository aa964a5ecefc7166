/** What each kind of row shows. */

import { Check, Image, Link2, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../../shared/base/wording.ts';
import { findById } from '../../../shared/project/queries.ts';
import { artOf, useArt } from '../../core/art/art.ts';
import { reviewOf, useReviews } from '../../core/art/reviews.ts';
import { currentSet, editor, useEditor } from '../../core/document/editor.ts';
import { Button } from '../../ui/Button.tsx';
import { attempt } from '../../ui/notices.ts';
import { Tip } from '../../ui/Tip.tsx';
import { SkinPortrait, useSkinProblems } from '../skins/index.ts';
import { ProblemMark } from './ProblemMark.tsx';
import { RowText } from './RowText.tsx';
import { putInSet } from './row-edits.ts';
import { PartContent, SlotContent } from './SlotRowContent.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import type { AnimationRow, GroupRow, Row, SetRow, SheetRow, SkinRow } from './tree/rows.ts';

interface ContentProps<Kind extends Row> {
  row: Kind;
  isOpen?: boolean;
  isCurrent: boolean;
  /** The field that takes the place of its text while it is being renamed. */
  children: ReactNode;
}

export function RowContent({ row, ...rest }: ContentProps<Row>) {
  switch (row.kind) {
    case 'set':
    case 'group':
      return <Heading row={row} {...rest} />;
    case 'animation':
      return <Animation row={row} {...rest} />;
    case 'skin':
      return <Skin row={row} {...rest} />;
    case 'slot':
      return <SlotContent row={row} {...rest} />;
    case 'part':
      return <PartContent row={row} {...rest} />;
    case 'sheet':
      return <Sheet row={row} {...rest} />;
  }
}

/** What is wrong with the first of the sheets that has a problem. */
function useSheetProblem(sourceIds: readonly string[]): string | undefined {
  const sources = () => sourceIds.flatMap((id) => findById(editor().project.sources, id) ?? []);
  const unreadable = useArt((state) => sources().flatMap((source) => artOf(source, state)?.problem ?? [])[0]);
  const awaitsReview = useReviews((state) => sourceIds.some((id) => reviewOf(id, state)));
  return awaitsReview ? 'Its art has changed, and awaits review' : unreadable;
}

function Heading({ row, isOpen, children }: ContentProps<SetRow | GroupRow>) {
  const hasSkins = useEditor(
    ({ selection }) => row.setId === selection.setId && (row.kind === 'set' || row.holds === 'skin'),
  );
  const skinProblem = useSkinProblems((problems) => (hasSkins ? Object.values(problems)[0]?.[0].text : undefined));
  const problem = useSheetProblem(row.sourceIds) ?? skinProblem;
  return (
    <>
      {row.kind === 'set' && !isOpen && row.portraitId && (
        <Thumbnail animationId={row.portraitId} setId={row.setId} plays={false} />
      )}
      {children || (
        <>
          <span className="clipped spacer row-title">{row.name}</span>
          {problem && !isOpen && <ProblemMark text={problem} />}
          <span className="row-detail">{row.count || 'empty'}</span>
        </>
      )}
    </>
  );
}

function Animation({ row, children }: ContentProps<AnimationRow>) {
  const { animationId, name, sharedWith } = row;
  const otherSet = useEditor((state) => {
    const set = currentSet(state);
    return set?.entries.some(({ animation }) => animation === animationId) ? undefined : set?.name;
  });
  const add = () => putInSet([row], { setId: editor().selection.setId ?? '' }, 'list');
  return (
    <>
      <Thumbnail animationId={animationId} setId={row.setId} />
      {children || (
        <>
          <RowText {...row} />
          {sharedWith && (
            <Tip text={`Also in ${sharedWith}`}>
              <Link2 className="muted" role="img" aria-label={`Also in ${sharedWith}`} />
            </Tip>
          )}
          {otherSet !== undefined && (
            <Tip text={`Add to ${otherSet}`}>
              <Button
                look="quiet"
                className={row.entryId ? 'icon on-hover' : 'icon'}
                tabIndex={-1}
                aria-label={`Add ${name} to ${otherSet}`}
                onClick={() => attempt(add)}
              >
                <Plus />
              </Button>
            </Tip>
          )}
        </>
      )}
    </>
  );
}

const PORTRAIT_SIDE = 28;

function Skin({ row: { setId, skinId, name, files }, isCurrent, children }: ContentProps<SkinRow>) {
  const problem = useSkinProblems((problems) => problems[skinId ?? '']?.[0].text);
  return (
    <>
      <SkinPortrait setId={setId} skinId={skinId} side={PORTRAIT_SIDE} />
      {children || (
        <>
          <span className="clipped spacer" title={files || 'The set’s own art'}>
            {name}
          </span>
          {problem && <ProblemMark text={problem} />}
          {isCurrent && <Check className="muted" />}
        </>
      )}
    </>
  );
}

function Sheet({ row: { sourceId, name, path, folder, spriteCount } }: ContentProps<SheetRow>) {
  const problem = useSheetProblem([sourceId]);
  return (
    <>
      <Image className="sheet-icon" />
      <span className="sheet-text" title={path}>
        <span className="clipped">{name}</span>
        {!folder && <span className="row-detail">{plural(spriteCount, 'sprite')}</span>}
      </span>
      {folder && <span className="row-detail clipped sheet-folder">{folder}/</span>}
      {problem && <ProblemMark text={problem} />}
    </>
  );
}
