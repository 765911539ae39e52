import { codeInAddress, resolve, takeFragment } from "../browser/address.js";
import { recallHostToken } from "../browser/storage.js";
import { ignoreStrayTaps } from "../browser/stray-taps.js";
import { enterConsole } from "./console.js";
import { showSetup } from "./setup.js";

// A page holds at most one workshop in its life, so no screen needs tearing down.
addEventListener("popstate", () => location.reload());

ignoreStrayTaps();

const code = codeInAddress("w");
if (code) {
  enterConsole(code, takeFragment().host ?? recallHostToken(code));
} else {
  showSetup((made, hostToken) => {
    history.pushState(null, "", resolve(`w/${made}`));
    enterConsole(made, hostToken);
  });
}
