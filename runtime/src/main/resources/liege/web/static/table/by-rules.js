// Turns pointing into an action of the rules.
import { html } from "../lit.js";
import { say } from "../words.js";
import { askMany, askText, closeDialog, openDialog } from "./dialogs.js";
import { largeFace } from "./faces.js";
import { act, consult } from "./host.js";
import { outlook, withheld } from "./odds.js";
import { nameOf } from "./outlines.js";
import { after, hasJourneys, isLit, lit, withheldFrom } from "./picks.js";
import { advice, change, game, isLive, letGo, scene, state } from "./state.js";

/** @typedef {import("./picks.js").Offer} Offer */

/** More would be a wall of buttons, so they get a search. */
const LONG_LIST = 12;

/**
 * The class of a button that leads to what the bot suggests.
 * @param {Offer[]} offers
 */
export const advised = (offers) => (offers.some(({ action }) => action === advice()?.action) ? "advised" : "");

/**
 * @param {Hit} hit
 * @param {Spot2D} at
 */
export function tap(hit, at) {
  const last = state.picks.at(-1);
  const stack = Boolean(hit.map) && hit.pieces.length > 1;
  for (const picks of last ? [state.picks, []] : [[]]) {
    if (last && picks.length === 0 && isSame(hit, last) && !(stack && last.pieces.length === 1)) {
      return letGo();
    }
    const options = after(picks);
    const named = hit.pieces.filter((handle) => options.handles.has(handle));
    const placeLit = options.places.has(hit.place ?? "");
    const looks = new Set(named.map((handle) => scene().pieces[handle].face.query));
    if (stack && (looks.size > 1 || (looks.size > 0 && placeLit))) {
      return change({ picks, opened: hit });
    }
    const one = named.length > 0 ? { ...hit, pieces: named.slice(0, 1) } : hit;
    if ((!stack || isLit(hit, options) || (last && picks.length > 0)) && after([...picks, one]).fits) {
      return advance([...picks, one], at, isLit(hit, options) || picks.length > 0);
    }
  }
  const own = Boolean(hit.map) && scene().pieces[hit.pieces[0]]?.owner === game().seat;
  if (stack && (!last || own)) {
    change({ picks: [], opened: hit });
  } else if (own && isLive() && hasJourneys()) {
    change({ picks: [hit], refusal: "" });
  } else if (!last && hit.pieces.length > 0 && (!hit.map || !lit().more)) {
    inspect(hit, at);
  } else {
    attempt([...state.picks, hit]);
  }
}

/**
 * @param {Hit} hit
 * @param {Hit} other
 */
function isSame(hit, other) {
  const shared = !hit.pieces.length || !other.pieces.length || hit.pieces.some((each) => other.pieces.includes(each));
  return hit.place === other.place && shared;
}

/**
 * @param {Hit[]} picks
 * @param {Spot2D} at
 * @param {boolean} meant false if the pick was not lit, so that nothing is done without asking
 */
function advance(picks, at, meant = true) {
  const options = after(picks);
  change({ picks, refusal: "" });
  if (!options.more) {
    conclude(options.choices, picks[picks.length - 1], at, meant);
  }
}

/**
 * @param {Offer[]} choices
 * @param {Hit} hit
 * @param {Spot2D} at
 * @param {boolean} meant
 */
function conclude(choices, hit, at, meant) {
  // A finger cannot hover, so it gets to read the card or the odds before it commits.
  const remarks = choices[0]?.preview?.remarks ?? [];
  const odds = remarks.length > 1 || remarks.some(({ parts, chance }) => parts.length > 0 || chance !== undefined);
  const unread = state.touch && (scene().pieces[hit.pieces[0]]?.face.card || odds);
  if (meant && choices.length === 1 && !unread && withheldFrom(hit).length === 0) {
    take(choices[0]);
  } else {
    choose(choices, { hit, at });
  }
}

/**
 * Tries what is not legal, to hear which rule forbids it.
 * @param {Hit[]} picks
 */
async function attempt(picks) {
  const at = scene().at;
  const asked = picks.every((hit) => hit.place) && (lit().more || picks.length > 1);
  letGo();
  change({ opened: undefined, refusal: "" });
  const action = asked && (await consult("ATTEMPT", { picks }));
  if (action && scene().at === at) {
    await act(action);
  }
}

/**
 * The piece that a drag would carry, if there is anything to be done or tried with it.
 * @param {Hit} hit
 * @returns {Hit | undefined}
 */
export function liftable(hit) {
  const usable = after([], true).handles;
  const handle = hit.pieces.find(isLeading) ?? hit.pieces.find((each) => usable.has(each)) ?? hit.pieces[0];
  const top = { ...hit, pieces: [handle] };
  const own = hit.map && scene().pieces[handle]?.owner === game().seat && hasJourneys();
  return handle && isLive() && (isLeading(handle) || own || after([top]).fits) ? top : undefined;
}

/**
 * A force on the march is chosen already, so carrying it somewhere is pointing at that place.
 * @param {string} handle
 */
const isLeading = (handle) => scene().highlighted.includes(handle) && after([]).places.size > 0;

/** @param {Hit} hit */
export function lift(hit) {
  change({ picks: isLeading(hit.pieces[0]) ? [] : [hit], refusal: "" });
}

/**
 * @param {Cargo} cargo
 * @param {Hit} hit
 * @param {Spot2D} at
 */
export function drop(cargo, hit, at) {
  const target = state.picks.length === 0 ? { ...hit, pieces: [] } : hit;
  const picks = [...state.picks, target];
  const home = hit.place === cargo.hit.place;
  if (!home && after(picks).fits) {
    advance(picks, at);
  } else if (state.picks.length > 0 && lit().choices.length > 0 && !(home && hit.map) && (!hit.map || !lit().more)) {
    conclude(lit().choices, cargo.hit, at, !home);
  } else if (!home) {
    attempt(picks);
  }
}

/**
 * Shows something large, with what is known of it and all that can be done with it.
 * @param {Hit} hit
 * @param {Spot2D} at
 */
export async function inspect(hit, at) {
  if (hit.map && hit.pieces.length > 1) {
    change({ opened: hit });
  } else if (hit.place || hit.pieces.length > 0) {
    const going = after([...state.picks, hit], true);
    const about =
      state.past || scene().pieces[hit.pieces[0]]?.face.card ? "" : await consult("ABOUT", { picks: [hit] });
    choose((going.fits ? going : after([hit], true)).choices, { hit, at, about });
  }
}

/**
 * Opens a list of actions, each with its odds.
 * @param {Offer[]} choices
 * @param {{hit?: Hit, at?: Spot2D, about?: string, title?: string}} from
 */
export function choose(choices, { hit, at, about, title }) {
  const piece = scene().pieces[hit?.pieces[0] ?? ""];
  const lacking = hit ? withheldFrom(hit) : [];
  const offers = scene().offers;
  const odds = choices.length === 1 && choices[0].preview;
  let search = "";
  /** @param {Offer} choice */
  const entry = (choice) =>
    html`<div class="choice">
      <button
        class="${choice.convenience ? "" : "primary"} ${advised([choice])}"
        data-action=${choice.action}
        @click=${() => {
          closeDialog();
          take(choice);
        }}
      >
        ${choice.label}
      </button>
      ${choices.length <= LONG_LIST ? outlook(choice) : ""}
    </div>`;
  openDialog({
    title: title ?? (piece && !odds ? piece.name : nameOf(hit?.place) || piece?.name || ""),
    near: at,
    holds: () => scene().offers === offers,
    closed: () => lit().more || letGo(),
    body: () =>
      html`${piece && (!odds || piece.face.card) ? largeFace(piece.face, piece.name) : ""}
      ${about ? html`<p class="quiet about">${about}</p>` : ""}
      ${
        choices.length > LONG_LIST
          ? html`<input
              type="search"
              aria-label=${say("Search")}
              placeholder=${say("Search")}
              ?autofocus=${!state.touch}
              @input=${(/** @type {{target: HTMLInputElement}} */ event) => {
                search = event.target.value.toLowerCase();
                change();
              }}
            />`
          : ""
      }
      ${choices
        .filter((choice) => choice.label.toLowerCase().includes(search))
        .slice(0, 200)
        .map(entry)}
      ${lacking.map(withheld)}`,
  });
  change({ route: (odds && odds.route) || [] });
}

/**
 * Makes an action, after asking for the open arguments that were not pointed at.
 * @param {Offer} offer
 */
export async function take(offer) {
  const given = [...(offer.given ?? [])];
  const words = offer.action.split(" ");
  const values = new Map();
  for (const { sort, id, name } of offer.open ?? []) {
    const pointed = ["POINT", "SPACE", "PIECE", "CARD"].includes(sort) ? given.shift() : undefined;
    const value = pointed ?? (await askFor(offer.verb, sort, name));
    if (value === undefined) {
      return;
    }
    values.set(
      words.findIndex((word, index) => word === id && !values.has(index)),
      value,
    );
  }
  if (!state.busy) {
    change({ opened: offer.convenience ? state.opened : undefined });
    await act(words.map((word, index) => values.get(index) ?? word).join(" "));
  }
}

/**
 * @param {string} title
 * @param {string} sort
 * @param {string} name an open number with limits is named after them, as in `1..5`
 */
async function askFor(title, sort, name) {
  if (sort === "PIECES") {
    const pieces = Object.values(scene().pieces);
    return (
      await askMany(
        title,
        pieces.map(({ id, name, place }) => ({ id, name: `${nameOf(place)} · ${name}` })),
      )
    )?.join(",");
  }
  const [least, most] = name.includes("..") ? name.split("..").map(Number) : [-999_999_999, 999_999_999];
  return askText(sort === "NUMBER" ? { text: title, suggested: "", least, most } : { text: title, suggested: "" });
}

export async function listActions() {
  if (isLive()) {
    choose(await consult("ACTIONS"), { title: say("Legal actions") });
  }
}
