// All that the page shows. Whatever changes it calls `change`, and everything is drawn again from it.

export const state = {
  /** @type {"connecting" | "connected" | "lost" | "revoked" | "replaced"} */
  link: "connecting",
  /** @type {GameOutline | undefined} */
  game: undefined,
  /** @type {Scene | undefined} */
  present: undefined,
  /** @type {{scene: Scene, lines: number, step: number} | undefined} the moment that a replay shows */
  past: undefined,
  /** @type {Line[]} */
  log: [],
  /** @type {Presence} */
  presence: { seats: [], spectators: 0, hints: false },
  /** @type {Chat[]} */
  chat: [],
  /** The number of the last line of chat that has been on show. */
  chatRead: 0,
  /** @type {UndoRequest | undefined} */
  undo: undefined,
  /** Whether somebody proposes to end the game or move it to another module. */
  proposed: false,
  /** Whether a request that changes the game is on its way. */
  busy: false,
  refusal: "",
  /** Whether a hint is on its way. */
  thinking: false,
  /** @type {Advice | undefined} the hint for the present view */
  advice: undefined,
  /** @type {Hit[]} what has been pointed at so far, under the rules */
  picks: [],
  /** @type {Hit | undefined} what is selected on the free table */
  selected: undefined,
  /** @type {Cargo | undefined} */
  carrying: undefined,
  /** @type {Spot2D | undefined} where it is, while it is dragged */
  dragged: undefined,
  /** @type {Hit | undefined} where the line of sight starts that is being drawn */
  sighting: undefined,
  /** @type {Box | undefined} the area of the map that is being selected */
  band: undefined,
  /** Whether somebody who has both rules and the free table is moving by hand. */
  byHand: false,
  mapId: "",
  /** @type {Hit | undefined} the stack that is fanned out, or without pieces the place that is looked into */
  opened: undefined,
  /** @type {"" | "table" | "log" | "chat" | "palette" | "notes"} on a phone, none may show */
  panel: "",
  /** @type {boolean | undefined} unless the player has said, the hand shows when it is wanted */
  handShown: undefined,
  /** @type {Set<string>} */
  overlays: new Set(),
  /** @type {string[]} the places of the log line or the drop that is pointed at */
  noted: [],
  /** @type {string[]} */
  route: [],
  /** @type {(Spot2D & {hit?: Hit, faces?: Face[], choices?: Choice[]}) | undefined} what the mouse rests on */
  tip: undefined,
  /** @type {Spot2D | undefined} the keyboard's place on the map */
  cursor: undefined,
  /** Whether the last thing to point was a finger. */
  touch: matchMedia("(pointer: coarse)").matches,
  /** For a screen reader. */
  spoken: "",
};

/** @type {(() => void)[]} */
const painters = [];
let due = false;

/** @param {Partial<typeof state>} changes */
export function change(changes = {}) {
  Object.assign(state, changes);
  if (!due) {
    due = true;
    queueMicrotask(() => {
      due = false;
      painters.forEach((paint) => paint());
    });
  }
}

/** @param {() => void} paint */
export function onChange(paint) {
  painters.push(paint);
}

/** Nothing asks for it before the first update has come. */
export const game = () => /** @type {GameOutline} */ (state.game);

/** Likewise. */
export const scene = () => state.past?.scene ?? /** @type {Scene} */ (state.present);

/** Whether whoever looks may also act. */
export const isLive = () => Boolean(game().seat) && !state.past && !scene().result;

export const isByHand = () => Boolean(scene().table) && (state.byHand || !scene().table?.assisted);

/** The hint, while the seat is choosing under the rules. */
export const advice = () => (isLive() && !isByHand() ? state.advice : undefined);

/** @param {string | null | undefined} id */
export const seatOf = (id) => game().seats.find((seat) => seat.id === id);

/** @param {string | null | undefined} id */
export const seatName = (id) => seatOf(id)?.name ?? "";

/** @param {string[]} ids */
export const seatNames = (ids) => new Intl.ListFormat(document.documentElement.lang).format(ids.map(seatName));

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The screens on which panels slide in over the map. layout.css has the same measures. */
export const small = matchMedia("(max-width: 860px), (max-height: 500px)");
const sideways = matchMedia("(max-height: 500px) and (min-width: 560px)");

export const panel = () => state.panel || (small.matches && !sideways.matches ? "" : "log");

/** Lets go of all that is picked, selected or carried. */
export function letGo() {
  change({
    picks: [],
    selected: undefined,
    carrying: undefined,
    sighting: undefined,
    dragged: undefined,
    route: [],
    noted: [],
  });
}
