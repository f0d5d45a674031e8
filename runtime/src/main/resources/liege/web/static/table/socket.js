// The connection to the host, which comes back by itself. Replies come in the order of the requests.
import { language, say } from "../words.js";
import { change, state } from "./state.js";

/** @type {Record<number, typeof state.link | undefined>} */
const ENDS = { 4001: "revoked", 4002: "replaced" };
const LONGEST_PAUSE = 5000;
const PATIENCE = 5000;

/** The host's reason for not doing something. */
export class Refusal extends Error {}

/** @typedef {{message: {op: string, once?: string}, resolve: (reply: any) => void, reject: (why: Error) => void}} Waiting */

/** @type {Waiting[]} */
let waiting = [];
/** @type {WebSocket | undefined} */
let socket;
/** @type {(message: any) => void} */
let listener = () => {};
let pause = 0;
let timer = 0;

/** @param {(message: any) => void} hear is given each event, and each reply to joining as the event `joined` */
export function connect(hear = listener) {
  listener = hear;
  clearTimeout(timer);
  const old = socket;
  const line = new WebSocket(location.origin.replace(/^http/, "ws") + location.pathname);
  socket = line;
  old?.close();
  // What would change the game is sent again, and its key keeps it from being done twice.
  const again = waiting.filter((each) => each.message.once);
  waiting.filter((each) => !each.message.once).forEach((each) => each.reject(unconnected()));
  waiting = again;
  line.onopen = () => {
    const joining = { op: "join", page: true, language, name: localStorage.getItem("liege.name") ?? "" };
    waiting.unshift({ message: joining, resolve: joined, reject: (why) => change({ refusal: why.message }) });
    waiting.forEach((each) => line.send(JSON.stringify(each.message)));
  };
  line.onmessage = ({ data }) => socket === line && receive(JSON.parse(data));
  line.onclose = ({ code }) => socket === line && closed(code);
}

/** @param {object} reply */
function joined(reply) {
  pause = 0;
  change({ link: "connected" });
  listener({ ...reply, event: "joined" });
}

/** @param {any} message */
function receive(message) {
  if (message.event) {
    listener(message);
  } else if (message.ok) {
    waiting.shift()?.resolve(message);
  } else {
    waiting.shift()?.reject(new Refusal(message.error));
  }
}

/** @param {number} code */
async function closed(code) {
  const line = socket;
  change({ link: ENDS[code] ?? (state.link === "revoked" ? "revoked" : "lost") });
  if (!ENDS[code]) {
    // A socket does not say why it was not let in, but the page's own address does. A host that is starting or
    // stopping may not know the address either, so it is tried again all the same.
    const page = await fetch(location.pathname, { signal: AbortSignal.timeout(PATIENCE) }).catch(() => undefined);
    if (socket === line) {
      change({ link: page?.status === 404 ? "revoked" : "lost" });
      pause = Math.min(LONGEST_PAUSE, 1.5 * pause + 200);
      timer = setTimeout(connect, pause);
    }
  }
}

const unconnected = () => new Refusal(say("There is no connection to the host."));

/**
 * @param {{op: string} & Record<string, unknown>} message
 * @returns {Promise<any>}
 */
export function request(message) {
  return new Promise((resolve, reject) => {
    if (state.link === "connected" && socket?.readyState === WebSocket.OPEN) {
      waiting.push({ message, resolve, reject });
      socket.send(JSON.stringify(message));
    } else {
      reject(unconnected());
    }
  });
}

/** A phone that has slept may hold a socket that is dead and does not know it. */
function wake() {
  if (!document.hidden && state.link === "lost") {
    connect();
  } else if (!document.hidden && state.link === "connected") {
    const silence = setTimeout(() => connect(), PATIENCE);
    const heard = () => clearTimeout(silence);
    request({ op: "legal" }).then(heard, heard);
  }
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
