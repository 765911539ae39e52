import assert from "node:assert/strict";
import { Member } from "./member.mjs";
import { bearer, runServer } from "./server.mjs";

/** Runs an operator's flag beside the server, and gives what it prints. */
export function operate({ database }, ...flags) {
  const { status, stdout, stderr } = runServer(["--db", database, ...flags]);
  assert.equal(status, 0, stderr);
  return stdout;
}

export const tokenIn = (link) => link.match(/#host=(\w+)\n$/)[1];

/** For either database: lists a workshop that is in use, and gives it a further host. */
export async function assertOperatorCanHelpAHost(server) {
  const workshop = await server.createWorkshop({ title: "Class 4B \u001b[2J", size: 3, tables: 1 });
  const host = await Member.host(workshop);
  const [added] = (await host.do("addTables", { count: 1 })).rooms;
  await host.do("watchLink");
  const lines = operate(server, "--list-rooms").split("\n");
  assert.match(
    lines.find((line) => line.startsWith(workshop.code)),
    /^\w{6}\t\d{4}-\d\d-\d\d \d\d:\d\d\tworkshop\tClass 4B \ufffd\[2J$/,
  );
  assert.ok(!lines.some((line) => line.startsWith(added) || line.startsWith("Y")));

  const link = operate(
    server,
    "--host-link",
    workshop.code.toLowerCase(),
    "--public-url",
    "https://example.org/t",
  );
  assert.match(link, new RegExp(`^https://example.org/t/r/${workshop.code}#host=`));
  const hostToken = tokenIn(link);
  await (await Member.host({ ...workshop, hostToken })).do("start");
  await (await Member.host(server.room(added, hostToken))).do("pause");
  await host.do("stop");
  for (const token of [hostToken, workshop.hostToken])
    assert.equal(
      (await server.fetch(`/api/workshops/${workshop.code}/people.csv`, bearer(token))).status,
      200,
    );
  return { workshop, hostToken };
}
