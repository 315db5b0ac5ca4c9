import type { Messages } from "./messages";

export const realm = {
  "interior.offer": ["Give the steward all {count} interior fiefs", "内地の{count}か国を家老に任せる"],
  "interior.label": ["The interior is the steward's", "内地はすべて家老に任せる"],
  "interior.about": [
    "A fief is his while it borders no rival. He supplies the front, and starts no war.",
    "他家と接していない間だけ預かります。前線に補給し、戦は起こしません。",
  ],
  "interior.count": ["Steward {count}", "家老 {count}国"],
  "interior.countLabel": [
    "The steward runs {count} {count|fief|fiefs}. Open My realm",
    "家老が{count}か国を治めています。領国一覧を開く",
  ],

  "rally.point": ["Rally point", "集結地"],
  "rally.at": ["Rally point: {fief}", "集結地：{fief}"],
  "rally.none": ["None", "なし"],
  "rally.set": ["Rally here", "ここに集結"],
  "rally.end": ["End the rally", "集結をやめる"],
  "rally.about": [
    "The steward marches spare men here, fief by fief, and sends their gold and rice. If he runs no fief yet, he takes the interior.",
    "家老が余った兵を一国ずつ進めてここに集め、金と米も送ります。まだ何も任せていなければ、内地を預かります。",
  ],
  "rally.join": ["For the rally: {order}", "集結のため：{order}"],
  "rally.joinHint": [
    "What this fief can spare for the rally point. Its garrison stays.",
    "この国が集結地に回せる分です。守りの兵は残ります。",
  ],

  "plan.order": ["Plan an order", "命令を予約"],
  "plan.change": ["Change the plan", "予約を変える"],
  "plan.is": ["Planned: {order}", "予約：{order}"],
  "plan.hint": [
    "It is given in this fief's next turn. If it is no longer legal, or something has happened to the fief, you are asked.",
    "この国の次の手番に実行されます。実行できなくなったときや、国に異変があったときは尋ねます。",
  ],
  "turn.planned": ["{fief} has a plan", "{fief}は予約済み"],
} satisfies Messages;
