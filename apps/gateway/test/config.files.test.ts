// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the config's own syntax for variables
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGateway } from "@laneway/gateway";
import { tempDir } from "@laneway/testkit/folders";
import { expect, onTestFinished, test } from "vitest";
import { connect, startRig } from "./rig.ts";

function folderWith(files) {
  const stateDir = tempDir();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(stateDir, name), text, { mode: 0o644 });
  return stateDir;
}

async function start(stateDir, env = {}) {
  const gateway = await createGateway({ stateDir, port: 0, env });
  onTestFinished(() => gateway.close());
  return gateway;
}

const tokens = (entries) => `{gateway: {auth: {tokens: {${entries}}}}}`;
const reader = 'token: "hidden-secret", scopes: ["operator.read"]';

test.each([
  ["{sesion: {}}", "sesion: unknown key; correct its spelling"],
  ["{agents: {list: [{id: 'a', modle: 'x'}]}}", "agents.list[0].modle: unknown key"],
  ["{agents: {defaults: {model: {primary: 'x', fallbacks: []}}}}", "agents.defaults.model.fallbacks: unknown key"],
  ["{agents: {defaults: {model: {primary: 5}}}}", /agents.defaults.model.primary: .*expected string/],
  ["{agents: {defaults: {model: 5}}}", "agents.defaults.model: expected string or object"],
  [
    "{agents: {defaults: {model: 'x/y'}}}",
    /agents.defaults.model: unknown model "x\/y"; add it under models.providers/,
  ],
  ["{gateway: {port: '80'}}", /gateway.port: .*expected number/],
  ["{session: {dmScope: 'all'}}", /session.dmScope: .*"per-peer"/],
  ["{session: {reset: {timezone: 'Mars'}}}", "session.reset.timezone: must be an IANA time zone"],
  ["{session: {mainKey: 'a:b'}}", /session.mainKey: .*without colons/],
  ["{models: {providers: {p: {models: [{id: 'm'}]}}}}", "models.providers.p.baseUrl: is required"],
  ["{gateway: {auth: {token: '${UNSET}'}}}", "gateway.auth.token: the environment variable UNSET is not set; set it"],
  [tokens(`a: {${reader}}, b: {${reader}}`), "gateway.auth.tokens.b.token: is also a's"],
  [tokens("a: {token: 'hidden-secret', scopes: ['read']}"), /tokens.a.scopes\[0\]: .*"operator.read"/],
  [tokens(`a: {${reader}, keyPrefix: 'team'}`), "tokens.a.keyPrefix: must start with agent:<id>"],
  [tokens(`a: {${reader}, keyPrefix: 'agent:main:*'}`), "tokens.a.keyPrefix: takes no *"],
  [tokens(`a: {${reader}, keyPrefix: 'agent:no such'}`), /tokens.a.keyPrefix: .*agent/],
  ["{\r\n  gateway: {auth: {token: 'hidden-secret'}}\r\n  session: {}\r\n}", "line 3, column 3"],
  ["[]", /the file: .*expected object/],
])("%j stops the start, names the file and the place, and writes nothing", async (text, problem) => {
  const stateDir = folderWith({ "laneway.json": text });
  const { message } = await start(stateDir).catch((error) => error);
  expect(message).toMatch(join(stateDir, "laneway.json"));
  expect(message).toMatch(problem);
  expect(message).not.toMatch("hidden-secret");
  expect(readdirSync(stateDir)).toEqual(["laneway.json"]);
});

test("a config with a BOM, CRLF, comments and variables reads like a clean one", async () => {
  const text = "\uFEFF// mine\r\n{\r\n\r\n  gateway: {auth: {token: '${A}-$${A}'},},\r\n}";
  expect((await start(folderWith({ "laneway.json": text }), { A: "a$&" })).token).toBe("a$&-${A}");
  expect((await start(folderWith({ "laneway.json": "\uFEFF\r\n" }))).model.ref).toBe("laneway/echo");
});

test("a restart with a bad config fails and leaves the gateway as it was", async () => {
  const rig = await startRig();
  rig.writeConfig({ agents: { defaults: { model: "m2" } }, sesion: {} });
  await expect(rig.gateway.restart()).rejects.toThrow("sesion: unknown key");
  await rig.ask("hi");
  expect(rig.model.requests[0].model).toBe("m1");
});

test("a token is made at first start, kept private, and replaced once its file is removed", async () => {
  const stateDir = tempDir();
  const path = join(stateDir, "gateway.token");
  const first = await start(stateDir);
  expect(readFileSync(path, "utf8")).toBe(`${first.token}\n`);
  expect(first.token).toMatch(/^[\w-]{43}$/);
  for (const name of ["gateway.token", "gateway.json"]) expect(statSync(join(stateDir, name)).mode & 0o777).toBe(0o600);
  const listed = JSON.parse(readFileSync(join(stateDir, "gateway.json"), "utf8"));
  await connect(listed.url, { token: listed.token });
  await first.close();

  const second = await start(stateDir);
  const { client } = await connect(second.url, { token: first.token });
  await expect(connect(second.url, { token: listed.token })).rejects.toThrow("token mismatch");
  rmSync(path);
  await second.restart();
  expect((await client.closed).message).toMatch("token was changed");
  await connect(second.url, { token: second.token });
});

test("the variable goes before the config, and the config before the token file", async () => {
  const files = { "gateway.token": "\uFEFFfrom-file\r\n", "laneway.json": "{gateway: {auth: {token: 'from-config'}}}" };
  const gateway = await start(folderWith(files), { LANEWAY_GATEWAY_TOKEN: "from-env" });
  await connect(gateway.url, { token: "from-env" });
  for (const token of ["from-config", "from-file"])
    await expect(connect(gateway.url, { token })).rejects.toThrow("mismatch");
  expect((await start(folderWith(files))).token).toBe("from-config");
  const { token, stateDir } = await start(folderWith({ ...files, "laneway.json": "" }));
  expect([token, statSync(join(stateDir, "gateway.token")).mode & 0o777]).toEqual(["from-file", 0o600]);
  expect((await start(folderWith({ "gateway.token": "\n" }))).token).toHaveLength(43);
});

test("a port in use is named, and the state folder is let go", async () => {
  const [{ port }, stateDir] = [await start(tempDir()), tempDir()];
  await expect(createGateway({ stateDir, port, env: {} })).rejects.toThrow(`port ${port} on 127.0.0.1 is in use`);
  await start(stateDir);
});
