import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLink } from "../link/link.ts";
import logo from "../logo.svg";
import { Notice } from "../ui/parts.tsx";

export function SignIn(): VNode {
  const link = useLink();
  const [token, setToken] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    link.signIn(token.trim());
  };
  return (
    <main class="sign-in">
      <form onSubmit={submit}>
        <img src={logo} alt="" />
        <h1>Sign in to Laneway</h1>
        <p>Open the link that the gateway printed when it started, or paste its token.</p>
        {link.refusal.value && <Notice tone="bad">{link.refusal.value}</Notice>}
        <label>
          Token
          <input
            type="password"
            autocomplete="current-password"
            required
            pattern=".*\S.*"
            value={token}
            onInput={(event) => setToken(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          Sign in
        </button>
        <small>
          Unless you set your own, it is in <code>~/.laneway/gateway.token</code>.
        </small>
      </form>
    </main>
  );
}
