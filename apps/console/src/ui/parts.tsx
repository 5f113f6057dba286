// The small pieces that every view is laid out with.
import { type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { formatCount, formatMoment, formatRelative, sentence, shortKey } from "../data/format.ts";
import { useNow } from "../data/now.ts";
import type { Query } from "../data/query.ts";
import { hrefOf } from "../data/route.ts";

export type Tone = "good" | "wait" | "bad" | "plain";
type Parent<Props = unknown> = Props & { children?: ComponentChildren };

export function Badge({ tone, children }: Parent<{ tone: Tone }>): VNode {
  return (
    <span class="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function Notice({ tone, children }: Parent<{ tone: Tone }>): VNode {
  return (
    <div class="notice" data-tone={tone} role={tone === "bad" ? "alert" : undefined}>
      <TriangleAlert />
      <div>{children}</div>
    </div>
  );
}

/** One of the gateway's own warnings, which put commands between backticks. */
export function Warning({ text }: { text: string }): VNode {
  const parts = sentence(text).split(/`([^`]+)`/);
  return (
    <Notice tone="wait">{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</Notice>
  );
}

export function Empty({ icon: Icon, title, children }: Parent<{ icon: LucideIcon; title: string }>): VNode {
  return (
    <div class="empty">
      <span class="empty-icon">
        <Icon />
      </span>
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Page({ title, lead, tools, children }: Parent<{ title: string; lead: string; tools?: VNode }>): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard
    <div class="page" tabIndex={0}>
      <div class="page-column">
        <header class="page-head">
          <div>
            <h1>{title}</h1>
            <p>{lead}</p>
          </div>
          {tools}
        </header>
        {children}
      </div>
    </div>
  );
}

export function Card({ title, tools, children }: Parent<{ title: string; tools?: ComponentChildren }>): VNode {
  return (
    <section class="card" aria-label={title}>
      <header class="card-head">
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

export function Stats({ items }: { items: readonly { name: string; value: string; tone?: Tone }[] }): VNode {
  return (
    <dl class="stats">
      {items.map(({ name, value, tone }) => (
        <div key={name} data-tone={tone}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Names and values. Those without a value are left out. */
export function Facts({ items }: { items: Readonly<Record<string, ComponentChildren>> }): VNode {
  const known = Object.entries(items).filter(([, value]) => value !== undefined);
  return (
    <dl class="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Loaded<T>({
  query,
  children,
}: {
  query: Query<T>;
  children(data: T): ComponentChildren;
}): ComponentChildren {
  if (query.error) return <Notice tone="bad">{query.error}</Notice>;
  return query.data === undefined ? <p class="loading">Loading…</p> : children(query.data);
}

/** Says so when a list is cut short. */
export function ShownOf({ shown, total }: { shown: number; total: number }): VNode | null {
  return total > shown ? (
    <p class="footnote">
      Showing {formatCount(shown)} of {formatCount(total)}.
    </p>
  ) : null;
}

export function When({ ms }: { ms: number }): VNode {
  return <time title={formatMoment(ms)}>{formatRelative(ms, useNow(10_000))}</time>;
}

export function SessionLink({ sessionKey, name }: { sessionKey: string; name?: string }): VNode {
  return (
    <a class="session-link" href={hrefOf({ key: sessionKey })} title={sessionKey}>
      {name ?? shortKey(sessionKey)}
    </a>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  onChoose(value: NoInfer<T>): void;
}

export function Segments<T extends string | number>({ label, options, value, onChoose }: ChoiceProps<T>): VNode {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChoose(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Select({ label, options, value, onChoose }: ChoiceProps<string>): VNode {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
