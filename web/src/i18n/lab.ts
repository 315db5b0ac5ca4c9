import type { Messages } from "./messages";

export const lab = {} satisfies Messages;
