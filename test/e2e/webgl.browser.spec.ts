/** `flipbake/webgl` in a real browser, with `flipbake/canvas` as the witness. */
import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bakeProject } from '../../shared/bake/bake.ts';
import { noise } from '../support/images.ts';
import { bySize, sheetProject } from '../support/projects.ts';
import { expect, test } from './support/game-fixture.ts';
import { ROOT } from './support/hosts.ts';

/** Twelve trimmed drawings with soft pixels, on three pages, with an offset, flips, a mirrored facing and a hidden delay. */
async function bakeInto(folder: string, name: string, settings = {}) {
  const art = noise(64, 48);
  for (let at = 0; at < 64 * 48; at++) {
    const [x, y] = [at % 16, Math.floor(at / 64) % 16];
    art.data[4 * at + 3] = x < 3 || x > 14 || y < 2 || y > 13 ? 0 : [255, 255, 180, 40][(x + y) % 4];
  }
  const project = structuredClone(sheetProject(art, bySize(16, 16)));
  const [first, second, third] = project.animations;
  Object.assign(first.frames[1].poses[0], { offset: [3, -2], flipX: true });
  Object.assign(first.frames[2].poses[0], { flipY: true });
  second.facings = [{ name: 'right' }, { name: 'left', mirrors: 'right' }];
  Object.assign(third, { delay: 150, fill: 'none' });
  project.sets[0].name = name;
  Object.assign(project.sets[0].bake, { pageLimit: 32, ...settings });
  const [{ blob, pages }] = (await bakeProject(project, async () => [art])).sets;
  for (const file of [blob, ...(settings.embed ? [] : pages)]) writeFileSync(join(folder, file.name), file.bytes);
}

/** Runs in the page. Sets up 48 instances and a player for each, and leaves ways to compare their pictures on `window`. */
async function stage(blob: string) {
  const [{ Crowd, Player }, { drawPlayer }, { CrowdRenderer, fetchSet }] = await Promise.all(
    ['runtime', 'canvas', 'webgl'].map((name) => new Function('url', 'return import(url)')(`/dist/runtime/${name}.js`)),
  );
  const [drawn, witness] = await Promise.all([fetchSet(blob), fetchSet('plain.flipbin')]);
  const [width, height, zoom, left, top] = [400, 300, 2, -14, -22];
  const gl = new OffscreenCanvas(width, height).getContext('webgl2', { antialias: false });
  const crowd = new Crowd(drawn.set, 4);
  const renderer = new CrowdRenderer(gl, crowd, drawn.pages);
  const players = Array.from({ length: 48 }, (_, n) => {
    const [player, i] = [new Player(witness.set), crowd.add(`row ${1 + (n % 3)}`)];
    player.play(crowd.animation(i));
    player.seek(37 * Math.floor(n / 3));
    crowd.seek(i, player.elapsed);
    player.face(n % 2 ? 'left' : 'right');
    crowd.face(i, n % 2 ? 'left' : 'right');
    player.flipX = n % 5 === 0;
    const place = { x: 24 * (n % 8), y: 24 * Math.floor(n / 8) };
    renderer.place(i, place.x, place.y, player.flipX ? -1 : 1);
    return { player, ...place };
  });

  let calls = 0;
  const drawInstanced = gl.drawArraysInstanced.bind(gl);
  gl.drawArraysInstanced = (...given) => {
    calls++;
    drawInstanced(...given);
  };
  const pixelsAfter = (paint) => {
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.fillStyle = '#808080';
    context.fillRect(0, 0, width, height);
    context.imageSmoothingEnabled = false;
    paint(context);
    return context.getImageData(0, 0, width, height).data;
  };

  Object.assign(window, { gl, crowd, renderer, players, CrowdRenderer, drawn });
  window.compareAfter = (ms: number) => {
    crowd.update(ms);
    calls = 0;
    gl.clear(gl.COLOR_BUFFER_BIT);
    renderer.draw(left, top, zoom);
    const ours = pixelsAfter((context) => context.drawImage(gl.canvas, 0, 0));
    const theirs = pixelsAfter((context) => {
      for (const { player, x, y } of players) {
        player.update(ms);
        drawPlayer(context, player, witness.pages, (x - left) * zoom, (y - top) * zoom, zoom);
      }
    });
    // Blending rounds, in each of the two in its own way.
    const differing = ours.filter((value, at) => Math.abs(value - theirs[at]) > 2).length;
    const isPainted = ours.filter((value, at) => at % 4 < 3 && value !== 128).length > 30_000;
    return { differing, isPainted, calls, error: gl.getError() };
  };
}

const SAME_PICTURE = { differing: 0, isPainted: true, calls: 1, error: 0 };

test('a crowd is drawn as its players would be, in one call', async ({ folder, game }) => {
  await bakeInto(folder, 'plain');
  await bakeInto(folder, 'packaged', { premultiply: true, embed: true });
  const compareAfter = (ms: number) => game.evaluate((ms) => window.compareAfter(ms), ms);

  for (const blob of ['packaged.flipbin', 'plain.flipbin']) {
    await game.evaluate(stage, blob);
    for (const ms of [0, 60, 130, 5000]) expect(await compareAfter(ms), `${blob}, ${ms}`).toEqual(SAME_PICTURE);
  }

  await test.step('removed and sleeping instances vanish, with no update between', async () => {
    await game.evaluate(() => {
      crowd.remove(47);
      crowd.sleep(46);
      players.length = 46;
    });
    expect(await compareAfter(0)).toEqual(SAME_PICTURE);
  });

  await test.step('it recovers from a lost context', async () => {
    await game.evaluate(async () => {
      const loss = gl.getExtension('WEBGL_lose_context');
      const event = (type) => new Promise((resolve) => gl.canvas.addEventListener(type, () => setTimeout(resolve)));
      await Promise.all([event('webglcontextlost'), loss.loseContext()]);
      renderer.draw();
      await Promise.all([event('webglcontextrestored'), loss.restoreContext()]);
      gl.getError(); // the loss itself
    });
    expect(await compareAfter(40)).toEqual(SAME_PICTURE);
  });

  await test.step('sorting by y puts the lower instance in front, whatever its index and page', async () => {
    const [lowerAlone, sorted, unsorted] = await game.evaluate(() => {
      const pixelWith = (sortByY, indices) => {
        const view = new CrowdRenderer(gl, crowd, drawn.pages, { sortByY });
        crowd.play(0, 'row 1', { restart: true });
        crowd.play(1, 'row 2', { restart: true });
        for (const i of indices) view.place(i, 8, i === 0 ? 20 : 16);
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        view.draw();
        const pixel = new Uint8Array(4);
        gl.readPixels(8, gl.drawingBufferHeight - 9, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        view.destroy();
        return [...pixel];
      };
      return [pixelWith(true, [0]), pixelWith(true, [0, 1]), pixelWith(false, [0, 1])];
    });
    expect(lowerAlone[3]).toBe(255);
    expect(sorted).toEqual(lowerAlone);
    expect(unsorted).not.toEqual(lowerAlone);
  });
});

test('the army example counts its 100,000 knights', async ({ folder, game }) => {
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  const project = join(folder, 'examples/knight/knight.flipbake');
  execFileSync(process.execPath, [join(ROOT, 'dist/cli/flipbake.js'), 'bake', project]);
  await game.goto('/examples/army/index.html');
  await expect(game.getByRole('status')).toHaveText(/^100,000 knights · \d+ fps · [\d.]+ ms an update$/);
});
