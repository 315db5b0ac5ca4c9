import { useId, useState } from "preact/hooks";
import { problemOf } from "../../api/problems";
import type { Problem } from "../../api/types";
import { explain, t } from "../../model/i18n";
import { addressOf } from "../../model/setup/challenges";
import { useAction } from "../../ui/controls/useAction";
import "./challenge.css";

/** Opens a pasted code or link. A link from another Tenka works too, since only its code is read. */
export function PasteCode({ focused }: { focused?: boolean }) {
  const id = useId();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<Problem>();
  const act = useAction();

  async function open() {
    try {
      location.hash = await addressOf(text);
    } catch (error) {
      setProblem(problemOf(error));
    }
  }

  function submit(event: Event) {
    event.preventDefault();
    void act(open);
  }

  return (
    <form class="paste-code" onSubmit={submit}>
      <div class="beside">
        <div class="field">
          <label for={id}>{t("code.paste")}</label>
          <input
            id={id}
            autofocus={focused}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterKeyHint="go"
            value={text}
            aria-invalid={problem?.code === "bad_code"}
            aria-describedby={`${id}-problem`}
            onInput={({ currentTarget }) => {
              setText(currentTarget.value);
              setProblem(undefined);
            }}
          />
        </div>
        <button type="submit" class="button">
          {t("code.open")}
        </button>
      </div>
      <p id={`${id}-problem`} class="small loss" aria-live="polite">
        {problem && explain(problem)}
      </p>
    </form>
  );
}
