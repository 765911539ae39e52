// PostgreSQL, the proxies and sshd, on loopback, each for as long as one test.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { ROOT } from "./server.mjs";
import { until } from "./wait.mjs";

const UNPACKED = join(ROOT, "build/services");
const DAEMON = { uid: 1, gid: 1 }; // sshd takes the account of nobody for locked.

const foldersIn = (folder) =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

function find(program) {
  const folders = ["/", UNPACKED].flatMap((top) => [
    ...foldersIn(join(top, "usr/lib/postgresql")).map((version) => join(version, "bin")),
    join(top, "usr/sbin"),
    join(top, "usr/bin"),
  ]);
  const found = [...folders, ...process.env.PATH.split(delimiter)]
    .map((each) => join(each, program))
    .find(existsSync);
  return found ?? assert.fail(`There is no ${program}: scripts/test deploy fetches it`);
}

const librariesIn = (top) => ({
  LD_LIBRARY_PATH: ["usr/lib", "lib"].flatMap((part) => foldersIn(join(top, part))).join(delimiter),
});

let nextPort = 10_000 + ((process.pid * 50) % 20_000);

/** Below the ports that the system hands out, so that no connection takes it before it is used. */
export async function freePort() {
  const port = nextPort++;
  const probe = createServer().listen(port, "127.0.0.1");
  const isFree = await once(probe, "listening").catch(() => false);
  await new Promise((resolve) => probe.close(resolve));
  return isFree ? port : freePort();
}

function accepts(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .catch(() => false)
    .finally(() => socket.destroy());
}

class Daemon {
  output = "";
  folder = mkdtempSync(join(tmpdir(), "tileturn-"));
  #process;

  constructor(t, stopSignal = "SIGTERM") {
    t.after(async () => {
      await this.stop(stopSignal);
      rmSync(this.folder, { recursive: true });
    });
  }

  get pid() {
    return this.#process.pid;
  }

  /** Gives the program's path, and sets `options` to run it as anyone but root, who alone may be let into the checkout. */
  unprivileged(program) {
    const user = process.getuid() === 0 ? DAEMON : {};
    let [path, top] = [find(program), UNPACKED];
    if (user === DAEMON && path.startsWith(UNPACKED)) {
      top = join(this.folder, "programs");
      if (!existsSync(top)) cpSync(UNPACKED, top, { recursive: true, verbatimSymlinks: true });
      path = join(top, relative(UNPACKED, path));
    }
    this.options = { ...user, cwd: this.folder, env: { LC_ALL: "C", ...librariesIn(top) } };
    chmodSync(this.folder, 0o777);
    return path;
  }

  async launch(program, args, options, isReady) {
    this.output = "";
    this.#process = spawn(program, args, { cwd: this.folder, ...options });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.on("data", (text) => {
        this.output += text;
      });
    }
    await until(() => {
      assert.equal(this.#process.exitCode, null, this.output);
      return isReady();
    }, program);
  }

  async stop(signal) {
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
  }
}

export class Postgres extends Daemon {
  static PASSWORD = "hush-hush";
  #databases = 0;

  static start(t, user = "tileturn") {
    const flags = `-U ${user} --pwfile password --auth md5 --encoding UTF8`;
    return Postgres.#startFrom(t, user, "initdb", flags.split(" "));
  }

  /** Another, which every commit of this one waits for. */
  async addStandby(t) {
    const flags = ["-d", this.urlOf("postgres"), "--write-recovery-conf", "--checkpoint", "fast"];
    const standby = await Postgres.#startFrom(t, this.user, "pg_basebackup", flags);
    this.sql("postgres", "ALTER SYSTEM SET synchronous_standby_names = '*'");
    this.sql("postgres", "SELECT pg_reload_conf()");
    await until(() => this.sql("postgres", "SELECT sync_state FROM pg_stat_replication") === "sync");
    return standby;
  }

  static async #startFrom(t, user, maker, flags) {
    const postgres = new Postgres(t, "SIGQUIT");
    postgres.user = user;
    postgres.port = await freePort();
    postgres.#prepare();
    execFileSync(join(postgres.bin, maker), ["-D", "data", "--no-sync", ...flags], postgres.options);
    await postgres.start();
    return postgres;
  }

  #prepare() {
    this.bin = dirname(this.unprivileged("initdb"));
    writeFileSync(join(this.folder, "password"), Postgres.PASSWORD);
  }

  start() {
    const flags = ["-D", "data", "-h", "127.0.0.1", "-p", this.port, "-k", ""];
    return this.launch(join(this.bin, "postgres"), flags, this.options, () =>
      this.output.includes("ready to accept"),
    );
  }

  urlOf(database, port = this.port) {
    return `postgresql://${this.user}:${Postgres.PASSWORD}@127.0.0.1:${port}/${database}`;
  }

  sql(database, statement) {
    const flags = ["-XqAt", "-c", "SET search_path = tileturn", "-c", statement, this.urlOf(database)];
    return execFileSync(join(this.bin, "psql"), flags, {
      ...this.options,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  }

  /** Runs the statements in a transaction that stays open until the function that it gives is called. */
  async begin(database, statements) {
    const session = spawn(join(this.bin, "psql"), ["-XqAt", this.urlOf(database)], this.options);
    session.stdin.write(`SET search_path = tileturn; BEGIN; ${statements}; SELECT 'begun';\n`);
    await once(session.stdout, "data");
    return () => once(session.stdin.end("COMMIT;") && session, "close");
  }

  /** Without the guard lines that only recent versions of psql can read. */
  dump(database) {
    const flags = ["--schema", "tileturn", "--clean", "--if-exists", "--no-owner", this.urlOf(database)];
    return String(execFileSync(join(this.bin, "pg_dump"), flags, this.options)).replace(
      /^\\(un)?restrict .*\n/gm,
      "",
    );
  }

  runScript(database, input, variables = {}) {
    const env = { ...this.options.env, ...variables };
    execFileSync(join(this.bin, "psql"), ["-Xq", "-v", "ON_ERROR_STOP=1", this.urlOf(database)], {
      ...this.options,
      env,
      input,
    });
  }

  /** Gives its name. */
  newDatabase(options = "") {
    const name = `rooms${++this.#databases}`;
    this.sql("postgres", `CREATE DATABASE ${name} ${options}`);
    return name;
  }
}

/** Runs an sshd, and the `ssh -R` of docs/operating.md through it, but on loopback. */
export async function startTunnel(t, farPort, serverPort) {
  const [client, daemon] = [new Daemon(t), new Daemon(t)];
  const sshPort = await freePort();
  const sshd = daemon.unprivileged("sshd");
  const key = join(daemon.folder, "key");
  const keygen = daemon.unprivileged("ssh-keygen");
  execFileSync(keygen, ["-q", "-t", "ed25519", "-N", "", "-f", key], daemon.options);
  const asOptions = (settings) => settings.flatMap((setting) => ["-o", setting]);
  // Later versions run helper programs, from a path that is built in.
  const helpers = Object.entries({ SshdSessionPath: "sshd-session", SshdAuthPath: "sshd-auth" })
    .map(([setting, name]) => [setting, join(dirname(sshd), "../lib/openssh", name)])
    .filter(([, path]) => existsSync(path))
    .map((pair) => pair.join("="));
  const settings = [
    `ListenAddress=127.0.0.1:${sshPort}`,
    `AuthorizedKeysFile=${key}.pub`,
    "StrictModes=no",
    "PidFile=none",
    "GatewayPorts=clientspecified",
    ...helpers,
  ];
  await daemon.launch(
    sshd,
    ["-De", "-f", "/dev/null", "-h", key, ...asOptions(settings)],
    daemon.options,
    () => daemon.output.includes("listening"),
  );

  const user = daemon.options.uid ? "daemon" : userInfo().username;
  const trusting = asOptions(["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "BatchMode=yes"]);
  const recipe = [
    "-N",
    ...asOptions(["ExitOnForwardFailure=yes", "ServerAliveInterval=15"]),
    "-R",
    `127.0.0.1:${farPort}:127.0.0.1:${serverPort}`,
  ];
  const flags = ["-F", "none", "-i", key, "-p", sshPort, ...trusting, ...recipe, `${user}@127.0.0.1`];
  await client.launch(daemon.unprivileged("ssh"), flags, daemon.options, () => accepts(farPort));
}

/** A shipped configuration, with only what belongs to this machine changed. */
function shipped(name, changes) {
  let text = readFileSync(join(ROOT, "docker", name), "utf8");
  for (const [from, to] of Object.entries(changes)) {
    assert.ok(text.includes(from), `${name} has no "${from}"`);
    text = text.replaceAll(from, to);
  }
  return text;
}

/** Each gives the program's flags, its variables, and the text of the file named `configuration`. */
const PROXIES = {
  haproxy: ({ port, plainPort, certificate, subPath, nodes }) => ({
    flags: ["-db", "-n", "400", "-f", "configuration"],
    env: {
      LISTEN: `127.0.0.1:${port}`,
      LISTEN_PLAIN: `127.0.0.1:${plainPort}`,
      CERTIFICATE: certificate,
      SUB_PATH: subPath,
      ...Object.fromEntries(nodes.map((node, index) => [`NODE${index + 1}`, `127.0.0.1:${node}`])),
    },
    text: shipped("haproxy.cfg", {}),
  }),
  caddy: ({ port, certificate, subPath, nodes, folder }) => ({
    flags: ["run", "--adapter", "caddyfile", "--config", "configuration"],
    env: {
      DOMAIN: `https://localhost:${port}`,
      SUB_PATH: subPath,
      NODE: `127.0.0.1:${nodes[0]}`,
      HOME: folder,
    },
    text: shipped("Caddyfile", {
      "admin off": "admin off\nauto_https off",
      "{$DOMAIN} {": `{$DOMAIN} {\nbind 127.0.0.1\ntls ${certificate} ${certificate}`,
    }),
  }),
  nginx: ({ port, certificate, subPath, nodes, folder, readTimeout }) => ({
    flags: ["-p", folder, "-e", "stderr", "-c", "configuration"],
    text: `daemon off; master_process off; pid pid; events {} http { access_log off;
      proxy_read_timeout ${readTimeout};
      ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path .;`).join(" ")}
      ${shipped("nginx.conf", {
        "listen 443": `listen 127.0.0.1:${port}`,
        "/etc/ssl/site.pem": certificate,
        "/games/tiles": subPath,
        8080: nodes[0],
      })} }`,
  }),
};

export const PROXY_NAMES = Object.keys(PROXIES);

/** A certificate for `names` and its key, in one file. */
export function makeCertificate(folder, names) {
  const file = join(folder, "site.pem");
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=tests -keyout -";
  const flags = [...request.split(" "), "-addext", `subjectAltName=${names}`];
  writeFileSync(file, execFileSync("openssl", flags, { stdio: "pipe" }));
  return file;
}

/**
 * Serves the nodes on those ports over TLS. Gives its `url`, and the `certificate` file to trust.
 * `readTimeout` is how long nginx bears a silent socket.
 */
export async function startProxy(t, name, nodes, subPath = "/games/tiles", readTimeout = "60s") {
  const proxy = new Daemon(t);
  const { folder } = proxy;
  const [port, plainPort, certificate] = [
    await freePort(),
    await freePort(),
    makeCertificate(folder, "DNS:localhost"),
  ];
  const { flags, env, text } = PROXIES[name]({
    port,
    plainPort,
    certificate,
    subPath,
    nodes,
    folder,
    readTimeout,
  });
  writeFileSync(join(folder, "configuration"), text);
  await proxy.launch(find(name), flags, { env: { ...env, ...librariesIn(UNPACKED) } }, () => accepts(port));
  return Object.assign(proxy, { url: `https://localhost:${port}${subPath}`, plainPort, certificate });
}
