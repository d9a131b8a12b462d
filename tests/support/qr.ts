import jsQR from 'jsqr';
import sharp from 'sharp';

/** What a camera would read from a screenshot. */
export async function readQrCode(png) {
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}
