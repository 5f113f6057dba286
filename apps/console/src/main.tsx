import { render } from "preact";
import { Link, LinkContext } from "./link/link.ts";
import { signInFromAddress } from "./link/sign-in.ts";
import { App } from "./shell/app.tsx";

const link = new Link(new URL(".", location.href).href.replace(/^http/, "ws"), localStorage);
await signInFromAddress(link);
link.resume();
// A link pasted into a tab that is open already changes only the fragment.
addEventListener("hashchange", () => signInFromAddress(link));

render(
  <LinkContext.Provider value={link}>
    <App />
  </LinkContext.Provider>,
  document.body,
);
