// Turns pointing into actions of the free table. The server makes the menus, and says where a drop lands.
import { html } from "../lit.js";
import { say } from "../words.js";
import { inspect } from "./by-rules.js";
import { askText, closeDialog, openDialog } from "./dialogs.js";
import { largeFace } from "./faces.js";
import { actByHand, consult, send } from "./host.js";
import { centreOf, holds, nameOf, spots } from "./outlines.js";
import { writtenPoint } from "./picks.js";
import { change, isLive, letGo, scene, small, state } from "./state.js";

/** @param {Hit} hit */
export const isPile = (hit) => ["DECK", "DISCARDS"].includes(scene().places[hit.place ?? ""]?.role ?? "");

/**
 * Pointing takes a whole stack on a map, but only one of a pile in a tray.
 * @param {Hit} hit
 */
const taken = (hit) => (hit.map ? hit : { ...hit, pieces: hit.pieces.slice(0, 1) });

/** @param {Hit} hit */
const isPressable = (hit) => hit.pieces.some((handle) => scene().pieces[handle]?.pressable);

/** @param {Hit} hit */
export const isSelected = (hit) =>
  hit.pieces.length > 0 && taken(hit).pieces.every((handle) => state.selected?.pieces.includes(handle));

/**
 * @param {Hit} hit
 * @param {Spot2D} at
 * @param {{shiftKey: boolean, altKey: boolean}} keys
 */
export async function tap(hit, at, keys) {
  const { selected, carrying, sighting } = state;
  const stack = hit.map && hit.pieces.length > 1 ? hit : undefined;
  if (carrying) {
    drop(carrying, hit, keys.altKey);
  } else if (sighting) {
    letGo();
    if (hit.map === sighting.map) {
      actByHand(`sight ${writtenPoint(sighting)} ${writtenPoint(hit)} ${hit.map}`);
    }
  } else if (!isLive()) {
    inspect(hit, at);
  } else if (hit.map && !keys.shiftKey && isPressable(hit) && (await run(hit, {}, "PRESS"))) {
    letGo();
  } else if (isPile(hit) && (hit.map || hit.pieces.length === 0)) {
    menu(hit, at);
  } else if (hit.pieces.length === 0) {
    change({ selected: undefined, opened: undefined });
  } else if (keys.shiftKey && selected) {
    const others = selected.pieces.filter((handle) => !taken(hit).pieces.includes(handle));
    const pieces = isSelected(hit) ? others : [...others, ...taken(hit).pieces];
    change({ selected: pieces.length > 0 ? { ...selected, pieces } : undefined });
  } else if (isSelected(hit) && selected?.pieces.length === taken(hit).pieces.length) {
    menu(hit, at);
  } else {
    change({ selected: taken(hit), opened: hit.map ? stack : state.opened, refusal: "" });
  }
}

/**
 * What is pointed at, with whatever was selected with it. The pieces under the pointer come first, and so land there.
 * @param {Hit} hit
 */
function grasp(hit) {
  const wholeFan = !hit.map && state.selected?.map;
  const others = isSelected(hit) && !wholeFan ? (state.selected?.pieces ?? []) : [];
  return { ...hit, pieces: [...new Set([...taken(hit).pieces, ...others])] };
}

/**
 * @param {Hit} hit
 * @returns {Cargo | undefined}
 */
export function cargoOf(hit) {
  const moving = grasp(hit);
  const top = moving.pieces.map((handle) => scene().pieces[handle]).find((piece) => piece && !piece.fixed);
  const face = top?.face ?? (isPile(hit) ? scene().places[hit.place ?? ""]?.piles[0]?.back : undefined);
  return face && isLive() ? { hit: moving, face } : undefined;
}

/**
 * Selects the stacks whose middles are in an area of the map.
 * @param {Box} area
 */
export function enclose(area) {
  const inside = spots().filter((spot) => holds(area, centreOf(spot.frame)) && !isPile(spot));
  const pieces = [...new Set(inside.flatMap((spot) => spot.pieces))].filter((handle) => !scene().pieces[handle].fixed);
  change({ band: undefined, selected: pieces.length > 0 ? { pieces, map: state.mapId } : undefined });
}

/**
 * Picks something up, to be put down by the next tap.
 * @param {Cargo | undefined} cargo
 */
export function carry(cargo) {
  change({ carrying: cargo, opened: undefined, refusal: "" });
  document.getElementById("map")?.focus({ preventScroll: true });
}

/**
 * @param {Cargo} cargo
 * @param {Hit} hit
 * @param {boolean} precise
 */
export async function drop({ hit: from, fresh }, hit, precise) {
  letGo();
  if (hit.map || (hit.place && hit.place !== from.place)) {
    change({ selected: from.pieces.length > 0 ? from : undefined, opened: from.map ? undefined : state.opened });
    await follow(await consult("DROP", { picks: [from, hit], fresh, precise }), from);
  }
}

/**
 * @param {Outcome} outcome
 * @param {Hit} hit
 */
async function follow({ actions, browse, carry: carried }, hit) {
  for (const action of actions) {
    await send({ op: "do", action });
  }
  if (browse) {
    change({ opened: { place: browse, pieces: [] } });
  } else if (carried) {
    carry(cargoOf(hit));
  }
}

/**
 * Runs an entry of the menu of what is pointed at, or else one of the table's buttons. Says whether there was one.
 * @param {Hit | undefined} hit
 * @param {{path?: string[], text?: string}} which its path, or its key
 */
export async function run(hit, which, kind = "RUN") {
  /** @type {string[]} */
  const answers = [];
  for (;;) {
    const outcome = /** @type {Outcome} */ (await consult(kind, { picks: hit ? [hit] : [], answers, ...which }));
    if (!outcome.question) {
      await follow(outcome, hit ?? { pieces: [] });
      return outcome.found;
    }
    const answer = await askText(outcome.question);
    if (answer === undefined) {
      return true;
    }
    answers.push(answer);
  }
}

/**
 * Opens some of the table's buttons.
 * @param {string} title
 * @param {string | undefined} within the name of their submenu
 * @param {Spot2D} at
 */
export function buttonMenu(title, within, at) {
  const all = scene().table?.buttons ?? [];
  const entries = all.find(({ name }) => name === within)?.more ?? all;
  openDialog({
    title,
    near: at,
    body: () => html`<div class="menu">${entriesOf(entries, undefined, within ? [within] : [])}</div>`,
  });
}

/**
 * @param {Entry[]} entries
 * @param {string} key
 * @returns {boolean}
 */
export const hasKey = (entries, key) => entries.some((entry) => entry.key === key || hasKey(entry.more, key));

/**
 * @param {Hit} pointed
 * @param {Spot2D} at
 */
export async function menu(pointed, at) {
  const hit = grasp(pointed);
  const entries = /** @type {Entry[]} */ (isLive() ? await consult("MENU", { picks: [hit] }) : []);
  if (!entries.some((entry) => entry.name)) {
    return inspect(pointed, at);
  }
  const piece = scene().pieces[hit.pieces[0]];
  change({ selected: hit.pieces.length > 0 ? hit : undefined });
  const sight = () => {
    closeDialog();
    change({ sighting: hit, selected: undefined, noted: hit.place ? [hit.place] : [] });
  };
  openDialog({
    title:
      hit.pieces.length > 1 ? say("{0} pieces", hit.pieces.length) : piece?.name || nameOf(hit.place) || say("Table"),
    near: at,
    body: () =>
      html`${piece && state.touch && (piece.face.card || !small.matches) ? largeFace(piece.face, piece.name) : ""}
        <div class="menu">
          ${entriesOf(entries, hit, [])}${hit.map && !scene().maps[hit.map].piles[hit.place ?? ""] ? html`<button @click=${sight}>${say("Line of sight from here")}</button>` : ""}
        </div>`,
  });
}

/**
 * @param {Entry[]} entries
 * @param {Hit | undefined} hit
 * @param {string[]} above
 * @returns {unknown}
 */
function entriesOf(entries, hit, above) {
  return entries
    .filter((entry) => entry.listed)
    .map(({ name, text, key, more, tip, enabled }) => {
      const path = [...above, name];
      if (more.length > 0) {
        return html`<details>
          <summary>${text}</summary>
          ${entriesOf(more, hit, path)}
        </details>`;
      }
      return name
        ? html`<button
            data-entry=${name}
            title=${tip}
            aria-disabled=${!enabled}
            @click=${() => {
              closeDialog();
              run(hit, { path });
            }}
          >
            ${text}<kbd>${key}</kbd>
          </button>`
        : html`<hr />`;
    });
}
