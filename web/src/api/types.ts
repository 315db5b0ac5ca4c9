import type { Position as BriefPosition, Scenario } from "./schema.gen";

export type * from "./schema.gen";
// The published schema names cannot change, so the unclear ones get a second name here.
export type {
  HallChoice as SeatPatch,
  HallRuling as TablePatch,
  HallSeat as TableSeat,
  HallSecretUse as SecretUse,
  HallTable as OnlineTable,
  StoreEntry as SavedGame,
  StoreMessage as ChatMessage,
} from "./schema.gen";
export type { BriefPosition };

/** The page asks for the scenario once, and adds it to each later position. */
export type Position = BriefPosition & { scenario: Scenario };
