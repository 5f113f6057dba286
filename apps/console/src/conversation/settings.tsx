import type { Params, Row } from "@laneway/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../data/format.ts";
import { useLink } from "../link/link.ts";
import { useToast } from "../ui/toasts.tsx";

type Name = Exclude<keyof Params<"sessions.patch">, "key">;

interface Setting {
  name: Name;
  label: string;
  /** The choices, or the type of a free input. */
  input: readonly string[] | "text" | "number";
}

const SETTINGS: readonly Setting[] = [
  { name: "label", label: "Label", input: "text" },
  { name: "model", label: "Model", input: "text" },
  { name: "thinkingLevel", label: "Thinking", input: ["off", "minimal", "low", "medium", "high", "xhigh"] },
  { name: "reasoningLevel", label: "Show thinking", input: ["off", "on", "stream"] },
  { name: "sendPolicy", label: "Channel replies", input: ["allow", "deny"] },
  { name: "queueMode", label: "Queue mode", input: ["collect", "followup", "steer", "steer-backlog", "interrupt"] },
  { name: "queueDebounceMs", label: "Quiet time, ms", input: "number" },
  { name: "queueCap", label: "Queue limit", input: "number" },
  { name: "queueDrop", label: "Past the limit", input: ["summarize", "old", "new"] },
];

function Field({ row, setting: { name, label, input } }: { row: Row; setting: Setting }): VNode {
  const link = useLink();
  const toast = useToast();
  const saved = name === "model" ? `${row.modelProvider}/${row.model}` : String(row[name] ?? "");
  /** What was typed over `saved`. It gives way once the row has changed. */
  const [edit, setEdit] = useState<{ over: string; text: string } | undefined>(undefined);
  const value = edit?.over === saved ? edit.text : saved;

  async function save({ value: text }: { value: string }): Promise<void> {
    const parsed = text.trim() === "" ? null : input === "number" ? Number(text) : text;
    try {
      await link.request("sessions.patch", { key: row.key, [name]: parsed });
      toast({ text: "Saved." });
    } catch (error) {
      toast({ text: messageOf(error), tone: "bad" });
    }
    setEdit(undefined);
  }
  const shared = {
    id: `setting-${name}`,
    value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setEdit({ over: saved, text: currentTarget.value }),
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) => save(currentTarget),
  };
  return (
    <>
      <label for={shared.id}>{label}</label>
      {typeof input === "string" ? (
        <input {...shared} type={input as "text"} placeholder={name === "label" ? "None" : "Default"} />
      ) : (
        <select {...shared}>
          {[...new Set(["", ...input, saved])].map((option) => (
            <option key={option} value={option}>
              {option || "Default"}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

/** Each field is saved when it changes. An empty one goes back to the default. */
export function Settings({ row }: { row: Row }): VNode {
  return (
    <fieldset class="settings" disabled={!useLink().allows("operator.admin")}>
      {SETTINGS.map((setting) => (
        <Field key={setting.name} row={row} setting={setting} />
      ))}
    </fieldset>
  );
}
