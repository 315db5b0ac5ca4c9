import { signal } from "@preact/signals";
import { type AnswerForm, api, got, type RulesOption, type ViewPrompt } from "../api/client";
import type { Session } from "../game/session";
import { complain } from "../ui/notices";

/** Orders that are planned while others move. The usual menu and forms fill them in, at a made-up prompt. */
export class Plans {
  readonly prompt = signal<ViewPrompt | undefined>(undefined);

  constructor(private readonly session: Session) {}

  private params(fief: number, query = this.session.params(this.session.position.value?.view.seat).query) {
    return { path: { id: this.session.id, fief }, query };
  }

  async begin(fief: number): Promise<void> {
    try {
      const menu = await got<RulesOption[]>(
        api.GET("/api/v1/games/{id}/plans/{fief}/menu", { params: this.params(fief) }),
      );
      if (!this.session.position.value?.prompt) this.prompt.value = { kind: "order", fief, other: -1, gold: 0, menu };
    } catch (error) {
      complain(error);
    }
  }

  end(): void {
    this.prompt.value = this.session.draft.value = undefined;
  }

  async make(fief: number, answer: AnswerForm): Promise<boolean> {
    const made = await this.session.arrange(({ query }) =>
      got(api.PUT("/api/v1/games/{id}/plans/{fief}", { params: this.params(fief, query), body: { answer } })),
    );
    if (made) this.end();
    return made;
  }

  cancel(fief: number): Promise<boolean> {
    return this.session.arrange(({ query }) =>
      got(api.DELETE("/api/v1/games/{id}/plans/{fief}", { params: this.params(fief, query) })),
    );
  }
}
