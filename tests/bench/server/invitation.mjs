// A guest's wait on a slow phone, by Chromium's own throttling. The name is entered the moment that it can be.
import { Browser, INSECURE_HOST, PHONE } from "../../support/browser.mjs";
import { Member } from "../../support/member.mjs";
import { interleaved, withTileturn } from "./contenders.mjs";

const BYTES_A_SECOND = 400_000 / 8;
const LINK = {
  offline: false,
  latency: 400,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** In the page: notes the first frame after each is there to be seen. */
function watchScreens() {
  const frameWith = (selector) =>
    new Promise((resolve) => {
      const look = () =>
        document.querySelector(selector)?.checkVisibility()
          ? setTimeout(() => resolve(performance.now()))
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  globalThis.times = frameWith("#name").then(async (nameMs) => {
    document.querySelector("#name").value = "Ben";
    document.querySelector("#join").requestSubmit();
    return { nameSeconds: nameMs / 1000, boardSeconds: ((await frameWith("#board .tile")) - nameMs) / 1000 };
  });
}

async function visit(server, page, host = "127.0.0.1") {
  const room = await server.createRoom({ size: 4 });
  await (await Member.host(room, "Ana")).do("start");
  const tools = await page.context().newCDPSession(page);
  let bytes = 0;
  tools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", LINK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(room.url.replace("127.0.0.1", host), { waitUntil: "commit" });
  const times = await page.evaluate(() => globalThis.times);
  await tools.detach();
  return { ...times, kilobytes: bytes / 1000 };
}

export function invitation({ runs }) {
  return withTileturn(async (server) => {
    const browser = new Browser();
    const cleanUps = [];
    let page;
    const firstVisit = (locale, host) => async () => {
      await page?.close();
      ({ page } = await browser.visit({ after: (step) => cleanUps.push(step) }, "about:blank", {
        ...PHONE,
        locale,
      }));
      await page.addInitScript(watchScreens);
      return visit(server, page, host);
    };
    try {
      return await interleaved(runs, {
        "First visit": firstVisit("en"),
        "Second visit": () => visit(server, page),
        "First visit, in German": firstVisit("de"),
        "First visit, by plain HTTP and so with no Brotli": firstVisit("en", INSECURE_HOST),
      });
    } finally {
      for (const cleanUp of cleanUps) await cleanUp();
      await browser.close();
    }
  });
}
