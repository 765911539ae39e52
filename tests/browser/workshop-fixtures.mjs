import { eventually, Tab } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { browser } from "./fixtures.mjs";

export const PUPILS = `Ana Ben Cleo Dev Ema Finn Gus Hiba Ivo Jia Kofi Lena Milo Noor Omar Pia
  Quinn Rosa Sami Tess Uma Vik Wen Xia Yusuf Zoë Abel Bea Cai Dara Eli Femi`.split(/\s+/);

/** A workshop in its lobby, with `people` seated as bare protocol clients, and a host who is one too. */
export async function openWorkshop(t, { people = 0, ...settings } = {}) {
  const server = await Server.start(t);
  const workshop = await server.createWorkshop({ rules: "tabletop", tables: 3, ...settings });
  const pupils = [];
  for (let index = 0; index < people; index++) {
    pupils.push(await Member.player(workshop, PUPILS[index % PUPILS.length]));
  }
  return { server, workshop, tables: workshop.tables, pupils, host: await Member.host(workshop) };
}

/** Opens the console by the private host link. */
export async function openConsole(t, { server, workshop }, device) {
  const tab = await browser.visit(t, `${server.url}/w/${workshop.code}#host=${workshop.hostToken}`, device);
  await cardOf(tab, 1).waitFor();
  return tab;
}

/** The tab that `action` opens from `tab`. */
export async function tabOpenedBy(tab, action) {
  const [page] = await Promise.all([tab.page.context().waitForEvent("page"), action()]);
  return new Tab(page);
}

const cardSelector = (number) =>
  `#tables > li:has(h2:text-is("Table ${number}"), .opener:text-is("Table ${number}"))`;

export const cardOf = (tab, number) => tab.page.locator(cardSelector(number));

/** Waits for the text of one part of a table's card. */
export const seesCard = (tab, number, part, expected) =>
  tab.seesText(`${cardSelector(number)} ${part}`, expected);

export const seesNames = (tab, number, names) =>
  eventually(() => cardOf(tab, number).locator(".name").allTextContents(), names);

export const seesCardBoard = (tab, number, board) => eventually(() => tab.board(cardSelector(number)), board);

/** Waits until exactly these tables are on the screen. */
export const seesTables = (tab, numbers) =>
  eventually(
    () => tab.page.locator("#tables > li:visible h2").allTextContents(),
    numbers.map((number) => `Table ${number}`),
  );

/** Slides `tiles` at a table of bare protocol clients, each by whoever's turn it is. */
export async function play(members, tiles) {
  let [latest] = members;
  await latest.sees(({ phase }) => phase === "playing");
  for (const tile of tiles) {
    const { version } = latest.state;
    const mover = members.find(({ you }) => you === latest.state.turn.player);
    await mover.do("slide", { tile });
    for (const member of members) await member.sees((state) => state.version > version);
    latest = mover;
  }
}

/** All that a glance at the screen, or at its markup, could give away. */
export const everythingOn = ({ page }) =>
  page.evaluate(() => {
    const fields = [...document.querySelectorAll("input")].map(({ value }) => value);
    return [location.href, document.documentElement.outerHTML, ...fields].join("\n");
  });
