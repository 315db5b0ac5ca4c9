import { useLayoutEffect, useRef } from "preact/hooks";
import { seededRandom } from "../../model/looks/random";

// Stretched over its parent, each dot becomes a soft fleck.
const [width, height] = [420, 300];

/** Paper fibre over its parent. An SVG noise filter looks alike, but takes half a second without a graphics card. */
export function PaperTexture() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const random = seededRandom("grain");
    const image = new ImageData(width, height);
    let fibre = 0;
    for (let at = 0; at < image.data.length; at += 4) {
      fibre = (fibre + random()) / 2;
      image.data.set([77, 56, 26, 4 + 24 * fibre], at);
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, []);
  return <canvas ref={canvas} class="paper-texture" width={width} height={height} />;
}
