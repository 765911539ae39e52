import { codeInAddress, pushRoomAddress } from "./browser/address.js";
import { recallSeat } from "./browser/storage.js";
import { ignoreStrayTaps } from "./browser/stray-taps.js";
import { showHome } from "./screens/home.js";
import { enterRoom, showInvitation } from "./screens/invitation.js";

/** @param {string} code */
function visit(code) {
  const seat = recallSeat(code);
  if (seat) enterRoom(code, seat);
  else showInvitation(code);
}

// A page holds at most one room in its life, so no screen needs tearing down.
addEventListener("popstate", () => location.reload());

ignoreStrayTaps();

const invitedTo = codeInAddress();
if (invitedTo) {
  visit(invitedTo);
} else {
  showHome((code) => {
    pushRoomAddress(code);
    visit(code);
  });
}
