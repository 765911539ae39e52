import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { until } from "../support/wait.mjs";

/** A display, a session bus and a home folder of their own, so that nothing reaches the user's desktop. */
export class Desktop {
  home = mkdtempSync(join(tmpdir(), "tileturn-orca-"));
  #environment = {
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    GNOME_ACCESSIBILITY: "1",
    GSETTINGS_BACKEND: "memory",
    GIO_USE_VFS: "local",
  };
  #started = [];

  /** Opens one that lasts as long as test `t`. */
  static async open(t) {
    const desktop = new Desktop();
    t.after(() => desktop.#close());
    const screen = ["-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"];
    const display = await desktop.#firstLineOf("Xvfb", "-displayfd", "1", ...screen);
    desktop.#environment.DISPLAY = `:${display}`;
    const bus = await desktop.#firstLineOf("dbus-daemon", "--session", "--nofork", "--print-address");
    desktop.#environment.DBUS_SESSION_BUS_ADDRESS = bus;
    // Asking for the accessibility bus starts it.
    const call = ["--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"];
    await desktop.run("dbus-send", "--session", "--print-reply", ...call);
    return desktop;
  }

  folder(name) {
    mkdirSync(join(this.home, name));
    return join(this.home, name);
  }

  /** Starts a program in a process group of its own, which ends with the desktop. */
  start(program, ...args) {
    const options = { env: this.#environment, detached: true, stdio: ["ignore", "pipe", "ignore"] };
    const child = spawn(program, args, options);
    child.stdout.resume();
    this.#started.push(child);
    return child;
  }

  async run(program, ...args) {
    return (await promisify(execFile)(program, args, { env: this.#environment })).stdout;
  }

  /** There is no window manager to do it. */
  async focusWindow(title) {
    const search = ["search", "--onlyvisible", "--name", title, "windowfocus"];
    await until(
      () =>
        this.run("xdotool", ...search).then(
          () => true,
          () => false,
        ),
      "a window",
    );
  }

  async #firstLineOf(...command) {
    return (await once(createInterface(this.start(...command).stdout), "line"))[0];
  }

  async #close() {
    for (const child of this.#started.reverse()) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid, child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
      await once(child, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
