const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"' };

/** The strings that an SVG holds as real text, without the marks that isolate their direction. */
export function textsOf(svg) {
  const plain = (text) => text.replace(/&\w+;/g, (entity) => ENTITIES[entity]).replace(/[\u2066-\u2069]/g, "");
  return [...String(svg).matchAll(/<text [^>]*>([^<]*)<\/text>/g)].map(([, text]) => plain(text));
}

/** Lays an SVG out in `viewer`, a blank page, and lists each text that touches another or leaves the figure. */
export function textFaults(viewer, svg) {
  return viewer.evaluate((source) => {
    const TOLERANCE = 0.5;
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    if (parsed.querySelector("parsererror")) return ["not well-formed"];
    const picture = parsed.documentElement;
    document.body.replaceChildren(picture);
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");

    // A text's own box is as tall as a line, so the height is that of its ink.
    const outline = (text) => {
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(text);
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const ink = ruler.measureText(text.textContent);
      const { x, width } = text.getBBox();
      const baseline = Number(text.getAttribute("y"));
      const [top, bottom] = [baseline - ink.actualBoundingBoxAscent, baseline + ink.actualBoundingBoxDescent];
      const corners = [[x, top], [x + width, top], [x + width, bottom], [x, bottom]];
      return { name: text.textContent, corners: corners.map((corner) => new DOMPoint(...corner).matrixTransform(text.getCTM())) };
    };
    // Two rectangles are apart if they are so along a side of either.
    const isApartAlong = (a, b, side) => {
      const angle = Math.atan2(a.corners[side + 1].y - a.corners[side].y, a.corners[side + 1].x - a.corners[side].x);
      const [first, second] = [a, b].map(({ corners }) => corners.map(({ x, y }) => x * Math.cos(angle) + y * Math.sin(angle)));
      return Math.min(Math.max(...first), Math.max(...second)) - Math.max(Math.min(...first), Math.min(...second)) < TOLERANCE;
    };
    const overlap = (a, b) => ![0, 1].some((side) => isApartAlong(a, b, side) || isApartAlong(b, a, side));
    const { width, height } = picture.getBoundingClientRect();
    const isOutside = ({ x, y }) => Math.min(x, y, width - x, height - y) < -TOLERANCE;

    const texts = [...picture.querySelectorAll("text")].filter((text) => text.textContent.trim()).map(outline);
    if (texts.length === 0) return ["no text"];
    return texts.flatMap((text, at) => [
      ...(text.corners.some(isOutside) ? [`“${text.name}” leaves the figure`] : []),
      ...texts.slice(0, at).filter((other) => overlap(text, other)).map((other) => `“${text.name}” overlaps “${other.name}”`),
    ]);
  }, String(svg));
}
