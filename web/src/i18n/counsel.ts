import type { Messages } from "./messages";

export const counsel = {
  "opponent.label": ["Played by", "担当"],
  "opponent.person": ["A person", "人"],
  "opponent.quick": ["The strategist (quick)", "軍師（早指し）"],
  "opponent.normal": ["The strategist", "軍師"],
  "opponent.deep": ["The strategist (deep)", "軍師（長考）"],
  "opponent.about": [
    "He plays as you do: one order a fief, your handicap, no subsidy, and only what his seat can see.",
    "あなたと同じ条件で指します。一国一命令、同じ不利、補助なしで、自分の席から見えることしか知りません。",
  ],
  "opponent.needPerson": [
    "At least one seat needs a person. Change who plays one of them.",
    "少なくとも一つの席は人が担当してください。",
  ],
} satisfies Messages;
