// Casts a spell through a client that is typed by the server's OpenAPI document.
import createClient from "openapi-fetch";

/** @param {string} baseUrl */
export async function cast(baseUrl) {
  /** @type {import("openapi-fetch").Client<import("../../target/tools/api.js").paths>} */
  const client = createClient({ baseUrl });
  const path = "/api/systems/amar/actions/cast";
  const { data, error } = await client.POST(path, {
    body: {
      actor: { aptitude: 5, lores: { fire: 6 } },
      input: { spell: { path: "fire", dr: 9 }, vocal: "full" },
      rolls: { check: [4] },
    },
  });
  if (data?.outcome !== "success") throw new Error(error?.detail ?? "The cast should have succeeded.");
  // @ts-expect-error The types know what a field allows.
  const wrong = await client.POST(path, { body: { input: { spell: "Sweat", vocal: "loud" } } });
  if (wrong.error?.field !== "input.vocal") throw new Error("The server should have named the field.");
  return data.summary;
}
