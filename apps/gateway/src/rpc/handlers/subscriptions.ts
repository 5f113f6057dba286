import { canResume, parseCursor } from "../../views/follow.ts";
import { type Handlers, keyOf } from "../call.ts";

export const subscriptionHandlers = {
  async "sessions.subscribe"(_, { subscriptions }) {
    subscriptions.all = true;
    return { subscribed: true };
  },

  async "sessions.unsubscribe"(_, { subscriptions }) {
    subscriptions.all = false;
    return { subscribed: false };
  },

  async "sessions.messages.subscribe"(params, call) {
    const key = keyOf(call, params.key, params.agentId);
    const cursor = parseCursor(params.cursor);
    const resumes = cursor !== undefined && (await canResume(call.runtime, key, cursor));
    call.subscriptions.follow(key, resumes ? cursor : undefined);
    return { subscribed: true, key, resync: params.cursor !== undefined && !resumes };
  },

  async "sessions.messages.unsubscribe"(params, call) {
    const key = keyOf(call, params.key, params.agentId);
    call.subscriptions.unfollow(key);
    return { subscribed: false, key };
  },
} satisfies Handlers;
