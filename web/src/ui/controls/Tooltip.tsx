import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * Shows the data-hint of whatever is pointed at, tapped or reached by the keyboard.
 * Screen readers get the same text from the element's aria-description.
 */
export function Tooltip() {
  const tip = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function hide() {
      clearTimeout(timer);
      tip.current?.togglePopover(false);
    }
    async function show(anchor: HTMLElement) {
      const element = tip.current;
      // A button that was loading when it was pointed at may have no hint by now.
      if (!element || !anchor.isConnected || !anchor.dataset.hint) return;
      element.textContent = anchor.dataset.hint;
      element.togglePopover(true);
      const middleware = [offset(6), flip(), shift({ padding: 8 })];
      const { x, y } = await computePosition(anchor, element, { placement: "top", strategy: "fixed", middleware });
      Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
    }
    const after = (delay: number, selector: string) => (event: Event) => {
      hide();
      if (event instanceof PointerEvent && event.type === "pointerover" && event.pointerType !== "mouse") return;
      const anchor = event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
      if (anchor) timer = setTimeout(() => show(anchor), delay);
    };
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    addEventListener("pointerover", after(350, "[data-hint]"), options);
    addEventListener("focusin", after(0, "[data-hint]:focus-visible, [data-hint][aria-disabled]"), options);
    addEventListener("click", after(0, ".hinted[data-hint], [data-hint][aria-disabled]"), options);
    for (const type of ["keydown", "focusout", "wheel", "touchmove"]) addEventListener(type, hide, options);
    return () => stop.abort();
  }, []);

  return <div ref={tip} class="tooltip" popover="manual" aria-hidden="true" />;
}

interface HintedProps {
  hint: string;
  classes?: string;
  children: ComponentChildren;
}

/** A figure or a word with a tooltip. */
export function Hinted({ hint, classes = "", children }: HintedProps) {
  return (
    <button type="button" class={`hinted ${classes}`} data-hint={hint} aria-description={hint}>
      {children}
    </button>
  );
}
