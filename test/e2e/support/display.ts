/** Windows on one display would take the focus from each other, so each worker has its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Prints how to reach the display, then keeps it until the input closes, as it does even if this process is killed. */
const HOLD = 'echo "$DISPLAY $XAUTHORITY"; cat';

/** Starts an Xvfb for every program that this process starts from now on. Returns the function that stops it. */
export async function startDisplay(worker: number): Promise<() => Promise<unknown>> {
  // Workers start together, so each looks for a free number from a different one.
  const options = [
    `--server-num=${100 * (worker + 1)}`,
    '--auto-servernum',
    '--server-args=-screen 0 2880x1920x24 -noreset',
  ];
  const xvfb = spawn('xvfb-run', [...options, 'sh', '-c', HOLD], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(xvfb, 'exit');
  for await (const line of createInterface(xvfb.stdout)) {
    [process.env.DISPLAY, process.env.XAUTHORITY] = line.split(/ (.*)/);
    return () => {
      xvfb.stdin.end();
      return exited;
    };
  }
  throw new Error('Xvfb did not start.');
}
