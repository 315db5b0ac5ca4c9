import { computed, effect, signal } from "@preact/signals";
import type { PlaceApi } from "../../api/analysis";
import type { AnswerForm } from "../../api/types";
import { Comparison } from "./comparison";
import type { Feedback } from "./feedback";
import { Session } from "./session";

/** How long a prompt, or a battle's result, stays on the screen while the game plays by itself. */
const pauses = { order: 2600, battleMove: 700, result: 2000 };

/** A look at one game, prompt by prompt. The game's own forms work, but an answer is compared and not played. */
export class Analysis extends Session {
  override readonly playsMoves = false;
  readonly comparison: Comparison;
  /** What was played at the prompt on the screen, and where the others are. */
  readonly place = computed(() => this.position.value && this.api.latest);
  /** Whether it steps on by itself. */
  readonly playing = signal(false);

  private readonly stopStepping = effect(() => this.scheduleStep());

  constructor(
    override readonly api: PlaceApi,
    feedback: Feedback,
  ) {
    super(api, feedback);
    this.comparison = new Comparison(api);
  }

  override close(): void {
    super.close();
    this.stopStepping();
    this.comparison.stop();
  }

  override async answer(answer: AnswerForm): Promise<boolean> {
    if (this.busy.value) return false;
    this.screen.draft.value = undefined;
    void this.comparison.add(answer);
    this.compare();
    return false;
  }

  override async move(): Promise<boolean> {
    return false;
  }

  /** Opens the comparison, which takes the adviser's place. */
  compare(): void {
    this.playing.value = false;
    this.screen.dialog.value = "adviser";
  }

  /** Shows what followed the answer that was played, up to the next prompt. During an animation, it skips that. */
  async step(): Promise<void> {
    const next = this.place.value?.next;
    if (this.busy.value) return this.playback.skip();
    if (next === undefined) return;
    this.comparison.clear();
    const moved = await this.runExclusive(async (before) => this.advance(before, await this.api.moveTo(next, before)));
    if (!moved || this.place.value?.next === undefined) this.playing.value = false;
  }

  /** Goes to any prompt, with no animation. */
  async goTo(at: number): Promise<void> {
    this.comparison.clear();
    const resumePlayback = this.playback.suspend();
    await this.run(async ({ scenario }) => this.jumpTo({ ...(await this.api.moveTo(at)), scenario }));
    resumePlayback();
  }

  private scheduleStep() {
    if (!this.playing.value || this.screen.dialog.value || this.screen.draft.value) return undefined;
    const showsResult = this.playback.scene.value?.result !== undefined;
    if (this.busy.value && !showsResult) return undefined;
    const kind = showsResult ? "result" : this.position.value?.prompt?.unit ? "battleMove" : "order";
    const timer = setTimeout(() => this.step(), pauses[kind]);
    return () => clearTimeout(timer);
  }
}
