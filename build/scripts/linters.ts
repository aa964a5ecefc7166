import { ROOT } from '../bundles.ts';
import { checkLayers } from '../layers/check.ts';
import { run, toolCommand } from './processes.ts';

/** Runs Biome and the check of the layers, and says whether both passed. */
export function runLinters(): boolean {
  const biomePassed = run(toolCommand('@biomejs/biome', 'check', '--error-on-warnings', '.'));
  const { imports, violations } = checkLayers(ROOT);
  for (const violation of violations) console.error(violation);
  console.log(`Checked ${imports.length} imports against build/layers/table.ts: ${violations.length} refused.`);
  return biomePassed && violations.length === 0;
}
