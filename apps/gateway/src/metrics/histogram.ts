/** Upper bounds in seconds, from a fast disk's sync to a long turn. */
export const BUCKET_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 5, 10, 30, 60, 180, 600] as const;

export interface Series {
  /** For each bucket, how many durations were at most its bound. */
  atMost: number[];
  count: number;
  sumSeconds: number;
}

/** Durations by one label, in plain numbers, so that counting needs no metrics library in memory. */
export class Histogram {
  readonly series = new Map<string, Series>();

  observe(label: string, ms: number): void {
    let series = this.series.get(label);
    if (!series) {
      series = { atMost: BUCKET_SECONDS.map(() => 0), count: 0, sumSeconds: 0 };
      this.series.set(label, series);
    }
    const seconds = ms / 1000;
    series.count++;
    series.sumSeconds += seconds;
    for (let index = 0; index < BUCKET_SECONDS.length; index++) {
      if (seconds <= (BUCKET_SECONDS[index] as number)) (series.atMost[index] as number)++;
    }
  }
}
