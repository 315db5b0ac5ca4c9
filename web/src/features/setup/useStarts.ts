import { api, unwrap } from "../../api/client";
import type { Problem, Starts } from "../../api/types";
import { useFetch } from "../../ui/controls/useFetch";

/** Each starting fief's chances. They can take some seconds to measure, and are undefined until then. */
export function useStarts(name: string, difficulty: number, rules: string): { starts?: Starts; problem?: Problem } {
  const params = { path: { name }, query: { difficulty, rules } };
  const rate = (signal: AbortSignal) => unwrap(api.GET("/api/v1/scenarios/{name}/starts", { params, signal }));
  const { loading, data, problem } = useFetch(JSON.stringify(params), rate, 150);
  return { starts: loading ? undefined : data, problem };
}
