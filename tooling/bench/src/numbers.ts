export function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}

/** By nearest rank, so the result is a value that was seen. NaN if there are none. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
