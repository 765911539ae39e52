import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLIENT_BINARY } from "./server.mjs";
import { until } from "./wait.mjs";

// Nothing of the developer's own terminal, locale or home reaches the client, so it remembers no seat unless
// a test gives it a folder.
const ENVIRONMENT = { PATH: process.env.PATH, LC_ALL: "C.UTF-8", LOGNAME: "login" };

const holds = (text, wanted) => (typeof wanted === "string" ? text.includes(wanted) : text.match(wanted));

/** The native client on pipes, which puts it in line mode. It lasts no longer than test `t`. */
export class PlainClient {
  output = "";
  errors = "";
  #read = 0;
  #status;

  /** Runs one to the end of `input`, and gives `{status, output, errors}`. */
  static async run(t, args, input = "", options = {}) {
    const client = new PlainClient(t, args, options);
    client.process.stdin?.end(input);
    return { status: await client.exited(), output: client.output, errors: client.errors };
  }

  static async join(t, room, name, flags = []) {
    const client = new PlainClient(t, ["join", room.url, "--plain", "--name", name, ...flags]);
    await client.says("Players:");
    return client;
  }

  constructor(t, args, { env = {}, stdin = "pipe" } = {}) {
    this.process = spawn(CLIENT_BINARY, args, {
      env: { ...ENVIRONMENT, ...env },
      stdio: [stdin, "pipe", "pipe"],
    });
    this.process.stdin?.on("error", () => {}); // It may exit before it has read everything.
    this.process.stdout.setEncoding("utf8").on("data", (text) => {
      this.output += text;
    });
    this.process.stderr.setEncoding("utf8").on("data", (text) => {
      this.errors += text;
    });
    this.process.on("close", (code, signal) => {
      this.#status = code ?? signal;
    });
    t.after(() => this.process.kill("SIGKILL"));
  }

  type(...lines) {
    this.process.stdin.write(`${lines.join("\n")}\n`);
  }

  /** Waits for `text` to come after whatever was last waited for. */
  async says(text) {
    await until(
      () => this.output.includes(text, this.#read),
      () => `"${text}" in:\n${this.output.slice(this.#read)}${this.errors}`,
    );
    this.#read = this.output.indexOf(text, this.#read) + text.length;
  }

  /** Waits for a private link of that kind: "host" or "seat". */
  async link(kind) {
    return (await until(() => this.output.match(new RegExp(`^(http\\S+#${kind}=\\S+)\\n`, "m"))))[1];
  }

  /** Gives the exit status, or the name of the signal. */
  async exited() {
    await until(
      () => this.#status !== undefined,
      () => `the client to exit after:\n${this.output}${this.errors}`,
    );
    return this.#status;
  }
}

/** The native client full-screen, run from a shell in a tmux of its own. It lasts no longer than test `t`. */
export class ScreenClient {
  #folder = mkdtempSync(join(tmpdir(), "tileturn-"));

  static async join(t, room, name, { flags = [], ...options } = {}) {
    const client = new ScreenClient(t, ["join", room.url, "--name", name, ...flags], options);
    await client.shows(`room ${room.code} `);
    return client;
  }

  constructor(t, args, { env = {}, columns = 80, rows = 24 } = {}) {
    const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
    const command = ["env", ...Object.entries(env).map((entry) => entry.join("=")), CLIENT_BINARY, ...args];
    writeFileSync(join(this.#folder, "client"), `echo $$ >pid; exec ${command.map(quoted).join(" ")}`);
    t.after(() => {
      this.tmux("kill-server");
      rmSync(this.#folder, { recursive: true, force: true });
    });
    // Unlike bash, a plain shell does not mend the terminal after a job, which would hide a fault of ours.
    const shell = ["env", "PS1=ready:", "sh", "-i"];
    this.tmux("new-session", "-d", "-x", columns, "-y", rows, "-c", this.#folder, ...shell);
    this.foundModes = this.modes();
    this.keys("ulimit -c 0; sh client", "Enter");
  }

  get pid() {
    return Number(readFileSync(join(this.#folder, "pid"), "utf8"));
  }

  tmux(...args) {
    const own = ["-u", "-f", "/dev/null", "-S", join(this.#folder, "tmux")];
    return execFileSync("tmux", [...own, ...args.map(String)], { encoding: "utf8", env: ENVIRONMENT });
  }

  /** Takes tmux's names for keys: "5", "Left", "Enter", "C-c". */
  keys(...keys) {
    this.tmux("send-keys", ...keys);
  }

  /** Types each line at the command line. */
  command(...lines) {
    this.keys("-l", lines.map((line) => `:${line}\r`).join(""));
  }

  /** Waits for a private link, which may run over two rows. */
  async link() {
    return (await this.shows(/^http\S+#\w+=\w*\n\w*/m))[0].replace("\n", "");
  }

  /** `-e` adds the escape codes of colours and styles. */
  screen(...flags) {
    return this.tmux("capture-pane", "-p", ...flags);
  }

  /** Waits for text or a pattern to be on the screen. */
  shows(wanted) {
    return until(
      () => holds(this.screen(), wanted),
      () => `${wanted} on:\n${this.screen()}`,
    );
  }

  /** Clicks where `pattern` first matches. Nothing to its left may be a wide character. */
  click(pattern) {
    const rows = this.screen().split("\n");
    const row = rows.findIndex((text) => pattern.test(text));
    assert.notEqual(row, -1, `${pattern} is not on:\n${rows.join("\n")}`);
    const place = [rows[row].search(pattern) + 1, row + 1];
    if (this.#format("#{mouse_sgr_flag}") === "1") {
      this.keys("-l", `\x1b[<0;${place.join(";")}M\x1b[<0;${place.join(";")}m`);
    } else {
      const report = (button) => [0x1b, 0x5b, 0x4d, ...[button, ...place].map((value) => value + 32)];
      this.keys("-H", ...[...report(0), ...report(3)].map((byte) => byte.toString(16)));
    }
  }

  clickTile(tile) {
    this.click(new RegExp(`(?<=[│║] +)${tile}(?= +[│║])`));
  }

  resize(columns, rows) {
    this.tmux("resize-window", "-x", columns, "-y", rows);
  }

  /** All that a full-screen program changes and must put back. */
  modes() {
    const flags = ["alternate_on", "cursor_flag", "keypad_cursor_flag", "mouse_any_flag", "mouse_sgr_flag"];
    const line = execFileSync("sh", ["-c", 'stty -g <"$0"', this.#format("#{pane_tty}")], {
      encoding: "utf8",
    });
    return this.#format(flags.map((flag) => `${flag}=#{${flag}} `).join("")) + line;
  }

  /** Waits for the terminal to be as it was found, and gives the status that the shell saw. */
  async restored() {
    await until(
      () => this.modes() === this.foundModes && /ready:\s*$/.test(this.screen()),
      () => `${this.foundModes}, not ${this.modes()} on:\n${this.screen()}`,
    );
    this.keys("echo status=$?", "Enter");
    return Number((await this.shows(/status=(\d+)\s+ready:\s*$/))[1]);
  }

  #format(format) {
    return this.tmux("display-message", "-p", format).trim();
  }
}
