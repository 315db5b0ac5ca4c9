import { darken, gold } from "./colour";
import { dot, layer, mirror, shape } from "./motifs";

export const lacquer = "#33302f";
const whiteHair = "#f3efe6";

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

export function NeckGuard({ colour }: { colour: string }) {
  return (
    <g>
      <path d="M-25 42Q-38 60-44 80 0 92 44 80 38 60 25 42Z" fill={darken(colour, 1.3)} />
      <path d="M-33 56H33M-38 65H38M-41 74H41" stroke={colour} stroke-width="4.5" stroke-dasharray="2.2 1.2" />
    </g>
  );
}

function Peak({ colour }: { colour: string }) {
  return <path d="M-27 49Q-24 39 0 39T27 49Q12 45 0 48-12 45-27 49Z" fill={darken(colour, 1.6)} stroke={gold} />;
}

/** `ornament` is from 0 up to 1. */
export function Helmet({ colour, ornament }: { colour: string; ornament: number }) {
  return (
    <g>
      <path d="M-26 46C-28 12 28 12 26 46Z" fill={lacquer} />
      {mirror(<path d="M2 21Q9 28 9 42M6 21Q18 28 18 43" fill="none" stroke="#77706a" stroke-width="0.8" />)}
      <Peak colour={colour} />
      {mirror(<path d="M23 45Q31 35 40 37L42 52Q32 51 24 58Z" fill={colour} />)}
      {mirror(<circle cx="34" cy="45.5" r="3" fill={gold} stroke="none" />)}
      <g fill={gold} stroke="#6b4e12" stroke-width="0.8">
        {ornaments[Math.floor(ornament * ornaments.length)]}
        {dot(4.5, 38)}
      </g>
    </g>
  );
}

export function TallHelmet({ colour }: { colour: string }) {
  return (
    <g>
      <path d="M-25 46C-25 26-15 14-11 2Q2-1 14 2C15 16 26 26 25 46Z" fill="#c4c8cc" />
      <path d="M6 1Q11 1 14 2C15 16 26 26 25 46H15Q15 22 6 1Z" fill="#8d949b" stroke="none" opacity="0.6" />
      <circle cy="26" r="8" fill={colour} />
      <Peak colour={colour} />
    </g>
  );
}

export function HornedHelmet({ colour }: { colour: string }) {
  return (
    <g>
      {mirror(<path d="M20 42Q56 42 56 18 56 8 46 2 50 26 18 28Z" fill={gold} stroke="#6b4e12" />)}
      <path d="M-25 46Q-25 22 0 14 25 22 25 46Z" fill="#8e2a1e" />
      <path d="M0 14V40" stroke="#d98a76" stroke-width="0.9" />
      <Peak colour={colour} />
    </g>
  );
}

export function Mane() {
  return (
    <g fill={whiteHair}>
      <path d="M0 13Q36 13 43 52L53 78 44 73 49 97 38 87 35 101 26 88H-26L-35 101-38 87-49 97-44 73-53 78-43 52Q-36 13 0 13Z" />
      {mirror(<path d="M27 36Q36 54 39 78M26 56Q31 72 31 88" fill="none" stroke="#a59d8b" />)}
    </g>
  );
}

export function ManedHelmet({ colour }: { colour: string }) {
  return (
    <g>
      <path d="M-26 47C-28 14 28 14 26 47Z" fill={whiteHair} stroke="none" />
      <Peak colour={colour} />
      {mirror(<path d="M5 32Q19 28 19 10 26 32 8 39Z" fill={gold} stroke="#6b4e12" stroke-width="0.8" />)}
      <path d="M-9 28H9L7 40 0 43-7 40Z" fill="#8e2a1e" />
      {mirror(<circle cx="3.6" cy="33" r="1.6" fill={gold} stroke="none" />)}
    </g>
  );
}
