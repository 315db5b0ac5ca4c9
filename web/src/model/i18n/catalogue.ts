import { advice } from "./advice";
import { analysis } from "./analysis";
import { battle } from "./battle";
import { challenge } from "./challenge";
import { common } from "./common";
import { events } from "./events";
import { files } from "./files";
import { game } from "./game";
import { history } from "./history";
import { lab } from "./lab";
import { online } from "./online";
import { orders } from "./orders";
import { puzzleIdeas } from "./puzzleIdeas";
import { puzzles } from "./puzzles";
import { realm } from "./realm";
import { review } from "./review";
import { rivals } from "./rivals";
import { scenes } from "./scenes";
import { site } from "./site";
import { start } from "./start";
import { studies } from "./studies";
import { terms } from "./terms";

export const parts = {
  common,
  terms,
  start,
  game,
  orders,
  realm,
  events,
  scenes,
  rivals,
  battle,
  history,
  review,
  lab,
  studies,
  puzzles,
  puzzleIdeas,
  advice,
  analysis,
  online,
  files,
  site,
  challenge,
};

/** Every sentence that the page shows. */
export const catalogue = {
  ...common,
  ...terms,
  ...start,
  ...game,
  ...orders,
  ...realm,
  ...events,
  ...scenes,
  ...rivals,
  ...battle,
  ...history,
  ...review,
  ...lab,
  ...studies,
  ...puzzles,
  ...puzzleIdeas,
  ...advice,
  ...analysis,
  ...online,
  ...files,
  ...site,
  ...challenge,
};

export type Key = keyof typeof catalogue;
