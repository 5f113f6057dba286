import markdownIt, { type Token } from "markdown-it";
import { type ComponentChild, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";

const parser = markdownIt({ html: false, breaks: true, linkify: true });
parser.linkify.set({ fuzzyLink: false });
parser.validateLink = (url: string): boolean => /^(https?:\/\/|mailto:)/i.test(url);

function linkProps(href: unknown): object {
  return { href, title: href, target: "_blank", rel: "noopener noreferrer nofollow" };
}

function element(token: Token, children: ComponentChild[]): ComponentChild {
  if (token.hidden) return children;
  if (token.tag === "a") return h("a", linkProps(token.attrGet("href")), children);
  if (token.tag === "table") return h("div", { class: "scrolls", tabIndex: 0 }, h("table", null, children));
  // A reply's headings are not the page's.
  if (/^h\d$/.test(token.tag)) return h("p", { class: `heading ${token.tag}` }, children);
  const align = String(token.attrGet("style") ?? "").replace("text-align:", "");
  return h(token.tag, { start: token.attrGet("start"), "data-align": align || undefined }, children);
}

function leaf(token: Token): ComponentChild {
  switch (token.type) {
    case "inline":
      return toNodes(token.children ?? []);
    case "code_inline":
      return h("code", null, token.content);
    case "fence":
    case "code_block":
      return h("pre", { class: "scrolls", tabIndex: 0 }, h("code", null, token.content));
    case "softbreak":
    case "hardbreak":
    case "hr":
      return h(token.tag, null);
    case "image":
      // Loading it would tell another host what the model chose to put in the address.
      return h("a", linkProps(token.attrGet("src")), `[image${token.content && `: ${token.content}`}]`);
    default:
      return token.content;
  }
}

/** Elements are built from the parser's tokens, so no text is ever read as HTML. */
function toNodes(tokens: readonly Token[]): ComponentChild[] {
  const root: ComponentChild[] = [];
  const open: { token: Token; children: ComponentChild[] }[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      open.push({ token, children: [] });
      continue;
    }
    const closed = token.nesting === -1 ? open.pop() : undefined;
    (open.at(-1)?.children ?? root).push(closed ? element(closed.token, closed.children) : leaf(token));
  }
  return root;
}

export function Markdown({ text }: { text: string }): VNode {
  return useMemo(() => <div class="markdown">{toNodes(parser.parse(text, {}))}</div>, [text]);
}
