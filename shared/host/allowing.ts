import { basename } from '../base/path.ts';

/** The question that both hosts ask before a project reads art outside its folder and its repository. */
export function allowingQuestion(project: string, folders: readonly string[]) {
  const oneLine = (text: string) => text.replace(/\p{C}/gu, ' ');
  return {
    title: `Let ${oneLine(basename(project))} read art outside its folder?`,
    message:
      'The pictures that it links there will be shown, baked and exported. If someone else made it, be sure that they are not private.',
    folders: folders.map(oneLine),
  };
}
