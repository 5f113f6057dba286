import { parentKey } from "@laneway/session-keys";
import type { Grant } from "../access/grant.ts";
import type { Inbound } from "../pipeline/inbound.ts";
import type { Runtime } from "../runtime.ts";
import type { Ingested } from "./channel.ts";
import { type Arrival, aboutSession, authorityOf, routeOf, runIdOf, senderIdOf, sessionKeyOf } from "./routing.ts";

/** Puts a channel's message into its session. `grant` is the bridge's; a channel within the process has none. */
export async function ingest(runtime: Runtime, given: Arrival, grant?: Grant): Promise<Ingested> {
  const { settings, channels, pipeline } = runtime;
  const message = { ...given, channel: given.channel.toLowerCase() };
  const key = sessionKeyOf(settings, message);
  grant?.requireKey(key);
  // A bridge says who the sender is, so it can make an owner only if its token is an owner's already.
  const owners = !grant || grant.allows("operator.admin") ? settings.config.commands.ownerAllowFrom : [];
  const startsEmpty = message.threadKind === "topic" || (grant && !grant.covers(parentKey(key) ?? key));
  const route = routeOf(message);
  const inbound: Inbound = {
    text: message.text,
    images: message.images?.length ? message.images : undefined,
    source: "person",
    channel: message.channel,
    sender: { id: senderIdOf(message) ?? "unknown", name: message.senderName },
    authority: authorityOf(owners, key, message),
    replyTo: channels.find(message.channel) && route,
    messageId: message.messageId,
    about: aboutSession(key, message),
    noFork: startsEmpty ? true : undefined,
  };
  const { receipt, duplicate } = await pipeline.submit(key, inbound, runIdOf(message));
  if (!duplicate) channels.typing.showUntilEnded(key, route, receipt.runId);
  return { sessionKey: key, runId: receipt.runId };
}
