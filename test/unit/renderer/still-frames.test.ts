import { expect, onTestFinished, test, vi } from 'vitest';
import { buildPreview } from '../../../renderer/core/playback/preview.ts';
import { drawStill } from '../../../renderer/core/playback/still-frames.ts';
import { adoptPicture } from '../../../renderer/ui/canvas/pictures.ts';
import { sheetProject } from '../../support/projects.ts';

test('a frame that is drawn small comes from a smaller copy of a large sheet, in the same place', () => {
  vi.stubGlobal('devicePixelRatio', 1);
  onTestFinished(() => void vi.unstubAllGlobals());
  const project = sheetProject();
  const [full, ...reductions] = [4096, 2048, 1024].map((side) => ({ width: side, height: side }));
  function draw(picture) {
    const context = Object.fromEntries(
      ['save', 'restore', 'translate', 'scale', 'drawImage'].map((it) => [it, vi.fn()]),
    );
    drawStill(
      context,
      buildPreview(project, project.animations[0], () => [picture]),
      1,
      10,
      20,
      0.3,
    );
    const [[image, ...area], [scale]] = [context.drawImage.mock.lastCall, context.scale.mock.lastCall];
    return { image, area, scale, corner: context.translate.mock.lastCall, quality: context.imageSmoothingQuality };
  }
  const whole = draw({ ...full });
  expect(whole).toMatchObject({ scale: 0.3, quality: 'medium' });
  expect(draw(adoptPicture({ full, reductions }))).toEqual({
    image: reductions[0],
    area: whole.area.map((length) => length / 2),
    scale: 0.6,
    corner: whole.corner,
    quality: 'low',
  });
});
