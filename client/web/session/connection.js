/** @import { ServerMessage } from "../types.js" */

const QUIET_MS = 4_000;
const ANSWER_WITHIN_MS = 8_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5_000;

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: ServerMessage) => void} received
 * @property {() => void} quiet Must send something that the server answers.
 * @property {() => void} dropped
 */

/** A WebSocket that notices a dead link, and reopens itself until it is closed. */
export class Connection {
  #address;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #wanted = false;
  #retryMs = FIRST_RETRY_MS;
  /** One deadline at a time: to retry, to probe, or to give up on an answer. */
  #timer = 0;

  /** @param {string} address @param {Listener} listener */
  constructor(address, listener) {
    this.#address = address;
    this.#listener = listener;
    for (const type of ["online", "offline", "pageshow"]) addEventListener(type, () => this.#checkNow());
    document.addEventListener("visibilitychange", () => document.hidden || this.#checkNow());
  }

  open() {
    this.#abandonSocket();
    this.#wanted = true;
    const socket = new WebSocket(this.#address);
    socket.onopen = () => this.#listener.opened();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.retry();
    this.#socket = socket;
    this.#after(ANSWER_WITHIN_MS, () => this.retry());
  }

  close() {
    this.#wanted = false;
    this.#abandonSocket();
  }

  /** Gives up on this socket. The wait is uneven so that a whole class does not return at once. */
  retry() {
    this.#abandonSocket();
    this.#after(this.#retryMs * (0.5 + Math.random() / 2), () => this.open());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#listener.dropped();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "welcome") this.#retryMs = FIRST_RETRY_MS;
    this.#after(QUIET_MS, () => this.#probe());
    this.#listener.received(message);
  }

  #probe() {
    this.#after(ANSWER_WITHIN_MS, () => this.retry());
    this.#listener.quiet();
  }

  #checkNow() {
    if (!this.#wanted) return;
    if (!this.#socket) this.open();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#probe();
  }

  /** A dead socket can take minutes to finish closing, so nothing waits for that. */
  #abandonSocket() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} delayMs @param {() => void} action */
  #after(delayMs, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, delayMs);
  }
}
