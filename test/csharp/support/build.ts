/** Vitest runs this once before any file of `test/csharp/`, so none of them builds a project of the solution again. */
import { buildCSharp } from '../../../build/scripts/dotnet.ts';
import { dotnetNeed } from '../../../build/scripts/test-needs.ts';

export default function setup(): void {
  if (dotnetNeed().path) buildCSharp();
}
