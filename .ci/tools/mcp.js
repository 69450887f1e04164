// Uses every tool at /mcp through the protocol's own TypeScript SDK. Takes the server's address and the owner's key.
import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [address, ownerKey] = process.argv.slice(2);

/** @param {string} path @param {string} key @param {unknown} body */
async function post(path, key, body) {
  const headers = { Authorization: `Bearer ${key}` };
  return (await fetch(`${address}/api${path}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/** @param {string} [key] @param {string} [table] */
async function connect(key, table) {
  const client = new Client({ name: "check", version: "1" });
  const requestInit = key ? { headers: { Authorization: `Bearer ${key}` } } : {};
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${address}/mcp${table ? `?table=${table}` : ""}`), { requestInit }),
  );
  /** @param {string} name @param {Record<string, unknown>} given @param {boolean} fails */
  async function text(name, given, fails) {
    const { content, isError } = await client.callTool({ name, arguments: given });
    assert.equal(Boolean(isError), fails, content[0].text);
    return content[0].text;
  }
  return {
    client,
    call: async (name, given = {}) => JSON.parse(await text(name, given, false)),
    refusal: (name, given = {}) => text(name, given, true),
  };
}

const guest = await connect();
const { tools } = await guest.client.listTools();
assert.equal(tools.length, 8);
assert.ok(JSON.stringify(tools).length < 20_000);
assert.ok((await guest.call("list_games")).some(({ id, actions }) => id === "amar" && "cast" in actions));
const cast = { game: "amar", action: "cast" };
const { example, names } = await guest.call("describe_action", cast);
assert.ok(names.spell.includes("Sweat"));
assert.equal(
  (await guest.call("rule", { ...cast, request: { ...example, rolls: { check: [5] } } })).outcome,
  "success",
);
assert.ok((await guest.call("odds", { ...cast, request: example })).outcomes.success > 0);
assert.match(await guest.refusal("rule", { ...cast, request: { input: { spell: "Swet" } } }), /input\.spell.*Sweat/);
assert.match(await guest.refusal("describe_action", { game: "amar", action: "cats" }), /cast/);
assert.match(await guest.refusal("rule", { game: "amar" }), /action.*required/);
assert.match(await guest.refusal("check_house_rules", { game: "amar", options: {} }), /Authorization/);

const { id, gmKey } = await post("/tables", ownerKey, { name: "Check", system: "amar" });
const sheet = { name: "Ilse", aptitude: 5, lores: { heat: 7 }, spells: { Sweat: 3 }, cultStanding: 7 };
const { playerKey } = await post(`/tables/${id}/characters`, gmKey, { sheet });
await post(`/tables/${id}/characters`, gmKey, { sheet: { name: "Bo" } });
await post(`/tables/${id}/characters`, gmKey, { npc: true, sheet: { name: "Spy" } });
const [gm, player] = await Promise.all([connect(gmKey, id), connect(playerKey, id)]);
assert.match(await guest.refusal("read_table", { table: id }), /Authorization/);

const onBo = {
  action: "cast",
  input: { spell: "Sweat" },
  others: [{ as: "willing", character: "Bo" }],
  rolls: {},
  once: "first",
};
const waiting = await player.call("act", onBo);
assert.match(waiting.message, /Ilse's cast waits for the GM's approval/);
assert.equal((await player.call("act", onBo)).entry, waiting.entry);
assert.match(await player.refusal("answer", { waiting: "Ilse", choices: { approval: "yes" } }), /GM/);
assert.equal((await gm.call("read_table")).waiting[0].needs.choice, "approval");
await gm.call("answer", { waiting: waiting.entry, choices: { approval: "yes" } });
assert.match(await player.refusal("answer", { waiting: "Ilse" }), /rollRest/);
assert.match(await player.refusal("answer", { waiting: "Ilse", rolls: { d6: [5] } }), /check/);
assert.equal((await player.call("answer", { waiting: "Ilse", rolls: { check: [5] } })).outcome, "success");
assert.ok((await player.call("odds", { action: "cast", request: { input: { spell: "Sweat" } } })).outcomes.success > 0);
assert.match(JSON.stringify(await gm.call("read_table")), /cultStanding.*Spy/);
assert.doesNotMatch(JSON.stringify(await player.call("read_table")), /cultStanding|Spy/);

const rule = 'rule "Luck adds 1" @phase(modify) when Cast() then insert( Term.toRoll( 1, "luck" ) ); end';
assert.ok((await gm.call("check_house_rules")).types.some(({ name }) => name === "Cast"));
assert.deepEqual((await gm.call("check_house_rules", { files: { "luck.drl": rule } })).differences, [
  "New rule: Luck adds 1.",
]);
assert.match(
  await gm.refusal("check_house_rules", { files: { "luck.drl": rule.replace("Cast", "Casst") } }),
  /luck\.drl:1[^]*Cast/,
);
assert.match(await player.refusal("check_house_rules", { options: {} }), /Only the GM/);
assert.deepEqual((await gm.call("check_house_rules")).houseRules.files, {});

await Promise.all([guest, gm, player].map(({ client }) => client.close()));
console.log(`MCP: ${tools.length} tools in ${JSON.stringify(tools).length} bytes`);
