import { Member } from "./member.mjs";

/** Can never be solved by going round its top left corner, which is what `directionOf` does. */
export const ENDLESS = { puzzle: { board: "0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12" }, startOn: "firstMove" };

export const directionOf = (index) => ["left", "up", "right", "down"][index % 4];

const WITHIN_A_BURST = 300;

/** Makes that many moves in a room of its own. A fresh connection for each batch stays within the rate. */
export async function playLongRound(server, moves) {
  const room = await server.createRoom(ENDLESS);
  const first = await Member.host(room, "Ana");
  const seat = { token: first.token, hostToken: room.hostToken };
  await first.close();
  for (let made = 0; made < moves; made += WITHIN_A_BURST) {
    const ana = await Member.join(room, seat);
    const batch = Array.from({ length: Math.min(WITHIN_A_BURST, moves - made) }, (_, index) => made + index);
    await Promise.all(batch.map((index) => ana.do("slide", { direction: directionOf(index) })));
    ana.socket.terminate();
  }
  return { room, seat };
}
