import { ROOT } from '../bundles.ts';
import { lintScripts } from '../gdscript-lint.ts';
import { checkLayers } from '../layers/check.ts';
import { run, toolCommand } from './processes.ts';

/** Runs Biome, the check of the layers and the GDScript linter, and says whether all passed. */
export function runLinters(): boolean {
  const biomePassed = run(toolCommand('@biomejs/biome', 'check', '--error-on-warnings', '.'));
  const { imports, violations } = checkLayers(ROOT);
  for (const violation of violations) console.error(violation);
  console.log(`Checked ${imports.length} imports against build/layers/table.ts: ${violations.length} refused.`);
  const { files, faults } = lintScripts(ROOT);
  for (const fault of faults) console.error(fault);
  console.log(`Checked ${files.length} GDScript files: ${faults.length} faults.`);
  return biomePassed && violations.length === 0 && faults.length === 0;
}
