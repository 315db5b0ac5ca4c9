import { signal } from "@preact/signals";

/** The width in pixels of some bold text. */
export type Measure = (text: string, size: number) => number;

/** The height of the box that a browser gives a line of the typeface, which it rounds to whole pixels. */
export const lineHeight = (size: number): number => Math.ceil(size * 1.17) + 1;

/** How far the baseline is below the middle of that box. */
export const baseline = (size: number): number => size * 0.36;

const japaneseLetters = /[\u3000-\u9fff]/g;

export const isJapanese = (text: string): boolean => text.search(japaneseLetters) >= 0;

function newMeasure(): Measure {
  const widths = new Map<string, number>();
  let context: CanvasRenderingContext2D | null;
  let family: string;
  return (text, size) => {
    const key = `${size} ${text}`;
    const known = widths.get(key);
    if (known !== undefined) return known;
    context ??= document.createElement("canvas").getContext("2d");
    family ??= getComputedStyle(document.body).fontFamily;
    if (context) Object.assign(context, { font: `700 ${size}px ${family}`, textRendering: "geometricPrecision" });
    // Japanese letters are square. Until their typeface arrives, a browser may measure a narrower placeholder.
    const rest = text.replace(japaneseLetters, "");
    const width = (text.length - rest.length) * size + (context?.measureText(rest).width ?? rest.length * size);
    widths.set(key, width);
    return width;
  };
}

/** It is replaced when the typeface arrives, so that labels are laid out again. */
export const measure = signal(newMeasure());

void globalThis.document?.fonts.load('700 1em "Crimson Pro"').then(
  () => (measure.value = newMeasure()),
  () => undefined, // The fallback has been measured already.
);
