import type { Messages } from "./messages";

export const events = {} satisfies Messages;
