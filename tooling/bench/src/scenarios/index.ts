import { burst } from "./burst.ts";
import { crashKill, crashTerm } from "./crash.ts";
import { history } from "./history.ts";
import { list } from "./list.ts";
import type { Scenario } from "./scenario.ts";
import { start } from "./start.ts";
import { throughput } from "./throughput.ts";
import { turn } from "./turn.ts";

export const scenarios: readonly Scenario[] = [start, turn, throughput, list, history, crashKill, crashTerm, burst];
