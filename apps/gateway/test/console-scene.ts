// A gateway with something in every view of the console.
import { startBridgeRig } from "./channel-rig.ts";
import { gate } from "./rig.ts";
import { kindOf } from "./upkeep-rig.ts";

const FINDINGS = `The deploy failed in **migrate**, before any traffic moved.

| Step | Time | Result |
| --- | --- | --- |
| build | 94 s | passed |
| migrate | 30 s | lock timeout on \`orders\` |

Build the index without the lock, then deploy again:

\`\`\`sql
CREATE INDEX CONCURRENTLY orders_created_at ON orders (created_at);
\`\`\``;

const readLog = {
  name: "read_log",
  description: "Reads a deploy's log",
  parameters: { type: "object" },
  run: () => "migrate: canceling statement due to lock timeout",
};

const CHATS = [
  ["support", "Customer support", "Is the export limit per day?", "Yes. It starts again at midnight UTC."],
  ["docs", "Docs review", "Check the install page.", "Two links are broken, and one flag was renamed."],
  ["billing", "Billing questions", "Sum the open invoices.", "There are 14, for 8,420 euros in all."],
  ["release", "Release notes", "Draft the notes for 2.4.", "The draft has three features and five fixes."],
];

/** Turns whose message ends in `…` run until the test ends. */
export async function startScene(options = {}) {
  const never = gate().opened;
  async function* stalled(text) {
    yield text;
    await never;
  }
  const respond = (request) => {
    const { role, text } = request.messages.at(-1);
    if (kindOf(request) !== "turn") return kindOf(request) === "flush" ? "NO_REPLY" : "## Goal\nShip 2.4 to staging.";
    if (role === "tool") return FINDINGS;
    if (text.includes("deploy fail")) return { toolCalls: [{ name: "read_log", arguments: { deploy: 412 } }] };
    if (text.includes("uptime")) return { status: 400, error: "the model is not available in this region" };
    if (text.includes("…")) return { chunks: stalled("The index is built. Starting the deploy to staging") };
    return CHATS.find(([, , asked]) => text.includes(asked))?.[3] ?? "Done. Nothing needs attention.";
  };
  const rig = await startBridgeRig({
    respond,
    tools: [readLog],
    config: {
      agents: { defaults: { maxConcurrent: 2, compaction: { keepRecentTokens: 10 } } },
      session: { reset: { mode: "idle", idleMinutes: 1e6 }, maintenance: { maxEntries: 8 } },
    },
    ...options,
  });
  const keyOf = (name) => `agent:main:${name}`;
  const label = (name, text) => rig.call("sessions.patch", { key: keyOf(name), label: text });

  for (const [name, schedule, message] of [
    ["Morning digest", { kind: "cron", expr: "0 7 * * 1-5", tz: "UTC" }, "Write the digest."],
    ["Uptime check", { kind: "every", everyMs: 900_000 }, "Check uptime."],
  ]) {
    const { id } = await rig.call("cron.add", { name, schedule, payload: { kind: "agentTurn", message } });
    await rig.ended((await rig.call("cron.run", { id })).runId);
  }
  rig.receiver.answer = () => 410;
  await rig.say("Is the backup finished?", { chatType: "group", peerId: "ops" });
  for (const [name, text, asked] of CHATS) {
    await rig.ask(asked, { sessionKey: keyOf(name) });
    await label(name, text);
  }

  await rig.ask("Start over.");
  await rig.call("sessions.reset", { key: "main" });
  await rig.ask(`Go through the release checklist. ${"Check the next item. ".repeat(40)}`);
  await rig.ask("Tag the release and deploy it to staging.");
  await rig.call("sessions.compact", { key: "main" });
  await rig.ask("Why did the deploy fail?");
  await label("main", "Staging deploy");

  rig.fillLanes = async () => {
    await rig.send("Compare both pricing pages…", { sessionKey: keyOf("research") });
    await rig.send("Do that, and deploy again…");
    await rig.event(
      "chat",
      ({ deltaText, sessionKey }) => sessionKey === keyOf("main") && deltaText?.includes("Starting"),
    );
    await rig.send("And the limit for imports?", { sessionKey: keyOf("support") });
    await rig.send("Then run the smoke tests.");
  };
  return rig;
}
