import { type Ending, giverOf, type History, isCommand, isTask, type ModelCall, type SentMessage } from "./history.ts";

export interface Violation {
  rule: string;
  detail: string;
}

/** A history, with its look-ups. */
interface Facts extends History {
  messageOf: Map<string, SentMessage>;
  callOf: Map<string, ModelCall>;
  receiptOf: Map<string, Ending>;
  /** The session whose text a tag or a command is. Undefined for a reply to a prompt with no tags. */
  sessionOf(id?: string): string | undefined;
}

type Rule = (facts: Facts) => Iterable<string>;

const OUTCOMES = new Set(["answered", "silent", "dropped", "cancelled", "failed"]);
const STEERING = new Set(["steer", "queue", "steer-backlog"]);
const GAVE_UP = /^the gateway died during this turn/;

function* repeated(ids: readonly string[]): Iterable<[id: string, times: number]> {
  for (const [id, same] of Map.groupBy(ids, String)) if (same.length > 1) yield [id, same.length];
}

function* oneOutcome({ messages, receiptOf, terminalEvents, unfinished }: Facts): Iterable<string> {
  for (const { id, acks } of messages) {
    const [runId, other] = new Set(acks.map((ack) => ack.runId));
    if (runId === undefined) continue;
    if (other) yield `${id} was acknowledged as ${runId} and as ${other}`;
    const state = receiptOf.get(runId)?.state ?? "without a receipt";
    if (!OUTCOMES.has(state)) yield `${id} was acknowledged, and is ${state}`;
  }
  // Nodes hear of an ending at different times, so a client that moves may be told it again, but never by the same node.
  for (const [run, times] of repeated(
    terminalEvents.map(({ runId, heard }) => (heard ? `${runId}, ${heard},` : runId)),
  ))
    yield `${run} had ${times} terminal events`;
  for (const { runId, state } of terminalEvents) {
    const kept = receiptOf.get(runId)?.state;
    if (kept !== state) yield `${runId} was announced as ${state}, but its receipt says ${kept}`;
  }
  for (const work of unfinished) yield `${work} never ended`;
}

/** Without this, a gateway could pass by failing or cancelling whatever a crash touched. */
function* trueOutcome({ messages, receiptOf, callOf, disturbed, stored }: Facts): Iterable<string> {
  const replies = stored.transcripts.flatMap(({ entries }) => entries.filter(({ kind }) => kind === "reply"));
  const replyTo = new Map(replies.map(({ runId, id }) => [runId, callOf.get(id)]));
  for (const [runId, times] of repeated(replies.map(({ runId }) => String(runId))))
    yield `${runId} was answered ${times} times`;
  for (const message of messages) {
    const { id, session, acks } = message;
    const receipt = receiptOf.get(acks[0]?.runId ?? "");
    if (!receipt || !OUTCOMES.has(receipt.state)) continue;
    const { runId, state, reason = "", answeredBy = runId } = receipt;
    if (state === "answered") {
      if (!isCommand(message) && !replyTo.get(answeredBy)?.prompt.includes(id))
        yield `${id} counts as answered, but no stored reply to it had it in its prompt`;
    } else if (state === "cancelled" || state === "dropped" ? !disturbed.has(session) : !GAVE_UP.test(reason)) {
      yield `${id} is ${state} for no good reason: ${reason}`;
    }
  }
}

function* storedOnce({ messages, stored }: Facts): Iterable<string> {
  const ids = stored.transcripts.flatMap(({ entries }) => entries.map(({ id }) => id));
  for (const [id, times] of repeated(ids)) yield `${id} is stored ${times} times`;
  const present = new Set(ids);
  for (const message of messages) {
    const {
      id,
      acks: [ack],
    } = message;
    if (ack && !present.has(isCommand(message) ? ack.runId : id)) yield `${id} is not stored`;
  }
}

/** A message follows those acknowledged before it was sent. One that steers may pass those that do not. */
function* inOrder({ messageOf, stored }: Facts): Iterable<string> {
  const steers = ({ mode = "" }: SentMessage): boolean => STEERING.has(mode);
  const entered = stored.transcripts.flatMap(({ entries }) =>
    entries.flatMap(({ kind, id }) => (kind === "message" && messageOf.get(id)) || []),
  );
  for (const line of Map.groupBy(entered, ({ session }) => session).values()) {
    for (const [index, late] of line.entries()) {
      const ackedAt = late.isScheduled ? Infinity : (late.acks[0]?.at ?? Infinity);
      const early = line.slice(0, index).find((other) => other.sentAt > ackedAt && (steers(late) || !steers(other)));
      if (early) yield `${early.id} is stored before ${late.id}, which was acknowledged before it was sent`;
    }
  }
}

/** Judges the calls whose reply was kept, since one that was given up may stay open at the model for a moment. */
function* noOverlap({ callOf, stored }: Facts): Iterable<string> {
  const lastCall = new Map<string, ModelCall>();
  for (const { session, entries } of stored.transcripts) {
    const context: string[] = [];
    let openRun: string | undefined;
    const leftRuns = new Set<string | undefined>();
    for (const { kind, id, runId } of entries) {
      const call = callOf.get(id);
      if (call) {
        const before = lastCall.get(session);
        if (before && call.startedAt < (before.endedAt ?? Infinity)) yield `${id} began before ${before.id} had ended`;
        lastCall.set(session, call);
        const prompt = new Set(call.prompt);
        const unseen = context.find((earlier) => !prompt.has(earlier));
        if (unseen) yield `${id} is stored after ${unseen}, which its prompt lacked`;
        if (runId !== openRun) leftRuns.add(openRun);
        if (leftRuns.has(runId)) yield `the turn of ${runId} went on after another had begun`;
        openRun = runId;
      }
      if (kind !== "aside") context.push(id);
    }
  }
}

function* keptApart({ sessionOf, callOf, modelCalls, stored }: Facts): Iterable<string> {
  for (const { id, prompt } of modelCalls) {
    const sessions = new Set(prompt.flatMap((seen) => sessionOf(seen) ?? []));
    if (sessions.size > 1) yield `the prompt of ${id} has text of ${[...sessions].join(" and ")}`;
  }
  for (const { session, entries } of stored.transcripts) {
    for (const { id } of entries) {
      const owner = sessionOf(id) ?? (callOf.has(id) ? session : "nobody");
      if (owner !== session) yield `${session} holds ${id} of ${owner}`;
    }
  }
}

function* toolsRunOnce({ toolRuns, stored }: Facts): Iterable<string> {
  for (const [id, times] of repeated(toolRuns)) yield `the tool call of ${id} ran ${times} times`;
  const recorded = new Set(stored.transcripts.flatMap(({ entries }) => entries.map(({ id }) => id)));
  for (const id of toolRuns) if (!recorded.has(id)) yield `the tool call of ${id} ran, but is not stored`;
}

/** A delivery may repeat, but only under its own id. It ends with the tag of the reply that it carries. */
function* delivered({ peers, deliveries, messages, receiptOf, stored }: Facts): Iterable<string> {
  const byId = Map.groupBy(deliveries, ({ id }) => id);
  for (const [id, same] of byId)
    if (new Set(same.map(({ peer, tags }) => `${peer} ${tags}`)).size > 1) yield `${id} changed when it was repeated`;
  const firsts = [...byId.values()].flatMap((same) => same[0] ?? []);
  for (const [session, peer] of peers) {
    const entries = stored.transcripts.flatMap((transcript) =>
      transcript.session === session ? transcript.entries : [],
    );
    const owed = entries.flatMap(({ kind, id }) => (kind === "reply" ? id : []));
    const got = firsts.flatMap((delivery) => (delivery.peer === peer && delivery.tags.at(-1)) || []);
    const at = [...owed, undefined].findIndex((id, index) => id !== got[index]);
    if (at !== -1) yield `${peer} got ${got[at] ?? "nothing"} where ${owed[at] ?? "nothing"} was due`;
  }
  const told = new Set(firsts.map(({ peer, runId }) => `${peer} ${runId}`));
  for (const { id, session, acks } of messages.filter(isCommand)) {
    const [peer, runId = ""] = [peers.get(session), acks[0]?.runId];
    if (peer && receiptOf.get(runId)?.state === "answered" && !told.has(`${peer} ${runId}`))
      yield `${peer} got no answer to ${id}`;
  }
}

/** A report that is cancelled just as its waiting parent takes it in is stored both ways, but is in the context once. */
function* reportedOnce({ sessionOf, disturbed, stored: { handovers } }: Facts): Iterable<string> {
  for (const [task, times] of repeated(handovers.flatMap(({ kind, task }) => (kind === "task" && task) || [])))
    yield `${task} was given ${times} times`;
  for (const [child, traces] of Map.groupBy(handovers, ({ child }) => child)) {
    const {
      task = [],
      result = [],
      report = [],
      "report-aside": aside = [],
    } = Object.groupBy(traces, ({ kind }) => kind);
    if (task.length === 0) yield `${child} never got its task`;
    else if (report.length + aside.length === 0) yield `${child} never reported`;
    if (result.length > 1) yield `${child} answered ${result.length} times`;
    if (report.length > 1 || aside.length > 1) yield `${child} reported more than once`;
    for (const { kind, session, task: told } of [...report, ...aside]) {
      if ((sessionOf(task[0]?.task) ?? session) !== session) yield `${child} reported to ${session}, not to its parent`;
      if (told !== result[0]?.task) yield `the report of ${child} is not its result`;
      if (kind === "report-aside" && !disturbed.has(session))
        yield `the report of ${child} was put aside for no reason`;
    }
  }
}

function* loggedOnce({ messages, cronRuns }: Facts): Iterable<string> {
  const owed = new Set(messages.flatMap(({ isScheduled, acks }) => (isScheduled && acks[0]?.runId) || []));
  for (const runId of owed.difference(new Set(cronRuns))) yield `${runId} is not in its job's log`;
  for (const [runId, times] of repeated(cronRuns)) yield `${runId} is logged ${times} times`;
}

function* settingsKept({ labels }: Facts): Iterable<string> {
  for (const { session, set, found } of labels)
    if (found !== set) yield `${session} was labelled "${set}", and then had "${found ?? ""}"`;
}

function sessionsByText({ messages, modelCalls }: History): Facts["sessionOf"] {
  const sessions = new Map<string, string | undefined>();
  const sessionOf = (id = ""): string | undefined => sessions.get(isTask(id) ? giverOf(id) : id);
  for (const { id, session, acks } of messages) sessions.set(id, session).set(acks[0]?.runId ?? id, session);
  for (const { id, prompt } of modelCalls) sessions.set(id, prompt.map(sessionOf).find(Boolean));
  return sessionOf;
}

const RULES: Record<string, Rule> = {
  "one outcome": oneOutcome,
  "true outcome": trueOutcome,
  "stored once": storedOnce,
  "in order": inOrder,
  "no overlap": noOverlap,
  "kept apart": keptApart,
  "tools run once": toolsRunOnce,
  delivered,
  "reported once": reportedOnce,
  "logged once": loggedOnce,
  "settings kept": settingsKept,
  "files parse": ({ stored }) => stored.damage,
  "no surprises": ({ surprises }) => surprises,
};

export const RULE_NAMES: readonly string[] = Object.keys(RULES);

export function check(history: History): Violation[] {
  const facts: Facts = {
    ...history,
    messageOf: new Map(history.messages.map((message) => [message.id, message])),
    callOf: new Map(history.modelCalls.map((call) => [call.id, call])),
    receiptOf: new Map(history.receipts.map((receipt) => [receipt.runId, receipt])),
    sessionOf: sessionsByText(history),
  };
  return Object.entries(RULES).flatMap(([rule, find]) => Array.from(find(facts), (detail) => ({ rule, detail })));
}
