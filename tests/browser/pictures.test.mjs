import assert from "node:assert/strict";
import test from "node:test";
import { CHOICES } from "../../protocol/generated/choices.js";
import { eventually, PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { browser, faultsOf, roomOf, startGame } from "./fixtures.mjs";

/** The address of what the tiles show, or "" for numbers. */
const shown = ({ page }) =>
  page.evaluate(() => {
    const { display, backgroundImage } = getComputedStyle(
      document.querySelector("#board .piece") ?? document.body,
    );
    return display === "none" ? "" : backgroundImage.slice(5, -2);
  });

/** An image's pixels, scaled to a square, as red, green, blue and alpha. */
const pixelsOf = ({ page }, address, side) =>
  page.evaluate(
    async ([src, side]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(side, side).getContext("2d");
      context.drawImage(image, 0, 0, side, side);
      return [...context.getImageData(0, 0, side, side).data];
    },
    [address, side],
  );

/** The colours of an image's four quarters, in reading order, as "100" for red and "111" for white. */
async function quartersOf(tab, address) {
  const pixels = await pixelsOf(tab, address, 8);
  return [9, 14, 49, 54].map((at) =>
    pixels
      .slice(4 * at, 4 * at + 3)
      .map((part) => Number(part > 127))
      .join(""),
  );
}

/** A file of upright stripes, of which "noise" is the worst for a JPEG. */
async function stripes({ page }, mimeType, width, height, colours) {
  const address = await page.evaluate(
    ([mimeType, width, height, colours]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d");
      for (const [index, colour] of colours.entries()) {
        context.fillStyle = colour;
        context.fillRect((index * width) / colours.length, 0, width / colours.length, height);
      }
      if (colours.includes("noise")) {
        const noise = Uint8ClampedArray.from({ length: 4 * width * height }, () => Math.random() * 256);
        context.putImageData(new ImageData(noise, width), 0, 0);
      }
      return canvas.toDataURL(mimeType);
    },
    [mimeType, width, height, colours],
  );
  return { name: "photo", mimeType, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** As a phone held upright writes it: to be turned a quarter clockwise, and with more than the picture in it. */
function withExif(file) {
  const tiff = Buffer.from("4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000", "hex");
  const exif = Buffer.concat([Buffer.from("Exif\0\0"), tiff, Buffer.from("12 Elm Road")]);
  const marker = Buffer.from([0xff, 0xe1, 0, exif.length + 2]);
  return {
    ...file,
    buffer: Buffer.concat([file.buffer.subarray(0, 2), marker, exif, file.buffer.subarray(2)]),
  };
}

const give = ({ page }, file) =>
  page.locator("dialog[open] [type=file], main [type=file]").setInputFiles(file);
const pick = ({ page }, name) => page.getByRole("radio", { name, exact: true }).check();

test("every tile of every drawing has something on it, and is unlike every other", async (t) => {
  const server = await Server.start(t);
  const tab = await browser.visit(t, server.url);
  const SAMPLES = 16;
  const faults = [];
  /** The share of two tiles' pixels that plainly differ. */
  const unlike = (one, other) =>
    one.filter((pixel, at) => Math.hypot(...pixel.map((part, index) => part - other[at][index])) > 60)
      .length / one.length;
  for (const name of CHOICES.pictures) {
    for (const { size } of CHOICES.sizes) {
      const side = size * SAMPLES;
      const pixels = await pixelsOf(tab, `assets/picture/drawings/${name}.svg`, side);
      const tiles = Array.from({ length: size * size }, () => []);
      for (let at = 0; at < side * side; at++) {
        const [column, row] = [at % side, at / side].map((place) => Math.floor(place / SAMPLES));
        tiles[row * size + column].push(pixels.slice(4 * at, 4 * at + 3));
      }
      for (const [index, tile] of tiles.entries()) {
        const which = `${name} ${size}×${size}, tile ${index + 1}`;
        const plainest = Math.min(
          ...tile.map((colour) =>
            unlike(
              tile,
              tile.map(() => colour),
            ),
          ),
        );
        if (plainest < 0.06) faults.push(`${which} is plain`);
        for (const [earlier, other] of tiles.slice(0, index).entries())
          if (unlike(tile, other) < 0.2) faults.push(`${which} is like ${earlier + 1}`);
      }
    }
  }
  assert.deepEqual(faults, []);
});

test("a drawing comes and goes mid-round, is the reward on a phone, and prints", async (t) => {
  const { server, room, host, ana } = await startGame(t, {
    settings: { puzzle: "easy" },
    others: [],
    device: PHONE,
  });
  const wall = await browser.visit(t, `${server.url}/p/${room.code}`);
  await host.do("adjust", { picture: "train" });
  for (const tab of [ana, wall]) await eventually(() => shown(tab), /train\.svg\?v=/);
  assert.equal(
    await ana
      .tile(6)
      .locator(".piece")
      .evaluate(({ style }) => style.backgroundPosition),
    "100% 50%",
  );
  assert.deepEqual(await faultsOf(ana), []);

  await ana.press("Slide 5 up");
  assert.equal(await ana.page.locator("#board .whole").isVisible(), false);
  await ana.press("Slide 8 left");
  for (const { page } of [ana, wall]) await page.locator("#board .whole").waitFor();
  await ana.button("See result").waitFor();
  assert.equal(await ana.page.locator("#result").isVisible(), false);
  await ana.press("See result");
  await ana.page.locator("#result").waitFor();

  await wall.page.goto(`${server.url}/kit?room=${room.code}`);
  await eventually(() => wall.page.locator(".kit-sheet image[href*=train]").count(), 2);
  await host.do("adjust", { picture: null });
  await eventually(() => shown(ana), "");
});

test("a photo is sent square, upright and bare, outlasts a failed upload, and stays with the room", async (t) => {
  const server = await Server.start(t);
  const hana = await browser.visit(t, server.url, PHONE);
  const { page } = hana;
  await hana.press("Start a room");
  await page.getByRole("textbox", { name: "Your name" }).fill("Hana");
  await pick(hana, "Train");
  await page.keyboard.press("ArrowRight");
  await hana.press("Open the room");
  await hana.hears("Choose a photo, or another picture.");
  await give(hana, withExif(await stripes(hana, "image/jpeg", 1800, 1200, ["red", "lime", "blue"])));
  await page.getByLabel("Up or down").fill("100");
  await give(hana, { name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("No picture") });
  await hana.hears(/can’t read that file/);
  for (const name of ["Numbers", "Your photo"]) await pick(hana, name);
  assert.deepEqual(await faultsOf(hana), []);

  await page.route("**/picture", (route) => route.abort(), { times: 1 });
  const givenUp = page.waitForResponse((response) => response.request().method() === "DELETE");
  await hana.press("Open the room");
  assert.ok((await givenUp).ok());
  await page.locator("form:not([aria-busy]) .sheet-foot .problem:not(:empty)").waitFor();
  await hana.press("Open the room");
  await hana.atTable();
  await hana.press("Start");
  await eventually(() => shown(hana), /^data:image\/jpeg/);
  const first = await shown(hana);
  assert.doesNotMatch(atob(first.split(",")[1]), /Exif|Elm Road/);
  assert.deepEqual(await quartersOf(hana, first), ["010", "010", "001", "001"]);

  const room = roomOf(hana, server);
  const visitor = await browser.visit(t, `${server.url}/kit?room=${room.code}`);
  await visitor.seesText("#kit-note", /photo prints only on a device that has joined/);
  await visitor.page.route("**/picture", (route) => route.abort());
  await visitor.page.goto(room.url);
  await Promise.all([visitor.page.waitForEvent("requestfailed"), visitor.joinAs("Ben")]);
  assert.equal(await shown(visitor), "");
  await visitor.page.unroute("**/picture");
  await eventually(() => shown(visitor), first);

  await hana.choose("Change picture");
  await give(hana, await stripes(hana, "image/png", 40, 40, ["transparent", "red"]));
  await hana.press("Save");
  await eventually(async () => quartersOf(visitor, await shown(visitor)), ["111", "100", "111", "100"]);
  await visitor.page.goto(`${server.url}/kit?room=${room.code}`);
  await eventually(() => visitor.page.locator('.kit-sheet image[href^="data:"]').count(), 2);
});

test("a workshop's photo is shrunk to fit, and playing alone keeps to the last drawing", async (t) => {
  const server = await Server.start(t);
  const lena = await browser.visit(t, `${server.url}/w`);
  const { page } = lena;
  await page.locator(".picture-fold summary").click();
  await Promise.all([page.waitForEvent("filechooser"), pick(lena, "Your photo")]);
  await page.locator("[type=file]").evaluate((input) => {
    const files = new DataTransfer();
    files.items.add(new File([new ArrayBuffer(41e6)], "huge.jpg"));
    input.files = files.files;
    input.dispatchEvent(new Event("change"));
  });
  await lena.hears(/over 40 MB/);
  await give(lena, await stripes(lena, "image/png", 1000, 1000, ["noise"]));
  await page.locator("#open").click();
  await page.locator("html[data-pictured]").waitFor();
  const pupil = await browser.join(t, roomOf(lena, server).url, "Ana");
  await pupil.page.locator("html[data-pictured]").waitFor();
  await lena.press("Change picture");
  await pick(lena, "Space");
  await lena.press("Save");
  await lena.hears("Picture: Space.");
  await lena.page.getByRole("button", { name: /^Start/ }).click();
  await eventually(() => shown(pupil), /space/);

  await page.goto(server.url);
  await lena.press("Play alone");
  await lena.choose("Change puzzle");
  await pick(lena, "Garden");
  await lena.press("Deal the puzzle");
  await eventually(() => shown(lena), /garden/);
  await page.goto(server.url);
  await lena.press("Play alone");
  await eventually(() => shown(lena), /garden/);
});
