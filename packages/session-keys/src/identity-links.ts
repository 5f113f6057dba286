/** A person's name, to their ids: `<channel>:<peerId>`, or a bare `<peerId>` that counts on every channel. */
export type IdentityLinks = Readonly<Record<string, readonly string[]>>;

const ANY_CHANNEL = "";

/** An entry is one or the other. Were `telegram:1` also a bare id, a peer elsewhere could take it as a nickname. */
const WITH_CHANNEL = /^([\p{L}\p{N}_.-]+):(.*)$/su;

/** Returns a look-up of the name under which a peer is linked. */
export function indexIdentityLinks(links: IdentityLinks): (channel: string, peerId: string) => string | undefined {
  const byPeer = new Map<string, Map<string, string>>();
  const names = new Set<string>();

  for (const [name, entries] of Object.entries(links)) {
    if (name === "") throw new Error("identityLinks has an empty name; name the person");
    if (names.has(name.toLowerCase())) {
      throw new Error(`identityLinks has two names that differ only by case ("${name}"); join them or rename one`);
    }
    names.add(name.toLowerCase());

    for (const entry of entries) {
      const [, prefix = ANY_CHANNEL, peerId = entry] = WITH_CHANNEL.exec(entry) ?? [];
      if (peerId === "")
        throw new Error(`identityLinks.${name} has an entry without a peer id; write <channel>:<peerId>`);
      const channel = prefix.toLowerCase();
      const byChannel = byPeer.get(peerId) ?? new Map<string, string>();
      for (const [otherChannel, other] of byChannel) {
        if (other !== name && (otherChannel === channel || otherChannel === ANY_CHANNEL || channel === ANY_CHANNEL)) {
          throw new Error(`identityLinks lists "${entry}" under both "${other}" and "${name}"; keep it under one name`);
        }
      }
      byPeer.set(peerId, byChannel.set(channel, name));
    }
  }

  return (channel, peerId) => {
    const byChannel = byPeer.get(peerId);
    return byChannel?.get(channel.toLowerCase()) ?? byChannel?.get(ANY_CHANNEL);
  };
}
