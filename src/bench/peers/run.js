// node run.js time PEER CASES: checks the peer against Spellcourt's answers, and prints its best rulings a second.
// node run.js serve PEER WORKERS: serves it behind Node's HTTP server, and prints the address.
import assert from "node:assert";
import cluster from "node:cluster";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const [mode, peer, argument] = process.argv.slice(2);
const { cast, IN_FLIGHT } = await import(`./${peer}.js`);

/** @param {object[]} requests @param {number} inFlight @param {number} milliseconds */
async function rate(requests, inFlight, milliseconds) {
  const end = performance.now() + milliseconds;
  let done = 0;
  await Promise.all(
    Array.from({ length: inFlight }, async () => {
      while (performance.now() < end) await cast(requests[done++ % requests.length]);
    }),
  );
  return (1000 * done) / milliseconds;
}

if (mode === "time") {
  const cases = JSON.parse(readFileSync(argument, "utf8"));
  for (const { request, answer } of cases) {
    const got = await cast(request);
    for (const [name, value] of Object.entries(answer))
      assert.equal(got[name], value, `${name} of ${JSON.stringify(request)}`);
  }
  const requests = cases.map(({ request }) => request);
  const rates = [];
  for (const inFlight of IN_FLIGHT) rates.push(await rate(requests, inFlight, 2000));
  console.log(Math.max(...rates));
} else if (cluster.isPrimary && Number(argument) > 1) {
  let ready = 0;
  for (let i = 0; i < Number(argument); i++) {
    cluster
      .fork()
      .on("listening", ({ port }) => ++ready === Number(argument) && console.log(`http://127.0.0.1:${port}`));
  }
} else {
  const server = createServer((request, response) => {
    let body = "";
    request
      .on("data", (chunk) => (body += chunk))
      .on("end", async () => {
        response.setHeader("Content-Type", "application/json").end(JSON.stringify(await cast(JSON.parse(body))));
      });
  }).listen(0, "127.0.0.1", () => cluster.isPrimary && console.log(`http://127.0.0.1:${server.address().port}`));
}
