import { findWarnings } from '../../../shared/check/warnings/find-warnings.ts';
import type { Image } from '../../../shared/image/image.ts';
import type { Project } from '../../../shared/project/schema.ts';

export const warningsOf = (project: Project, image: Image) => findWarnings(project, async () => [image]);

export async function faultsOf(project: Project, image: Image): Promise<string[]> {
  return (await warningsOf(project, image)).open.map(({ subject, fault }) => `${subject} ${fault}`);
}
