import { codeInAddress, holdFragment, pushRoomAddress } from "./browser/address.js";
import { ignoreStrayTaps } from "./browser/stray-taps.js";
import { visitRoom } from "./entrance/entry.js";
import { laterScreens } from "./entrance/later.js";

// A page enters at most one room in its life, so no screen needs tearing down.
// This also fires when a private link to the same room is pasted into the address bar.
addEventListener("popstate", () => {
  holdFragment();
  location.reload();
});

ignoreStrayTaps();

const invitedTo = codeInAddress();
const link = holdFragment();
if (invitedTo) {
  visitRoom(invitedTo, { link });
} else {
  laterScreens.then(({ showHome }) =>
    showHome((code, arrival) => {
      pushRoomAddress(code);
      visitRoom(code, arrival);
    }),
  );
}
