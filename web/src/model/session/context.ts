import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Position } from "../../api/types";
import { Names } from "../game/names";
import type { ScreenState } from "./screenState";
import type { Session } from "./session";

export const SessionContext = createContext<Session | undefined>(undefined);

/** The open game, for any part of the game screen. */
export function useGame(): { session: Session; screen: ScreenState; position: Position; names: Names } {
  const session = useContext(SessionContext);
  const real = session?.cutscenes.backdrop.value ?? session?.position.value;
  if (!session || !real) throw new Error("useGame needs an open game");
  const planning = session.screen.planPrompt.value;
  const position = planning
    ? { ...real, prompt: planning, repeat: undefined, rally_order: undefined, can_stand: [] }
    : real;
  return { session, screen: session.screen, position, names: new Names(position) };
}
