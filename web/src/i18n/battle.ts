import type { Messages } from "./messages";

export const battle = {} satisfies Messages;
