import type { Appearance, Beard } from "./appearance";
import { darken, ink } from "./colour";
import { mirror } from "./motifs";

const moustache = "M0.8 74Q7 72.5 13 78.5 6 77.5 0.8 76Z";

// The right half of each beard.
const beards: Record<Beard, string> = {
  none: "",
  moustache,
  goatee: `${moustache}M0 83.5H3Q5 90 0 97Z`,
  drooping: "M0.8 74Q12 72 11.5 90 8.5 77 0.8 76.3ZM0 84H4Q6 95 0 105Z",
  full: `${moustache}M21 60Q24 84 11 93L8 92 5 97 0 98V84Q8 85 12 79 19 74 21 60Z`,
};

export function Face({ appearance, sick }: { appearance: Appearance; sick: boolean }) {
  const { skin, hair, jaw, chin, browTilt, browWeight, nose, frown, wrinkles, boy } = appearance;
  const shade = darken(skin, 0.7);
  const eye = sick ? 1.5 : appearance.eyeHeight;
  const tilt = sick ? -2 : browTilt;
  const mouth = boy ? 76 : 79.5;
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <g fill={skin} stroke={ink} stroke-width="1.1">
        {mirror(<path d="M20 56Q26 52 25 61T20 70" />)}
        <path
          d={`M-21 52C-22 22 22 22 21 52C22 68 ${jaw + 2} 77 ${jaw - 4} ${chin - 5}Q0 ${chin + 5} ${4 - jaw} ${chin - 5}C${-jaw - 2} 77-22 68-21 52Z`}
        />
      </g>
      <path
        d={`M20.5 50C21 68 ${jaw + 1} 77 ${jaw - 4} ${chin - 5.5}L3 ${chin - 1}Q19 70 15 42Z`}
        fill={shade}
        opacity="0.35"
      />
      {mirror(
        <g>
          {boy && <ellipse cx="12" cy="70" rx="5" ry="3.2" fill="#df7f6c" opacity="0.4" />}
          {sick && <path d="M5 62Q10 69 16 61Z" fill="#6c6790" opacity="0.45" />}
          <path d={`M4.5 60.5Q10 ${59 - eye * 1.4} 16 59Q10 ${61 + eye} 4.5 60.5Z`} fill="#fdf9ee" />
          <ellipse cx="9.8" cy="59.6" rx="2.2" ry={Math.min(2.8, eye * 0.68)} fill={ink} />
          <path d={`M4.5 60.5Q10 ${59 - eye * 1.4} 17 59`} fill="none" stroke={ink} stroke-width="1.4" />
          <path
            d={`M3.5 ${53 + tilt / 2}Q11 ${51 - browWeight * 1.6} 18.5 ${53 - tilt / 2}Q11 51.5 3.5 ${54.5 + tilt / 2}Z`}
            fill={hair}
            stroke={hair}
            stroke-width="0.7"
          />
          <g fill="none" stroke={darken(skin, 1.6)} stroke-width="0.8">
            {wrinkles > 0 && <path d="M7 70Q11 73 12 79M6 64Q10 66 15 63.5" />}
            {wrinkles > 1 && <path d="M0 44Q6 43 11 45M0 40.5Q5 39.5 9 41M17 61l2 2M16 69Q17 74 14.5 79" />}
          </g>
          <path d={beards[appearance.beard]} fill={hair} />
        </g>,
      )}
      <g fill="none" stroke={ink}>
        <path
          d={boy ? "M-2 69Q0 70.5 2 69" : `M2 59Q2 65 ${nose} 70Q2 71 0 72.3Q-2 71 ${-nose} 70.5`}
          stroke-width="0.9"
        />
        <path
          d={`M-5.5 ${mouth + frown / 2}Q0 ${mouth - frown} 5.5 ${mouth + frown / 2}`}
          stroke="#6e2f26"
          stroke-width="1.4"
        />
      </g>
      {sick && <path d="M-15 64q-4 7 0 7t0-7" fill="#bfdbe6" stroke="#4c7a94" stroke-width="0.7" />}
    </g>
  );
}
