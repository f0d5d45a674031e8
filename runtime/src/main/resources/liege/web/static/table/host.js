// What the host tells the page, and what the page asks of it.
import { language, say } from "../words.js";
import { Refusal, request } from "./socket.js";
import { change, letGo, scene, seatName, state } from "./state.js";

/**
 * Applies a merge patch (RFC 7386). What has not changed stays the same object, and no key is special.
 * @param {any} before
 * @param {any} patch
 */
function merged(before, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) {
    return patch;
  }
  const after = Object.assign(Object.create(null), before);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) {
      delete after[key];
    } else {
      after[key] = merged(after[key], value);
    }
  }
  return after;
}

/** @param {Update} update */
function apply(update) {
  if (update.game && state.game && update.game.edition !== state.game.edition) {
    location.reload();
  }
  const before = state.present;
  const present = /** @type {Scene} */ (merged(update.game ? {} : before, update.scene));
  const same = update.kept === state.log.length && update.log.length === 0;
  const { selected, opened } = state;
  /** @param {Hit} hit */
  const left = (hit) => hit.pieces.filter((handle) => present.pieces[handle]);
  change({
    game: update.game ?? state.game,
    present,
    log: same ? state.log : [...state.log.slice(0, update.kept), ...update.log],
    mapId: state.mapId || (update.game?.mainMap ?? update.game?.maps[0]?.id ?? ""),
    // A choice under way goes on if only other seats have acted, and the same things are legal.
    picks: present.offers === before?.offers && present.at === before.at ? state.picks : [],
    handShown: present.table || present.at === before?.at ? state.handShown : undefined,
    selected:
      selected && left(selected).length > 0
        ? { ...selected, pieces: left(selected), place: present.pieces[left(selected)[0]].place }
        : undefined,
    opened:
      opened?.pieces.length && left(opened).filter((handle) => present.pieces[handle].place === opened.place).length < 2
        ? undefined
        : opened,
    route: [],
    tip: undefined,
    spoken:
      update.game || same
        ? state.spoken
        : update.log
            .slice(-3)
            .map((line) => line.text)
            .join(". "),
  });
}

/** @param {any} message */
export function hear(message) {
  if (message.page) {
    apply(message.page);
    change({ thinking: false, advice: undefined });
  }
  if (message.event === "joined") {
    const { presence, chat, undo, proposal } = message;
    change({ presence, chat, undo: undo ?? undefined, proposed: proposal?.state === "OPEN", refusal: "" });
  } else if (message.event === "presence") {
    change({ presence: message });
  } else if (message.event === "chat") {
    change({ chat: [...state.chat.slice(-199), message] });
  } else if (message.event === "hint") {
    change({ thinking: false, advice: message.error ? undefined : message, refusal: message.error ?? "" });
  } else if (message.event === "proposal") {
    change({ proposed: message.state === "OPEN" });
  } else if (message.event === "undo") {
    const declined = message.state === "DECLINED";
    change({ undo: message, refusal: declined ? say("{0} declined to go back.", seatName(message.declinedBy)) : "" });
  }
}

/** A refusal that nobody has caught is for the player to read. */
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) {
    event.preventDefault();
    change({ refusal: event.reason.message });
  }
});

/**
 * Sends a request that changes something, exactly once.
 * @param {{op: string} & Record<string, unknown>} message
 */
export async function send(message) {
  change({ busy: true, refusal: "" });
  try {
    await request({ ...message, once: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  } finally {
    change({ busy: false });
  }
}

/** @param {string} action of the rules */
export function act(action) {
  letGo();
  return send({ op: "do", action, at: scene().at });
}

/** @param {string} action of the free table */
export const actByHand = (action) => send({ op: "do", action: scene().table?.assisted ? `table ${action}` : action });

/**
 * Asks what the page cannot tell by itself. Gesture.java has the kinds and their fields.
 * @param {string} kind
 * @param {object} fields
 */
export async function consult(kind, fields = {}) {
  return (await request({ op: "page", gesture: { kind, ...fields } })).page;
}

/** The hint comes later, unless the view changes first. */
export async function askHint() {
  if (!state.thinking) {
    letGo();
    change({ thinking: true, advice: undefined, refusal: "" });
    await request({ op: "hint", language }).catch((refusal) => {
      change({ thinking: false });
      throw refusal;
    });
  }
}

export const markSeen = async () => apply(await consult("SEEN"));

export const turnBoard = async () => apply(await consult("TURN"));

export const lastStep = () => state.log.at(-1)?.step ?? 0;

/** @type {number | undefined} */
let wanted;

/**
 * Shows the game as it was after a step of the log. A slider asks faster than the host answers, so only its latest counts.
 * @param {number} step
 */
export async function replay(step) {
  const asking = wanted !== undefined;
  wanted = Math.max(0, Math.min(lastStep(), step));
  if (!asking) {
    letGo();
    try {
      for (let shown = -1; shown !== wanted;) {
        shown = wanted;
        const { page } = await request({ op: "replay", step: shown });
        change({
          past: { scene: merged(state.present, page.scene), lines: page.kept, step: shown },
          opened: undefined,
        });
      }
    } finally {
      wanted = undefined;
    }
  }
}

/**
 * Fetches something of the module, in the reader's language.
 * @param {string} path
 * @param {string} query
 */
export async function fetched(path, query = "") {
  const reply = await fetch(`${path}?${query}&${state.game?.edition}`).catch(() => undefined);
  if (!reply?.ok) {
    throw new Refusal(say("There is no connection to the host."));
  }
  return reply.json();
}
