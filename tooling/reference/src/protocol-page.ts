import { events, type MethodSpec, methods, shapes } from "@laneway/protocol";
import * as z from "zod";
import {
  code,
  type Field,
  fieldsOf,
  formsOf,
  jsonSchema,
  notesOf,
  page,
  type Schema,
  table,
  typeText,
  worthARow,
} from "./fields.ts";
import { limitsTable } from "./limits.ts";

/** Siblings of one type that need no note share a row. */
function rowName({ path, schema }: Field): string {
  return notesOf(schema) ? path : `${path.slice(0, path.lastIndexOf(".") + 1)} ${typeText(schema)}`;
}

function fieldTable(heading: string, schema: Schema): string {
  const rows = [...Map.groupBy(worthARow(fieldsOf(schema)), rowName).values()].map((fields) => {
    const [{ schema: first }] = fields as [Field];
    const names = fields.map(({ path, required }) => code(required ? path : `${path}?`));
    return [names.join(", "), typeText(first), notesOf(first)];
  });
  return rows.length > 0 ? table([heading, "Type", "Notes"], rows) : "";
}

function resultText(schema: Schema): string {
  if (schema.title) return `Result: ${typeText(schema)}.`;
  const forms = formsOf(schema);
  return forms.map((form, index) => fieldTable(index === 0 ? "Result" : "Or", form)).join("\n\n");
}

function methodSection([name, { summary, scope, params, result, unsupported }]: [string, MethodSpec]): string[] {
  return [
    `### ${name}`,
    `${summary} Scope: ${scope ? code(scope) : "none"}.`,
    fieldTable("Parameter", jsonSchema(params, "input")),
    unsupported ? `Refused by name: ${unsupported.map(code).join(", ")}.` : "",
    resultText(jsonSchema(result, "output")),
  ];
}

function shapeSection(name: string, schema: Schema): string[] {
  return [`### ${name}`, schema.description ?? "", fieldTable("Field", schema)];
}

/** The titled schemas at any depth, by title. */
function titledIn(value: unknown, found: Map<string, Schema>): Map<string, Schema> {
  if (typeof value !== "object" || value === null) return found;
  const { title } = value as Schema;
  if (typeof title === "string" && !found.has(title)) found.set(title, value as Schema);
  for (const child of Object.values(value)) titledIn(child, found);
  return found;
}

export function protocolPage(): string {
  const specs = Object.entries<MethodSpec>(methods);
  const outputs = [...Object.values(shapes), ...specs.map(([, { result }]) => result), ...Object.values(events)]
    .filter((schema) => schema instanceof z.ZodType)
    .map((schema) => jsonSchema(schema, "output"));
  const inputs = specs.map(([, { params }]) => jsonSchema(params, "input"));
  const families = Map.groupBy(Object.keys(methods), (name) =>
    name.split(".")[0]?.replace(/^(health|status|agents)$/, ""),
  );
  const links = (names: string[]): string =>
    names.map((name) => `[${name}](#${name.toLowerCase().replaceAll(".", "")})`).join(", ");
  return page("Protocol reference", [
    "[Clients](../clients.md) explains frames, the handshake and resuming. `?` marks an optional field, a bound on a " +
      "string or list is its length, and an unknown parameter is an error.",
    [...families.values()].map((names) => `- ${links(names)}`).join("\n"),
    "[Events](#events), [shapes](#shapes) and [limits](#limits) follow the methods.",
    "## Methods",
    ...specs.flatMap(methodSection),
    "## Events",
    ...Object.entries(events).flatMap(([name, schema]) => shapeSection(`${name} event`, jsonSchema(schema, "output"))),
    "## Shapes",
    ...[...titledIn([outputs, inputs], new Map())].flatMap(([title, schema]) => shapeSection(title, schema)),
    "## Limits",
    limitsTable(),
  ]);
}
