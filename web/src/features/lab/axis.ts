/** Round, evenly spaced ticks that cover 0 and all the values, in at most five steps. */
export function ticksFor(values: number[]): number[] {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const power = 10 ** Math.floor(Math.log10((most - least || 1) / 5));
  for (const step of [1, 2, 5, 10, 20].map((times) => times * power)) {
    const [first, last] = [Math.floor(least / step), Math.ceil(most / step - 1e-9)];
    if (last - first <= 5) return Array.from({ length: Math.max(2, last - first + 1) }, (_, i) => (first + i) * step);
  }
  return [least, most];
}
