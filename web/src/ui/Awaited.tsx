import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain, t } from "../i18n";
import { reload } from "../upgrade";
import { Button } from "./Button";
import { complain, Notice } from "./notices";
import { useFetch } from "./useFetch";

interface AwaitedProps<T> {
  /** It loads again whenever this changes. */
  version?: string | number;
  load: (signal: AbortSignal) => Promise<T>;
  children: (data: T) => ComponentChildren;
}

/** Shows something once it has loaded, or else why it has not, with a way to try again. */
export function Awaited<T>({ version, load, children }: AwaitedProps<T>) {
  const [attempt, setAttempt] = useState(0);
  const { data, problem } = useFetch(`${version} ${attempt}`, load);
  if (problem) {
    return (
      <Notice tone="danger">
        <div class="row">
          <p role="alert">{explain(problem)}</p>
          {problem.code === "not_loaded" ? (
            <>
              <Button onClick={() => reload().catch(complain)}>{t("reload")}</Button>
              <a href={location.href} target="_blank" rel="noopener">
                {t("newTab")}
              </a>
            </>
          ) : (
            <Button onClick={() => setAttempt(attempt + 1)}>{t("retry")}</Button>
          )}
        </div>
      </Notice>
    );
  }
  return data === undefined ? <p class="muted awaited">{t("loading")}</p> : children(data);
}
