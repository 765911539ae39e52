/** @import { Room } from "../room/room.js" */
/** @import { Refusal, Seat, WorkshopPlace } from "../types.js" */
import { reloadAfter, replaceRoomAddress, resolve } from "../browser/address.js";
import { find, showScreen } from "../browser/dom.js";
import {
  forgetSeat,
  recallHostToken,
  recallSeat,
  recallUnsentSlides,
  rememberSeat,
  rememberSeated,
  sitsElsewhere,
} from "../browser/storage.js";
import { followRoom } from "../room/room.js";
import { allWords, say, translatedRefusal } from "../words/say.js";
import { showInvitation, showQueue } from "./invitation.js";
import { laterScreens } from "./later.js";
import { keepWayBack } from "./way-back.js";

const QUEUE_RETRY_MS = 3_000;
const SEAT_GONE = new Set(["bad_token", "no_such_room"]);
const BAD_LINK = {
  code: "bad_token",
  message: say("link.bad"),
};

/**
 * @typedef {object} Arrival
 * @property {{host?: string, seat?: string}} [link] The tokens of a private link.
 * @property {string[]} [guests] Names to seat with no device.
 * @property {string} [greeting] To tell at the table.
 * @property {Refusal} [problem] To tell on whichever screen comes.
 * @property {string} [wanted] The code of another table, from which a seated pupil is being led back.
 */

/**
 * Goes in by a private link, or else to the seat that this browser holds, or else to the invitation.
 * @param {string} code
 * @param {Arrival} [arrival]
 */
export function visitRoom(code, { link = {}, ...arrival } = {}) {
  const kept = recallSeat(code);
  if (link.host || link.seat) {
    const seat = { ...(link.seat ? { token: link.seat } : kept), hostToken: link.host ?? kept?.hostToken };
    // Nothing is stored before a welcome, so a bad link costs nothing.
    enter(code, seat, arrival, () => {
      replaceRoomAddress(code);
      visitRoom(code, { problem: BAD_LINK });
    });
  } else if (kept) {
    enter(code, kept, arrival, (refusal) => {
      if (SEAT_GONE.has(refusal.code)) forgetSeat(code);
      invite(code, refusal, refusal.code === "bad_token" ? undefined : kept.hostToken);
    });
  } else {
    invite(code, arrival.problem);
  }
}

/** @param {string} code @param {Refusal} [problem] @param {string} [hostToken] Of a host whose first join was refused. */
function invite(code, problem, hostToken) {
  showInvitation(code, problem, {
    join: (seat) => enter(code, { ...seat, hostToken }, {}, (refusal) => invite(code, refusal, hostToken)),
    queue: (seat, workshop) => queue(workshop, { ...seat, hostToken }),
    leadBack: (workshop) => leadBack(workshop, code),
  });
}

/** Asks a workshop for a seat, and while it is full goes on asking, which keeps its host told. @param {string} code @param {Seat} seat */
function queue(code, seat) {
  const session = enter(code, seat, {}, (refusal) => {
    if (refusal.code !== "room_full") return invite(code, refusal, seat.hostToken);
    showQueue(code, seat.name ?? "");
    // Another tab may have been seated meanwhile.
    setTimeout(() => (sitsElsewhere({ code }) ? location.reload() : session.connect()), QUEUE_RETRY_MS);
  });
}

/** One browser has one seat in a workshop, whichever table's code it opens. @param {WorkshopPlace} workshop @param {string} wanted */
const leadBack = (workshop, wanted) => visitRoom(workshop.code, { wanted });

/** @param {string} code @param {Seat} seat @param {Arrival} arrival @param {(refusal: Refusal) => void} refused */
function enter(code, seat, { guests = [], greeting, problem, wanted }, refused) {
  const slides = recallUnsentSlides().find(({ room }) => room === code)?.slides;
  find("#waiting-reason").textContent = slides ? say("unsent.kept", { slides }) : "";
  showScreen("waiting");
  return followRoom(code, seat, {
    welcomed: keepPlace,
    async entered(room) {
      if (room.isWorkshop) return location.replace(resolve(`${room.isHost ? "w" : "p"}/${room.code}`));
      const { workshop } = room.state;
      if (workshop && !room.me && !room.isHost) {
        if (wanted) {
          // The seat was lost while this browser was away.
          room.session.close();
          rememberSeated(workshop.code, false);
          replaceRoomAddress(wanted);
          return visitRoom(wanted);
        }
        if (sitsElsewhere(workshop, room.session.seat.token)) {
          room.session.close();
          return leadBack(workshop, room.code);
        }
      }
      keepWayBack(room);
      const { showTable, report, tell, warn } = await laterScreens;
      showTable(room);
      if (greeting) tell(greeting, "notice");
      if (wanted) tell(say("table.alreadySeated", { table: workshop?.table }), "notice");
      if (problem) warn(problem.message);
      for (const name of guests) report(room.send("addSeat", { name }));
    },
    turnedAway(refusal, room) {
      if (!room) return void allWords.then(() => refused(translatedRefusal(refusal)));
      forgetSeat(room.code);
      reloadAfter(refusal);
    },
  });
}

/** Makes a reload, or a second look at a workshop's invitation, lead back here. @param {Room} room */
function keepPlace({ code, me, isWorkshop, session: { seat }, state: { workshop } }) {
  replaceRoomAddress(code);
  if (!isWorkshop) rememberSeat(code, seat);
  if (!workshop) return;
  const keptHostToken = recallHostToken(workshop.code);
  if (seat.hostToken && seat.hostToken !== keptHostToken) {
    rememberSeat(workshop.code, { hostToken: seat.hostToken });
  } else if (!isWorkshop && !keptHostToken && (me || !sitsElsewhere(workshop, seat.token))) {
    rememberSeat(workshop.code, seat);
  }
}
