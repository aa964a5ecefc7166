/** Copies a page into a canvas, for renderers that cannot use its bitmap directly. */

type PageImage = CanvasImageSource & TexImageSource;

/** Reads an image's pixels through WebGL, which does not round them. Undefined where WebGL is missing or fails. */
function readExactly(image: PageImage, width: number, height: number): ImageData | undefined {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl');
  if (!gl) return undefined;
  const pixels = new ImageData(width, height);
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.data.buffer));
  const hasFailed = gl.getError() !== gl.NO_ERROR;
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return hasFailed ? undefined : pixels;
}

/**
 * An image's pixels, which `context` must have room for. They are read through WebGL if possible, because reading them
 * from a canvas rounds the colours of the faintest ones.
 */
export function readPixels(image: CanvasImageSource, context: OffscreenCanvasRenderingContext2D): ImageData {
  const { width, height } = context.canvas;
  const exact = readExactly(image as PageImage, width, height);
  if (!exact) context.drawImage(image, 0, 0);
  return exact ?? context.getImageData(0, 0, width, height);
}

/** A canvas expects straight alpha, so a premultiplied page's colours are divided by their alpha. */
export function pageCanvas(
  image: CanvasImageSource,
  { width, height }: { width: number; height: number },
  isPremultiplied: boolean,
): OffscreenCanvas {
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  if (!isPremultiplied) {
    context.drawImage(image, 0, 0);
    return context.canvas;
  }
  const pixels = readPixels(image, context);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = at; channel < at + 3; channel++) data[channel] *= 255 / data[at + 3];
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}
