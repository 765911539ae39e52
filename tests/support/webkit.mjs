// WebKitGTK, the engine of Safari, on a screen of its own. Playwright drives only its own patched WebKit.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "./browser.mjs";
import { freePort } from "./services.mjs";
import { until } from "./wait.mjs";

/** WebDriver's names for keys. */
export const KEYS = { enter: "\uE007", escape: "\uE00C", down: "\uE015" };

async function end(program) {
  if (program.exitCode !== null || program.signalCode) return;
  program.kill();
  await once(program, "exit");
}

export class WebKit {
  #address;

  /** Opens a window that lasts as long as test `t`. */
  static async start(t) {
    const home = mkdtempSync(join(tmpdir(), "tileturn-webkit-"));
    const programs = [];
    t.after(async () => {
      // The browser is the driver's child, and ends with its screen.
      for (const program of programs) await end(program);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    });
    const run = (variable, name, args, options) => {
      programs.unshift(spawn(findProgram(variable, [name]), args, options));
      return programs[0];
    };

    const screen = run(
      "XVFB",
      "Xvfb",
      ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"],
      {
        stdio: ["ignore", "pipe", "ignore"],
      },
    );
    const display = await until(() => screen.stdout.read(), "Xvfb to name its display");
    const port = await freePort();
    run("WEBKIT_DRIVER", "WebKitWebDriver", [`--port=${port}`], {
      stdio: "ignore",
      env: {
        PATH: process.env.PATH,
        HOME: home,
        DISPLAY: `:${Number(display)}`,
        NO_AT_BRIDGE: "1",
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      },
    });

    const webkit = new WebKit();
    webkit.#address = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${webkit.#address}/status`).catch(() => false), "WebKitWebDriver to listen");
    const { sessionId } = await webkit.command("session", { capabilities: {} });
    webkit.#address += `/session/${sessionId}`;
    return webkit;
  }

  /** A WebDriver command: a POST of `body`, or else a GET. */
  async command(path, body) {
    const response = await fetch(
      `${this.#address}/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }

  /** Calls a function in the page. */
  evaluate(action, ...args) {
    return this.command("execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  /** Waits until the element is shown, and a click would not pass for the second half of a double tap. */
  async click(selector) {
    const ready = (each) => {
      const element = document.querySelector(`html:not([data-settling]) ${each}`);
      return element?.offsetWidth && getComputedStyle(element).visibility === "visible" && element;
    };
    const [id] = Object.values(await until(() => this.evaluate(ready, selector), selector));
    await this.command(`element/${id}/click`, {});
  }

  type(keys) {
    const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  texts(selector) {
    return this.evaluate(
      (all) => [...document.querySelectorAll(all)].map((each) => each.textContent.trim()),
      selector,
    );
  }
}
