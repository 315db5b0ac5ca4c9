import type { Messages } from "./messages";

export const start = {} satisfies Messages;
