export const DIALOG = "dialog[open]";

/** Presses a button of the panel, which on a narrow screen has to be opened first. */
export async function pressInPanel(tab, name) {
  if (!(await tab.button(name).isVisible())) await tab.press("Players and moves");
  await tab.press(name);
}

export async function closeDialogs({ page }) {
  while (await page.locator(DIALOG).count()) await page.keyboard.press("Escape");
}

/** Stops at the dialog that a button opens, and closes it. */
export async function seeDialog(see, name, tab, button) {
  await tab.press(button);
  await see(name, tab, DIALOG);
  await closeDialogs(tab);
}

/** Deals the longer layout with a second on the clock, and gives once that has run out. */
export async function runOutOfTime(host) {
  await host.do("newPuzzle", { settings: { puzzle: "longer", timeLimit: 1 } });
  await host.do("start");
  await host.sees(({ outcome }) => outcome === "timeUp");
}
