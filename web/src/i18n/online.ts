import type { Messages } from "./messages";

export const online = {} satisfies Messages;
