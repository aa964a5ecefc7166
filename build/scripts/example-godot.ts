/** `npm run example:godot`: gives the Godot example its add-on and its bake, neither of which is in git. */
import { buildAll } from './build-all.ts';
import { run } from './processes.ts';

const flipbake = (...args: string[]) => run([process.execPath, 'dist/cli/flipbake.js', ...args]);

await buildAll();
if (!flipbake('runtime', 'godot', '-o', 'examples/godot')) process.exit(1);
if (!flipbake('bake', 'examples/knight', '-o', 'examples/godot/baked')) process.exit(1);
console.log('Open examples/godot/project.godot in Godot 4.3 or later, and press F5.');
