import { api, got, type Problem, type Starts } from "../api/client";
import { useFetch } from "../ui/useFetch";

/** How each start fares. It can take some seconds to measure, and is missing until then. */
export function useStarts(name: string, difficulty: number, rules: string): { starts?: Starts; problem?: Problem } {
  const params = { path: { name }, query: { difficulty, rules } };
  const rate = (signal: AbortSignal) => got<Starts>(api.GET("/api/v1/scenarios/{name}/starts", { params, signal }));
  const { loading, data, problem } = useFetch(JSON.stringify(params), rate, 150);
  return { starts: loading ? undefined : data, problem };
}
