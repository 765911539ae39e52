// All of the main page but the invitation, which must not wait for it. See entrance/later.js.
export { showHome } from "./entrance/home.js";
export { showTable } from "./table/screen.js";
export { report, tell, warn } from "./table/status/messages.js";
