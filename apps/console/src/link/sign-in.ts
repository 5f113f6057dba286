import type { Link } from "./link.ts";

/** Trades the one-time code in the address, if there is one, for the token. */
export async function signInFromAddress(link: Link): Promise<void> {
  const code = /^#code=([\w-]+)$/.exec(location.hash)?.[1];
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  const headers = { authorization: `Bearer ${code}` };
  const response = await fetch("console/sign-in", { method: "POST", headers }).catch(() => undefined);
  if (response?.ok) link.signIn((await response.json()).token);
  else link.refusal.value = "That link was used already or has expired. Sign in with the token.";
}
