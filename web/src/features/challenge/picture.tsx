import { render } from "preact";
import type { Names } from "../../model/game/names";
import { t } from "../../model/i18n";
import { CrestDisc } from "../../ui/art/Crest";
import { gold, ink, paper } from "../../ui/art/colour";
import { Portrait } from "../../ui/art/Portrait";
import { allProvinces, outlineOf } from "../../ui/map/geography";
import { shapesOf } from "../../ui/map/mapShapes";
import type { Account } from "./shareText";

/** The size that chats and social sites show whole. */
export const [width, height] = [1200, 630];

const [margin, mapLeft, footerTop] = [56, 660, 546];
const [soft, vermilion, sea] = ["#5c5245", "#b0301c", "#b9c9c6"];

/** The land at the end, with the hero's fiefs in full colour. */
function Land({ names, hero }: { names: Names; hero: number }) {
  const { fiefs } = names.position.scenario;
  const shapes = shapesOf(fiefs);
  const [[left, top], [right, bottom]] = shapes.world;
  const size = Math.max(right - left, bottom - top);
  const box = [left - size / 30, top - size / 30, right - left + size / 15, bottom - top + size / 15];
  const held = fiefs.flatMap((_, fief) => (hero >= 0 && names.ownerOf(fief) === hero ? [fief] : []));
  const capital = shapes.anchors[held.find((fief) => names.position.view.fiefs[fief]?.capital) ?? -1];
  return (
    <svg x={mapLeft} width={width - mapLeft} height={footerTop} viewBox={box.join(" ")} aria-hidden="true">
      <g stroke={soft} stroke-width={size / 700} stroke-linejoin="round">
        {!shapes.generated && <path d={outlineOf(allProvinces)} fill="#ddd5bd" />}
        {shapes.outlines.map((outline, fief) => (
          <g key={fief}>
            <path d={outline} fill={paper} />
            <path d={outline} fill={names.house(names.ownerOf(fief)).colour} fill-opacity="0.22" />
          </g>
        ))}
        {held.map((fief) => (
          <path
            key={fief}
            d={shapes.outlines[fief]}
            fill={names.house(hero).colour}
            stroke={ink}
            stroke-width={size / 300}
          />
        ))}
      </g>
      {capital && (
        <g transform={`translate(${capital})`}>
          <circle r={size / 42} fill={paper} />
          <CrestDisc {...names.house(hero)} radius={size / 48} />
        </g>
      )}
    </svg>
  );
}

/** All of the picture but its words, which an SVG image could not set in the page's typeface. */
function Art({ names, hero }: { names: Names; hero: number }) {
  return (
    <svg width={width} height={height} aria-hidden="true">
      <rect width={width} height={height} fill={paper} />
      <rect x={mapLeft} width={width - mapLeft} height={footerTop} fill={sea} />
      <Land {...{ names, hero }} />
      <path d={`M${mapLeft} 0V${footerTop}`} stroke={gold} stroke-width="4" />
      <rect y={footerTop} width={width} height={height - footerTop} fill="#211c19" />
      <path d={`M0 ${footerTop}H${width}`} stroke={gold} stroke-width="4" />
      <rect x={margin} y={footerTop + 18} width="88" height="50" rx="4" fill={vermilion} />
      {hero >= 0 && (
        <g transform={`translate(${margin} ${margin})`}>
          <Portrait {...names.portrait(hero)} size={148} />
          <rect width="148" height="148" fill="none" stroke={ink} stroke-width="2" />
        </g>
      )}
    </svg>
  );
}

async function drawArt(pen: CanvasRenderingContext2D, names: Names, hero: number) {
  const holder = document.createElement("div");
  render(<Art {...{ names, hero }} />, holder);
  // The page's policy may deny an image its styles, so the one that crests need becomes an attribute.
  for (const part of holder.querySelectorAll<SVGElement>("g[style]")) part.setAttribute("color", part.style.color);
  const svg = new XMLSerializer().serializeToString(holder.children[0] ?? holder);
  render(null, holder);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  pen.drawImage(image, 0, 0);
}

interface Line {
  text: string;
  at: [x: number, y: number];
  size: number;
  colour?: string;
  bold?: boolean;
  /** It is set smaller if it would go beyond this. */
  right?: number;
}

function linesOf({ lord, daily, settings, goal, result, par, help, code }: Account): Line[] {
  const beside = lord ? margin + 172 : margin;
  const middle = goal ? 0 : -24;
  return [
    { text: daily, at: [beside, 84], size: 24, colour: vermilion, bold: true },
    { text: lord, at: [beside, 142], size: 46, bold: true },
    { text: settings, at: [beside, 186], size: 21, colour: soft },
    { text: goal, at: [margin, 284], size: 30, colour: soft },
    { text: result, at: [margin, 356 + middle], size: 52, bold: true },
    { text: par, at: [margin, 408], size: 30 },
    { text: help, at: [margin, 496], size: 26, colour: soft },
    { text: "天下", at: [margin + 10, footerTop + 56], size: 34, colour: paper, bold: true },
    {
      text: code ? t("share.play", { address: code }) : t("title"),
      at: [margin + 116, footerTop + 54],
      size: 30,
      colour: paper,
      right: width - margin,
    },
  ];
}

/** Draws a finished game's picture. */
export async function drawPicture(canvas: HTMLCanvasElement, names: Names, account: Account): Promise<void> {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser has no canvas");
  const family = getComputedStyle(canvas).fontFamily;
  const fontOf = (size: number, bold?: boolean) => `${bold ? 700 : 400} ${size}px ${family}`;
  const lines = linesOf(account);
  await Promise.allSettled(lines.map(({ text, size, bold }) => document.fonts.load(fontOf(size, bold), text)));
  await drawArt(pen, names, account.hero);
  for (const { text, at, size, colour = ink, bold, right = mapLeft - 32 } of lines) {
    pen.font = fontOf(size, bold);
    pen.font = fontOf(size * Math.min(1, (right - at[0]) / pen.measureText(text).width), bold);
    pen.fillStyle = colour;
    pen.fillText(text, ...at);
  }
}
