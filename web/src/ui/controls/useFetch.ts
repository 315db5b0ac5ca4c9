import { useEffect, useState } from "preact/hooks";
import { problemOf } from "../../api/problems";
import type { Problem } from "../../api/types";

export interface Fetched<T> {
  /** The latest answer, which stays while a newer one is on its way. */
  data?: T;
  problem?: Problem;
  loading: boolean;
}

/** Fetches again whenever `key` changes, and drops the answer to an older key. */
export function useFetch<T>(key: string, load: (signal: AbortSignal) => Promise<T>, delay = 0): Fetched<T> {
  const [settled, setSettled] = useState<{ key?: string; data?: T; problem?: Problem }>({});
  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const outcome = await load(stop.signal).then(
        (data) => ({ data }),
        (error: unknown) => ({ problem: problemOf(error) }),
      );
      if (!stop.signal.aborted) setSettled({ key, ...outcome });
    }, delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key]);
  const loading = settled.key !== key;
  return { data: settled.data, problem: loading ? undefined : settled.problem, loading };
}
