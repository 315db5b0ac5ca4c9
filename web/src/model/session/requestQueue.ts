import { signal } from "@preact/signals";

/** Runs tasks one after another, so that each starts from the position that the last one left. */
export class RequestQueue {
  /** True while an exclusive task is waiting or running. */
  readonly busy = signal(false);
  private last: Promise<unknown> = Promise.resolve();

  /** A task that fails does not stop those behind it. */
  add(task: () => Promise<void>): Promise<void> {
    const done = this.last.then(task);
    this.last = done.catch(() => undefined);
    return done;
  }

  /** Runs a task unless another exclusive one is unfinished: both would be meant for the same position. */
  async exclusive(task: () => Promise<boolean>): Promise<boolean> {
    if (this.busy.value) return false;
    this.busy.value = true;
    try {
      return await task();
    } finally {
      this.busy.value = false;
    }
  }
}
