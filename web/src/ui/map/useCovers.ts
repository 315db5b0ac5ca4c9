import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Rectangle } from "./space";

/**
 * Watches the panels that a selector matches, and calls `onChange` when one appears, goes or changes size.
 * It returns a function that measures them, in pixels from the map's corner.
 */
export function useCovers(map: RefObject<HTMLElement | null>, selector: string | undefined, onChange: () => void) {
  const latest = useRef(onChange);
  latest.current = onChange;

  // A plain effect could start observing inside the map's own resize callback, which browsers report as an error.
  useLayoutEffect(() => {
    if (!selector) return undefined;
    const sizes = new ResizeObserver(() => latest.current());
    let watched: Element[] = [];
    function watch() {
      const found = [...document.querySelectorAll(selector ?? "")];
      for (const gone of watched.filter((panel) => !found.includes(panel))) sizes.unobserve(gone);
      for (const added of found.filter((panel) => !watched.includes(panel))) sizes.observe(added);
      watched = found;
    }
    const arrivals = new MutationObserver(watch);
    arrivals.observe(document.body, { childList: true, subtree: true });
    watch();
    return () => {
      arrivals.disconnect();
      sizes.disconnect();
    };
  }, [selector]);

  return (): Rectangle[] => {
    if (!selector || !map.current) return [];
    const { x, y } = map.current.getBoundingClientRect();
    return [...document.querySelectorAll(selector)]
      .map((panel) => panel.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ left, top, right, bottom }) => [left - x, top - y, right - x, bottom - y]);
  };
}
