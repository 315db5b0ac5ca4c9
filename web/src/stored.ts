import { type Signal, signal } from "@preact/signals";

/** A signal whose value outlives the page. A browser that refuses storage keeps it for this visit. */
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
    // The initial value stands.
  }
  return value;
}
