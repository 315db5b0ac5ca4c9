import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { engineProgress } from "../../api/engine";
import { reload } from "../../model/app/reload";
import { explain, percent, t } from "../../model/i18n";
import { Button } from "./Button";
import { Notice, showError } from "./notices";
import { useFetch } from "./useFetch";

interface LoaderProps<T> {
  /** It loads again whenever this changes. */
  version?: string | number;
  load: (signal: AbortSignal) => Promise<T>;
  children: (data: T) => ComponentChildren;
}

/** Shows something once it has loaded, or else why it has not, with a way to try again. */
export function Loader<T>({ version, load, children }: LoaderProps<T>) {
  const [attempt, setAttempt] = useState(0);
  const { data, problem } = useFetch(`${version} ${attempt}`, load);
  if (problem) {
    return (
      <Notice tone="danger">
        <div class="row">
          <p role="alert">{explain(problem)}</p>
          {problem.code === "not_loaded" ? (
            <>
              <Button onClick={() => reload().catch(showError)}>{t("reload")}</Button>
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
  return data === undefined ? <Loading /> : children(data);
}

function Loading() {
  const progress = engineProgress.value;
  if (progress === undefined) return <p class="muted loading">{t("loading")}</p>;
  return (
    <label class="panel stack loading">
      {t("site.loading", { percent: percent(progress) })}
      <progress value={progress} />
    </label>
  );
}
