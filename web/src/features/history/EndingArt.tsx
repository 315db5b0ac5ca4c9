import { Castle } from "../../ui/art/Castle";
import { CrestDisc, type House } from "../../ui/art/Crest";
import { gold, ink } from "../../ui/art/colour";
import { PaperTexture } from "../../ui/art/PaperTexture";
import { seededRandom } from "../../ui/art/random";

const count = (n: number) => Array.from({ length: n }, (_, i) => i);
const farHills = "M0 260V196q70-34 150-8t150-22q60-26 130 6t170-14q90-50 170-6t130-8V260Z";
const hill = "M0 260V244q180-14 340-2 130 6 220-22 50-16 120-16t110 18q50 16 110 14V260Z";

/** Sunrise on a gold screen over the victor's banners, or a castle burning under the moon. */
export function EndingArt({ house, fallen }: { house?: House; fallen: boolean }) {
  return (
    <div class="ending-art" aria-hidden="true">
      <svg viewBox="0 0 900 260" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
        {fallen ? <Night house={house} /> : <Dawn house={house} />}
      </svg>
      <PaperTexture />
    </div>
  );
}

function Dawn({ house }: { house?: House }) {
  return (
    <>
      <g transform="translate(680 150)">
        <g class="ending-sun">
          {count(24).map((i) => (
            <path key={i} d="M0 0 900-50V50Z" transform={`rotate(${i * 15})`} fill="#fff6d5" opacity="0.3" />
          ))}
          <circle r="112" fill="#c8432a" />
        </g>
      </g>
      <path d={farHills} fill="#8a7a4a" opacity="0.55" />
      <g transform="translate(680 212) scale(3.7)">
        <Castle roof="#2c3338" line={0.35} />
      </g>
      {[470, 515, 560, 790, 835, 876].map((x, i) => (
        <Banner key={x} house={house} place={`translate(${x} ${252 - 9 * Math.min(i, 5 - i)})`} />
      ))}
      <path d={hill} fill="#252b25" />
    </>
  );
}

function Night({ house }: { house?: House }) {
  const random = seededRandom("embers");
  const flames =
    "M-70 0C-92-40-62-52-66-92-46-76-42-98-40-132-22-112-4-150 8-186 14-146 40-140 40-112 52-118 58-130 58-140 80-96 66-70 78-52 84-30 76-14 70 0Z";
  return (
    <>
      <circle cx="820" cy="112" r="30" fill="#e9e4d0" />
      <path
        d="M770 122h110a5 5 0 0 1 0 10h-30a4 4 0 0 0 0 8h70v10H810a5 5 0 0 1 0-10 4 4 0 0 0 0-8h-40a5 5 0 0 1 0-10Z"
        fill="#39405a"
      />
      <path d={farHills} fill="#141824" opacity="0.7" />
      <g transform="translate(680 214)">
        <path d={flames} transform="scale(1.15 1.05)" fill="#a82d1a" />
        <path d={flames} transform="scale(-0.95 0.88)" fill="#e58a2e" />
        <g class="ending-ruin" transform="scale(3.2)">
          <Castle roof={ink} line={0.35} />
        </g>
      </g>
      {count(26).map((i) => (
        <circle key={i} cx={540 + 240 * random()} cy={170 * random()} r={0.7 + 1.4 * random()} fill={gold} />
      ))}
      <Banner house={house} place="translate(545 246) rotate(-24)" torn />
      <path d={hill} fill="#0c0e13" />
      {count(46).map((i) => (
        <path
          key={i}
          d={`M${i * 20} 262q2-${20 + 26 * random()} ${8 + 14 * random()}-${30 + 24 * random()}`}
          fill="none"
          stroke="#0c0e13"
          stroke-width="1.6"
        />
      ))}
    </>
  );
}

function Banner({ house, place, torn }: { house?: House; place: string; torn?: boolean }) {
  if (!house) return null;
  return (
    <g transform={place} stroke={ink} stroke-linejoin="round">
      <path d={torn ? "M0-116H28V-62l-6-9-4 20-6-14-5 24L0-52Z" : "M0-116H28q-3 42 1 84H0Z"} fill={house.colour} />
      <path d="M0 0V-124M-3-116H31" stroke-width="2.2" stroke={torn ? "#9a8767" : ink} />
      <g transform="translate(14 -97)">
        <CrestDisc {...house} radius={12} />
      </g>
    </g>
  );
}
