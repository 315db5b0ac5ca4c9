import { type Signal, signal } from "@preact/signals";

/** A signal that is saved in local storage. If the browser refuses that, it lasts until the page is closed. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `tenka.${name}`;
  const value = signal(initial);
  try {
    const kept: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    if (kept !== null && typeof kept === typeof initial) value.value = kept as T;
    value.subscribe((latest) => localStorage.setItem(key, JSON.stringify(latest)));
    // Another tab may change it, and this one must not then write the old value back.
    addEventListener("storage", (event) => {
      if (event.key === key && event.newValue) value.value = JSON.parse(event.newValue);
    });
  } catch {
    // Keep the initial value.
  }
  return value;
}
