import type { Messages } from "./messages";

export const orders = {} satisfies Messages;
