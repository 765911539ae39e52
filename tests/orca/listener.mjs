import assert from "node:assert/strict";
import { copyFileSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../support/browser.mjs";
import { until } from "../support/wait.mjs";
import { Desktop } from "./desktop.mjs";

/** No first-run pages, and no name resolves, so Firefox reaches only the server. */
const PREFERENCES = {
  "accessibility.force_disabled": -1,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.newtab.preload": false,
  "browser.translations.enable": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "termsofuse.bypassNotification": true,
  "ui.prefersReducedMotion": 1,
};

const UTTERANCE = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{.*|None)?$|SPEECH STOP/gm;
const CUT = "✂";

/** Someone at Firefox who has only the keyboard, and what Orca says. All of both is printed. */
export class Listener {
  #desktop;
  #log;
  #unread = "";
  /** Since the last step ended. */
  #heard = [];

  /** Opens `url` on a desktop that lasts as long as test `t`. */
  static async visit(t, url) {
    const listener = new Listener();
    const desktop = await Desktop.open(t);
    listener.#desktop = desktop;
    const [settings, profile] = [desktop.folder("orca"), desktop.folder("firefox")];
    const custom = "orca-customizations.py";
    copyFileSync(new URL(custom, import.meta.url), join(settings, custom));
    const log = process.env.ORCA_LOG ?? join(desktop.home, "orca.log");
    listener.#log = openSync(log, "w+");
    const orca = desktop.start("orca", "--user-prefs", settings, "--debug-file", log);
    await until(() => {
      assert.equal(orca.exitCode, null, "Orca did not start. It runs only once for each user.");
      return listener.#listen().includes("Screen reader on");
    }, "Orca to start");

    const lines = Object.entries(PREFERENCES).map(
      (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
    );
    writeFileSync(join(profile, "user.js"), lines.join("\n"));
    const firefox = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
    desktop.start(firefox, "--no-remote", "--profile", profile, url);
    await desktop.focusWindow("Firefox");
    return listener;
  }

  /** Presses keys, by xdotool's names. */
  press(...keys) {
    console.log(`> ${keys.join(" ")}`);
    return this.#desktop.run("xdotool", "key", "--delay", "120", ...keys);
  }

  /** Types a line, with its Enter. */
  enter(text) {
    console.log(`> "${text}" Return`);
    return this.#desktop.run("xdotool", "type", "--delay", "120", `${text}\r`);
  }

  /** Waits until what was said since the last step matches each pattern, and gives all of it. */
  async hears(...patterns) {
    const speech = await until(
      () => patterns.every((pattern) => pattern.test(this.#listen())) && this.#listen(),
      () => `${patterns.join(" ")}, and heard "${this.#heard.join(" | ")}"`,
    );
    this.#print();
    return speech;
  }

  /** Presses a key, such as Tab, until it reaches something whose speech matches. */
  async seek(key, pattern) {
    for (let presses = 0; presses < 40; presses++) {
      await this.press(key);
      const speech = await this.hears(/button|link|entry|slider|heading|box|table/);
      if (pattern.test(speech)) return;
      if (speech.includes("Browser tabs")) break;
    }
    assert.fail(`${key} never reached ${pattern}`);
  }

  /** Tabs to a button, and presses it. */
  async choose(pattern) {
    await this.seek("Tab", pattern);
    await this.press("Return");
  }

  #print() {
    console.log(`    ${this.#heard.join(" | ")}`);
    this.#heard = [];
  }

  #listen() {
    const text = this.#unread + readFileSync(this.#log, "utf8");
    const end = text.lastIndexOf("\n") + 1;
    this.#unread = text.slice(end);
    const lines = text.slice(0, end).replace(/\n {18}/g, " ");
    for (const [, words = CUT] of lines.matchAll(UTTERANCE)) {
      const plain = words.replace(/[\u2068\u2069]/g, "").trim();
      if (plain && (plain !== CUT || (this.#heard.at(-1) ?? CUT) !== CUT)) this.#heard.push(plain);
    }
    return this.#heard.filter((words) => words !== CUT).join(" ");
  }
}
