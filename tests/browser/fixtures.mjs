import { after } from "node:test";
import axe from "axe-core";
import { Browser } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server } from "../support/server.mjs";

export const EASY = [1, 2, 3, 4, 0, 6, 7, 5, 8];
export const LONGER = [2, 3, 6, 1, 0, 5, 4, 7, 8];

export const browser = new Browser();
after(() => browser.close());

/** A room in its lobby, with a host who has no seat. */
export async function openRoom(t, settings = {}) {
  const server = await Server.start(t);
  const room = await server.createRoom(settings);
  return { server, room, host: await Member.host(room) };
}

/**
 * A round under way: Ana, in a browser, moves first; then come `others`, as bare protocol clients.
 * `via` gives the address by which Ana reaches the room.
 */
export async function startGame(
  t,
  { settings = {}, others = ["Ben"], device, via = ({ room }) => room.url } = {},
) {
  const game = await openRoom(t, { rules: "tabletop", puzzle: "longer", ...settings });
  const ana = await browser.join(t, await via(game), "Ana", device);
  const players = [];
  for (const name of others) players.push(await Member.player(game.room, name));
  await game.host.do("start");
  await ana.seesTurn(others.length ? /^Your turn/ : "Put the tiles in order");
  return { ...game, ana, ben: players[0], players };
}

/** A game in which Ana's link can be spoiled. */
export async function startProxiedGame(t, options = {}) {
  let proxy;
  const via = async ({ server, room }) => {
    proxy = await ReverseProxy.start(t, server);
    return `${proxy.url}/r/${room.code}`;
  };
  return { ...(await startGame(t, { ...options, via })), proxy };
}

/** Cuts off the device of a tab that came through `proxy`. Gives what puts it back online. */
export async function goOffline({ page }, proxy) {
  const context = page.context();
  await context.setOffline(true);
  proxy.cut();
  await page.locator("#reconnecting").waitFor();
  return () => context.setOffline(false);
}

/** Starts a room from the first screen as Hana. `choose` fills in the form, with every setting unfolded. */
export async function hostFromPage(t, server, choose = () => {}, device = undefined) {
  const hana = await browser.visit(t, server.url, device);
  await hana.press("Start a room");
  await hana.page.getByRole("textbox", { name: "Your name" }).fill("Hana");
  await hana.page.getByText("More settings").click();
  await choose(hana.page);
  await hana.press("Open the room");
  await hana.atTable();
  return { hana, room: roomOf(hana, server) };
}

/** Deals another size from the form, which may then ask whether to leave the puzzle. */
export async function dealSize(tab, size) {
  await tab.choose("Change puzzle");
  await tab.page.locator("[name=size]").selectOption(String(size));
  await tab.press("Deal the puzzle");
}

export const roomOf = (tab, server) => server.room(tab.page.url().split("/").at(-1));

/** The tokens that `tab` keeps for a room. */
export async function keptSeat(tab, code) {
  return new Map(await tab.page.evaluate(() => JSON.parse(localStorage["tileturn.seats"]))).get(code);
}

/** Gives a page with no connection a clock that moves only when told to. */
export async function stopClock({ page }) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Stops the page's installed clock. That takes a time still to come, so a stall may call for a second try. */
export function pauseTimers({ page }) {
  const pause = async () => page.clock.pauseAt((await page.evaluate("Date.now()")) + 2_000);
  return pause().catch(pause);
}

export const focusedId = (tab) => tab.page.evaluate(() => document.activeElement.id);

/** The labels of the tiles offered as buttons. */
export const offers = (tab) =>
  tab.page.locator('#board .tile[tabindex="0"]').evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));

/** A second connection for the host of the room that `tab` started. */
export async function asHostOf(tab, server) {
  const room = roomOf(tab, server);
  return Member.host({ ...room, hostToken: (await keptSeat(tab, room.code)).hostToken });
}

/** What axe finds wrong, and any control on the screen that is under 44 px. */
export async function faultsOf(tab) {
  const { page } = tab;
  await tab.drawn();
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const small = [
      ...document.querySelectorAll(
        ".button, .tiles:not(.still) .tile, .field > :not(span), .check, .segments > *, summary",
      ),
    ].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility() && Math.min(width, height) < 44;
    });
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
      ...small.map((control) => `small: ${control.outerHTML}`),
    ];
  });
}

export async function overflowOf(tab) {
  await tab.drawn();
  return tab.page.evaluate(({ width, height }) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - width, scrollHeight - height];
  }, tab.page.viewportSize());
}

export async function setMinutes(page, minutes) {
  await page.getByLabel("Another").check();
  await page.getByLabel("Minutes", { exact: true }).fill(minutes);
}

/** The texts of those elements that are too narrow for them. */
export async function cutShort(tab, selector) {
  await tab.drawn();
  return tab.page
    .locator(selector)
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
    );
}
