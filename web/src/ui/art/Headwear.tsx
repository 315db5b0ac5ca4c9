import type { Appearance } from "./appearance";
import { darken, gold } from "./colour";
import { Helmet, HornedHelmet, lacquer, Mane, ManedHelmet, NeckGuard, TallHelmet } from "./Helmets";
import { mirror } from "./motifs";

interface Dress {
  appearance: Appearance;
  colour: string;
}

const linen = "#f6f1e4";

/** What shows behind the head: a neck guard, a hood's back or tied hair. */
export function BehindHead({ appearance, colour }: Dress) {
  switch (appearance.headwear) {
    case "helmet":
    case "tallHelmet":
    case "hornedHelmet":
      return <NeckGuard colour={colour} />;
    case "manedHelmet":
      return <Mane />;
    case "headband":
      return (
        <path d="M0 24Q27 24 28 54L35 92 26 86 22 94H-22L-26 86-35 92-28 54Q-27 24 0 24Z" fill={appearance.hair} />
      );
    case "softCap":
      return <path d="M-24 38H24L31 78Q0 84-31 78Z" fill={darken(colour, 1.2)} />;
    case "hood":
      return <path d="M0 17C24 17 30 34 31 56Q33 82 43 100 0 124-43 100-33 82-31 56C-30 34-24 17 0 17Z" fill={linen} />;
    case "topknot":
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
      return <Helmet colour={colour} ornament={appearance.ornament} />;
    case "tallHelmet":
      return <TallHelmet colour={colour} />;
    case "hornedHelmet":
      return <HornedHelmet colour={colour} />;
    case "manedHelmet":
      return <ManedHelmet colour={colour} />;
    case "hat":
      return (
        <g>
          {temples}
          <path d="M-53 49 0 15 53 49Q0 41-53 49Z" fill="#b08d4f" />
          {mirror(<path d="M0 15 34 46M0 15 14 45" fill="none" stroke="#6b4e12" stroke-width="0.6" />)}
          <path d="M-37 39Q0 33 37 39L44 43Q0 37-44 43Z" fill={colour} stroke="none" />
        </g>
      );
    case "courtCap":
      return (
        <g fill={lacquer}>
          {temples}
          <path d="M2 20Q12-2 34 6 50 14 52 44L44 45Q43 19 31 14 16 9 8 24Z" opacity="0.85" />
          <path d="M-6 31V14Q0 8 6 14V31Z" />
          <path d="M-15 25H15" stroke={gold} stroke-width="2" />
          <path d="M-20 43Q-20 27 0 27T20 43Q0 37-20 43Z" />
        </g>
      );
    case "softCap":
      return (
        <g>
          <path d="M-22 42C-42 30-24 15 2 16 30 15 42 32 22 42Z" fill={colour} />
          <path d="M-16 24Q-6 30-8 36M14 22Q8 28 11 36" fill="none" stroke={darken(colour)} />
          <path d="M-23 39Q0 32 23 39V47Q0 41-23 47Z" fill={darken(colour, 1.2)} />
        </g>
      );
    case "headband":
      return (
        <g>
          <path d="M-22 60C-32 16 32 16 22 60Q20 46 14 42H-14Q-20 46-22 60Z" fill={appearance.hair} stroke="none" />
          <path d="M23 41 40 31 39 39 27 43 42 49 36 55Z" fill={linen} />
          <path d="M-24 40Q0 32 24 40V47Q0 40-24 47Z" fill={linen} />
          <circle cy="39.8" r="2.8" fill={colour} stroke="none" />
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
      // A boy's forelock is shaved when he comes of age.
      return appearance.boy ? (
        <path d="M-21 64C-33 14 33 14 21 64Q20 50 15 45 5 47 0 37-5 47-15 45-20 50-21 64Z" fill={appearance.hair} />
      ) : (
        <g>
          <path d="M-15 42Q-12 30 0 30T15 42Q0 37-15 42Z" fill="#66788a" opacity="0.25" stroke="none" />
          {temples}
        </g>
      );
  }
}
