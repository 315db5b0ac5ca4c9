import { type LabColor, lab } from "d3-color";

const degrees = Math.PI / 180;
const cos = (angle: number) => Math.cos(angle * degrees);
const sin = (angle: number) => Math.sin(angle * degrees);
const vividness = (chroma: number) => Math.sqrt(1 - 1 / (1 + (chroma / 25) ** 7));

/** Choosing a colour compares the same few hundred many times, and converting them costs more than comparing. */
const converted = new Map<string, LabColor>();

function labOf(colour: string | LabColor): LabColor {
  if (typeof colour !== "string") return colour;
  const known = converted.get(colour) ?? lab(colour);
  converted.set(colour, known);
  return known;
}

/** How different two colours look, by CIEDE2000. About 2 is just noticeable, and black is 100 from white. */
export function colourDistance(first: string | LabColor, second: string | LabColor): number {
  const [p, q] = [labOf(first), labOf(second)];
  const stretch = 1.5 - vividness((Math.hypot(p.a, p.b) + Math.hypot(q.a, q.b)) / 2) / 2;
  const polar = ({ a, b }: LabColor) =>
    [Math.hypot(a * stretch, b), (Math.atan2(b, a * stretch) / degrees + 360) % 360] as const;
  const [[chromaP, hueP], [chromaQ, hueQ]] = [polar(p), polar(q)];

  const turn = ((hueQ - hueP + 540) % 360) - 180;
  const hue = (hueP + turn / 2 + 360) % 360;
  const chroma = (chromaP + chromaQ) / 2;
  const fromGrey = ((p.l + q.l) / 2 - 50) ** 2;
  const hueWeight = 1 - 0.17 * cos(hue - 30) + 0.24 * cos(2 * hue) + 0.32 * cos(3 * hue + 6) - 0.2 * cos(4 * hue - 63);

  const inLightness = (q.l - p.l) / (1 + (0.015 * fromGrey) / Math.sqrt(20 + fromGrey));
  const inChroma = (chromaQ - chromaP) / (1 + 0.045 * chroma);
  const inHue = (2 * Math.sqrt(chromaP * chromaQ) * sin(turn / 2)) / (1 + 0.015 * chroma * hueWeight);
  const blueRotation = -2 * vividness(chroma) * sin(60 * Math.exp(-(((hue - 275) / 25) ** 2)));
  return Math.sqrt(inLightness ** 2 + inChroma ** 2 + inHue ** 2 + blueRotation * inChroma * inHue);
}
