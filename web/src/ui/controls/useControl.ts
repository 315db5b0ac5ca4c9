import { useReducer } from "preact/hooks";

/**
 * Wraps a control's change handler. The browser changes a control at once, so it is drawn again
 * when the handler has finished: if the change was refused, it then shows the true value.
 */
export function useControl<Value>(onChange: (value: Value) => unknown): (value: Value) => Promise<void> {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return async (value) => {
    try {
      await onChange(value);
    } finally {
      redraw();
    }
  };
}
