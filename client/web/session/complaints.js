import { say } from "../words/say.js";

/** What is true only until the server is heard from again. */
const COMPLAINTS = new Set([
  say("offline.disconnected"),
  say("offline.unreachable"),
  say("offline.needsServer"),
]);

/** Goes by the words and not by the place, so that nothing that shows a refusal has to remember to clear it. */
export function withdrawComplaints() {
  for (const element of document.querySelectorAll("body *")) {
    if (element.childElementCount === 0 && COMPLAINTS.has(element.textContent ?? ""))
      element.textContent = "";
  }
}
