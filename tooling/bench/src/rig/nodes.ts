import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { PostgresServer } from "@laneway/testkit/postgres-server";
import { Client } from "./client.ts";
import { GatewayProcess } from "./gateway-process.ts";
import { MockModel } from "./mock-model.ts";

const BIN = join(import.meta.dirname, "../../../../bundle/laneway.mjs");
const TOKEN = "the-cluster-benchmark-token";

/** Gateways on one new database, each with a client. */
export class Nodes implements AsyncDisposable {
  readonly model: MockModel = new MockModel();
  readonly processes: GatewayProcess[] = [];
  readonly clients: Client[] = [];
  readonly #dir = mkdtempSync(join(tmpdir(), "laneway-bench-"));

  static async start(server: PostgresServer, count: number, maxConcurrent: number): Promise<Nodes> {
    await using onFailure = new AsyncDisposableStack();
    const nodes = onFailure.use(new Nodes());
    const mock = { baseUrl: await nodes.model.start(), api: "openai-completions", apiKey: "mock" };
    const config = {
      models: { providers: { mock: { ...mock, models: [{ id: "m1", contextWindow: 200_000 }] } } },
      agents: { defaults: { maxConcurrent } },
    };
    const url = await server.createDatabase();
    while (nodes.clients.length < count) await nodes.#add(url, config);
    onFailure.move();
    return nodes;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const client of this.clients) client.close();
    await Promise.all(this.processes.map((node) => node.stop("SIGTERM")));
    this.model.close();
    rmSync(this.#dir, { recursive: true });
  }

  async #add(url: string, config: object): Promise<void> {
    const dir = mkdtempSync(join(this.#dir, "node-"));
    writeFileSync(join(dir, "laneway.json"), JSON.stringify(config));
    const env = { LANEWAY_STATE_DIR: dir, LANEWAY_DATABASE_URL: url, LANEWAY_GATEWAY_TOKEN: TOKEN };
    const node = new GatewayProcess(process.execPath, [BIN, "gateway", "--port", "0"], dir, env);
    this.processes.push(node);
    for (; node.running; await sleep(20)) {
      const port = /is listening on ws:\S+:(\d+)/.exec(readFileSync(join(dir, "gateway.log"), "utf8"))?.[1];
      if (port) return void this.clients.push(await Client.connect({ port: Number(port), token: TOKEN }));
    }
    throw node.failure("the node did not start");
  }
}
