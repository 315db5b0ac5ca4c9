import type { Messages } from "./messages";

export const game = {} satisfies Messages;
