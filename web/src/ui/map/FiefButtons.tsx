import { useRef, useState } from "preact/hooks";
import { directionOf, nearestToward, type Point } from "../art/geometry";
import type { MapFief } from "./types";

interface FiefButtonsProps {
  fiefs: MapFief[];
  outlines: string[];
  anchors: Point[];
  active?: number | null;
  selected?: number | null;
  onPick?: (fief: number) => void;
  onVisit: (fief: number) => void;
}

/** The fiefs as buttons in map units, with one tab stop among them, and the outlines that mark them. */
export function FiefButtons({ fiefs, outlines, anchors, active, selected, onPick, onVisit }: FiefButtonsProps) {
  const group = useRef<SVGGElement>(null);
  const [focused, setFocused] = useState<number>();
  const firstTarget = fiefs.findIndex((fief) => fief.mark === "target");
  const tabStop = [focused, firstTarget, selected, active].find((fief) => fiefs[fief ?? -1]) ?? 0;

  function onKeyDown(event: KeyboardEvent, fief: number) {
    const direction = directionOf(event.key);
    if (direction && !event.shiftKey) {
      const next = nearestToward(anchors[fief] ?? [0, 0], direction, anchors);
      group.current?.querySelectorAll<SVGElement>("[role=button]")[next]?.focus({ preventScroll: true });
    } else if (event.key === "Enter" || event.key === " ") {
      onPick?.(fief);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  const outline = (fief: number | null | undefined, kind: string) => {
    const d = outlines[fief ?? -1];
    return d && <path d={d} class={`map-outline ${kind}`} />;
  };

  return (
    <g ref={group}>
      {fiefs.map((fief, i) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
        <path
          key={i}
          d={outlines[i]}
          class={`map-fief ${fief.mark ?? ""}`}
          data-fief={i}
          role="button"
          tabindex={i === tabStop ? 0 : -1}
          aria-label={fief.label}
          aria-pressed={i === selected}
          aria-current={i === active}
          onClick={() => onPick?.(i)}
          onKeyDown={(event) => onKeyDown(event, i)}
          onBlur={() => setFocused(undefined)}
          onFocus={(event) => {
            setFocused(i);
            if (event.currentTarget.matches(":focus-visible")) onVisit(i);
          }}
        />
      ))}
      {outline(active, "casing")}
      {outline(active, "active")}
      {outline(selected, "casing dark")}
      {outline(selected, "selected")}
      {outline(focused, "casing keyboard")}
      {outline(focused, "focused keyboard")}
    </g>
  );
}
