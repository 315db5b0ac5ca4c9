/** Two taps this close in time and place are one double tap. A browser counts a mouse's clicks itself. */
const doubleTapTime = 500;
const doubleTapDistance = 40;

/** Controls that act when they are pressed, and not when they are released. */
const actsOnPress = "select, input[type=range]";

/**
 * Drops the second half of every double click or double tap, which would otherwise press whatever the first half
 * brought under the pointer. Keys are not affected, and a double click still selects text.
 */
export function ignoreDoubleClicks(): void {
  /** The last press that became a click. */
  let first: PointerEvent | undefined;
  let press: PointerEvent | undefined;
  let repeated = false;

  const isQuick = (event: Event) => first !== undefined && event.timeStamp - first.timeStamp < doubleTapTime;
  const hits = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector) !== null;

  function onPointerDown(event: PointerEvent) {
    press = event;
    const distance = Math.hypot(event.clientX - (first?.clientX ?? 0), event.clientY - (first?.clientY ?? 0));
    repeated =
      event.pointerType !== "mouse" &&
      isQuick(event) &&
      distance < doubleTapDistance &&
      !hits(event, "[data-tap-twice]");
  }

  function onPress(event: MouseEvent | TouchEvent) {
    // In a run of steady clicks the count keeps rising, and the slow odd ones must still get through.
    if (press?.pointerType === "mouse") repeated = event.detail > 1 && (event.detail % 2 === 0 || isQuick(event));
    // After a button or a link, it would select text on the screen that has just opened.
    const followsControl = event.type === "mousedown" && first !== undefined && hits(first, "a, button");
    if (repeated && (followsControl || hits(event, actsOnPress))) event.preventDefault();
  }

  function onClick(event: MouseEvent) {
    if (event.detail === 0) return; // from a key
    if (repeated) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      first = press;
    }
  }

  addEventListener("keydown", () => (first = undefined), true);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("touchstart", onPress, { capture: true, passive: false });
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onClick, true);
}
