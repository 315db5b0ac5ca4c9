export const within = (value: number, [min, max]: readonly [number, number]): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

export const halfOf = ([min, max]: readonly [number, number]): number => Math.max(min, Math.floor(max / 2));
