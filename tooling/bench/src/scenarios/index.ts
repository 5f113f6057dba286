import { burst } from "./burst.ts";
import { cli } from "./cli.ts";
import { crashKill, crashTerm } from "./crash.ts";
import { history } from "./history.ts";
import { list } from "./list.ts";
import { scaleSessions, scaleTranscript } from "./scale.ts";
import type { Scenario } from "./scenario.ts";
import { slowSync } from "./slow-sync.ts";
import { soak } from "./soak.ts";
import { start } from "./start.ts";
import { streams } from "./streams.ts";
import { throughput } from "./throughput.ts";
import { turn } from "./turn.ts";
import { warm } from "./warm.ts";

export const scenarios: readonly Scenario[] = [
  start,
  turn,
  throughput,
  warm,
  list,
  history,
  crashKill,
  crashTerm,
  burst,
  slowSync,
  cli,
  scaleSessions,
  scaleTranscript,
  streams,
  soak,
];
