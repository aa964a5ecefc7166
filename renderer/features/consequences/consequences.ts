import { consequencesOf } from '../../../shared/check/consequences.ts';
import type { Project } from '../../../shared/project/schema.ts';
import { useEditor } from '../../core/document/editor.ts';
import { dismiss, type Notice, notify } from '../../ui/notices.ts';
import { useBake } from '../bake/index.ts';

/** After each edit, reports its effects on chains, skins and the names that games use. Undo dismisses the report. */
export function tellConsequences(): void {
  let opened: Project | undefined;
  let told: Notice | undefined;
  useEditor.subscribe(({ project, generation, past }, before) => {
    if (generation !== before.generation) opened = project;
    if (told && past.length < before.past.length) dismiss(told);
    const step = past.at(-1);
    const isNewStep = step && past !== before.past && !before.past.includes(step) && !before.future.includes(step);
    if (!isNewStep) return;
    const { last } = useBake.getState();
    const shipped = last?.generation === generation ? last.inputs.project : opened;
    const sentences = consequencesOf(step.before.project, project, shipped);
    told = sentences.length > 0 ? notify(sentences.join('\n')) : undefined;
  });
}
