import { expect } from "@playwright/test";

/** The size and resolution that a PNG file records. */
export function describePng(bytes) {
  expect(bytes.toString("latin1", 0, 8)).toBe("\x89PNG\r\n\x1a\n");
  const resolution = bytes.indexOf("pHYs");
  return {
    width: bytes.readUInt32BE(16),
    height: bytes.readUInt32BE(20),
    dpi: resolution < 0 ? null : Math.round(bytes.readUInt32BE(resolution + 4) * 0.0254),
  };
}

/** Decodes a PNG in the browser, for the colour of its corner and the share of it that differs from that. */
export function inspectPixels(page, bytes) {
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const pixels = new Uint32Array(data.buffer);
    return { corner: [...data.slice(0, 4)], inked: pixels.filter((pixel) => pixel !== pixels[0]).length / pixels.length };
  }, bytes.toString("base64"));
}
