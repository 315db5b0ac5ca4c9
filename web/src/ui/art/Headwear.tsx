import type { Appearance } from "./appearance";
import { darken, gold, ink } from "./colour";
import { dot, layer, mirror, shape } from "./motifs";

interface Dress {
  appearance: Appearance;
  colour: string;
}

const lacquer = "#33302f";
const linen = "#f6f1e4";

// Crescent, two kinds of horn, ring, antlers, sun and blade.
const ornaments = [
  shape("M-36 6Q-8 44 38 12 0 54-36 6Z"),
  mirror(shape("M1 40Q16 32 13 9L21 4 25 12 20 13Q24 36 4 43Z")),
  mirror(shape("M3 41Q34 38 30 6 25 29 3 33Z")),
  shape("M0 8A15 15 0 0 0 0 38 15 15 0 0 0 0 8ZM0 12A10 10 0 0 1 0 32 10 10 0 0 1 0 12Z"),
  mirror(shape("M4 39Q22 35 25 24L35 18 26 19 28 5 22 17 15 10 20 23Q16 32 4 34Z")),
  dot(12, 23),
  layer(shape("M0 2 5 12 3 38H-3L-5 12Z"), mirror(shape("M2 40 20 22 14 37Z"))),
];

/** What shows behind the head: a neck guard, a hood's back or tied hair. */
export function BehindHead({ appearance, colour }: Dress) {
  switch (appearance.headwear) {
    case "helmet":
      return (
        <g>
          <path d="M-25 42Q-38 60-44 80 0 92 44 80 38 60 25 42Z" fill={darken(colour, 1.3)} />
          <path d="M-33 56H33M-38 65H38M-41 74H41" stroke={colour} stroke-width="4.5" stroke-dasharray="2.2 1.2" />
        </g>
      );
    case "hood":
      return <path d="M0 17C24 17 30 34 31 56Q33 82 43 100 0 124-43 100-33 82-31 56C-30 34-24 17 0 17Z" fill={linen} />;
    case "topknot":
    case "forelock":
      return (
        <g>
          <path d="M-4 32V19Q-9 10-5 6L0 9 6 5Q10 11 4 19V32Z" fill={appearance.hair} />
          <path d="M-4 18h8v8h-8Z" fill={linen} />
        </g>
      );
    default:
      return null;
  }
}

export function Headwear({ appearance, colour }: Dress) {
  const temples = mirror(<path d="M10 31Q25 36 22.5 56L20 64Q20 48 15 44 14 36 10 31Z" fill={appearance.hair} />);
  switch (appearance.headwear) {
    case "helmet":
      return (
        <g>
          <path d="M-26 46C-28 12 28 12 26 46Z" fill={lacquer} />
          {mirror(<path d="M2 21Q9 28 9 42M6 21Q18 28 18 43" fill="none" stroke="#77706a" stroke-width="0.8" />)}
          <path d="M-27 49Q-24 39 0 39T27 49Q12 45 0 48-12 45-27 49Z" fill={darken(colour, 1.6)} stroke={gold} />
          {mirror(<path d="M23 45Q31 35 40 37L42 52Q32 51 24 58Z" fill={colour} />)}
          {mirror(<circle cx="34" cy="45.5" r="3" fill={gold} stroke="none" />)}
          <g fill={gold} stroke="#6b4e12" stroke-width="0.8">
            {ornaments[Math.floor(appearance.ornament * ornaments.length)]}
            {dot(4.5, 38)}
          </g>
        </g>
      );
    case "cap":
      return (
        <g>
          {temples}
          <path d="M-19 41C-20 22-12 4 4 4 20 5 21 24 19 41Q0 35-19 41Z" fill={lacquer} />
          <path d="M-2 9Q7 18 2 33M-12 22Q-7 25-3 24" fill="none" stroke="#77706a" stroke-width="0.9" />
          <path d="M-21 39Q0 32 21 39V44Q0 38-21 44Z" fill={linen} />
        </g>
      );
    case "hood":
      return (
        <g fill={linen}>
          {mirror(<path d="M0 25Q24 26 26 50 28 84 0 104V93Q22 82 19.5 46Z" stroke="none" />)}
          <path d="M-19.5 45Q-22 82 0 93 22 82 19.5 45" fill="none" />
          <path d="M-25 47Q-24 25 0 25T25 47Q0 39-25 47Z" stroke="none" />
          <path d="M-26 47Q0 39 26 47" fill="none" />
          <path d="M-24 37Q0 27 25 38M-28 70Q-24 96 6 102M28 72Q26 90 14 97" fill="none" stroke="#a59d8b" />
        </g>
      );
    case "shaven":
      return (
        <path d="M-20.5 49C-20 23 20 23 20.5 49Q15 38 0 39T-20.5 49Z" fill="#66788a" opacity="0.22" stroke="none" />
      );
    case "topknot":
      return (
        <g>
          <path d="M-15 42Q-12 30 0 30T15 42Q0 37-15 42Z" fill="#66788a" opacity="0.25" stroke="none" />
          {temples}
        </g>
      );
    case "forelock":
      return (
        <path
          d="M-21 64C-33 14 33 14 21 64Q20 50 15 45 5 47 0 37-5 47-15 45-20 50-21 64Z"
          fill={appearance.hair}
          stroke={ink}
        />
      );
  }
}
