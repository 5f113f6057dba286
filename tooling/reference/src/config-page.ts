import { configSchema } from "@laneway/gateway";
import { code, type Field, fieldsOf, jsonSchema, notesOf, page, table, typeText, worthARow } from "./fields.ts";

const INTRODUCTION = `The config is \`laneway.json\` in the state folder (\`LANEWAY_STATE_DIR\`, else \`~/.laneway\`). It is JSON5 and optional.
\`\${NAME}\` in a string is replaced by that environment variable, and \`$\${NAME}\` stands for the text itself. An unknown key,
a bad value or an unset variable stops the start, and the error names its path. SIGUSR1 reads the file again; a bad one
then changes nothing.

For completion in an editor, set \`$schema\` to the path of \`laneway.schema.json\`. That file is at the root of a checkout
and of the installed package: after a global install, \`echo "$(npm root -g)/laneway/laneway.schema.json"\` prints it.

\`\`\`json
{ "$schema": "/usr/local/lib/node_modules/laneway/laneway.schema.json" }
\`\`\``;

function defaultText({ required, schema }: Field): string {
  if (required) return "required";
  const isEmpty = schema.default === undefined || /^(\{\}|\[\])$/.test(JSON.stringify(schema.default));
  return isEmpty ? "" : code(schema.default);
}

export function configPage(): string {
  const fields = worthARow(fieldsOf(jsonSchema(configSchema, "input"))).filter(({ path }) => path !== "$schema");
  const sections = [...Map.groupBy(fields, ({ path }) => path.split(".")[0])].flatMap(([name, own]) => [
    `## ${name}`,
    table(
      ["Key", "Type", "Default", "Notes"],
      own.map((field) => [code(field.path), typeText(field.schema), defaultText(field), notesOf(field.schema)]),
    ),
  ]);
  return page("Config reference", [INTRODUCTION, ...sections]);
}

export function configJsonSchema(): string {
  const schema = { ...jsonSchema(configSchema, "input"), title: "laneway.json" };
  // Editors would flag `${NAME}` as a bad address, and `sameAs` is for the reference page alone.
  const forEditors = (key: string, value: unknown): unknown =>
    (key === "format" || key === "sameAs") && typeof value === "string" ? undefined : value;
  return `${JSON.stringify(schema, forEditors, 2)}\n`;
}
