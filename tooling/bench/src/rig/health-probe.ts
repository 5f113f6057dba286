// A worker thread that times `health`, so that the driver's own work is not billed to the gateway.
import { setTimeout as sleep } from "node:timers/promises";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { timed } from "../timing.ts";
import { type Address, Client } from "./client.ts";

const parent = parentPort as MessagePort;
const client = await Client.connect(workerData as Address);
const times: number[] = [];
parent.on("message", () => parent.postMessage(times));
parent.postMessage("ready");
for (; ; await sleep(20)) times.push(await timed(() => client.request("health", {})));
