// The rows under the map: a battle, the stack that is fanned out, whatever is wanted from a tray, and the hand.
import { html, repeat } from "../lit.js";
import { say } from "../words.js";
import { frame, toWindow } from "./camera.js";
import { faceImage, token } from "./faces.js";
import { icon } from "./icons.js";
import { rimOf } from "./map.js";
import { nameOf } from "./outlines.js";
import { isLit, lit, litAtFirst } from "./picks.js";
import { cited } from "./reading.js";
import { change, game, isByHand, isLive, scene, seatOf, small, state } from "./state.js";

/**
 * Something to point at. pointer.js finds it by its place and its handles.
 * @param {{place: string, handles: string[], face: Face, name: string, count: number}} thing
 * @param {number} cardSide
 * @param {boolean} among whether something beside it is lit
 */
function pieceButton({ place, handles, face, name, count }, cardSide, among = false) {
  const rim = rimOf(place, handles, false);
  // A card with several uses says what each costs once it is picked.
  const note = face.card ? "" : lit().handles.get(handles[0]);
  const dim = among && !rim && face.card && !litAtFirst().handles.has(handles[0]);
  return html`<button
    class="piece ${rim} ${dim ? "dim" : ""}"
    data-place=${place}
    data-pieces=${handles.join(" ")}
    aria-label=${[count > 1 ? `${count} × ${name}` : name, rim.startsWith("lit") && say("can be chosen"), note].filter(Boolean).join(", ")}
    aria-pressed=${rim === "picked"}
  >
    ${faceImage(face, face.card ? cardSide : small.matches ? 48 : 56)}
    ${count > 1 ? html`<span class="count">×${count}</span>` : ""}
    ${note ? html`<span class="note">${note}</span>` : ""}
  </button>`;
}

/** @param {Piece} piece */
const single = ({ place, handle, face, name }) => ({ place, handles: [handle], face, name, count: 1 });

/**
 * Cards grow with the window, and a hand shrinks while the play is on the map.
 * @param {boolean} aside
 */
function cardSide(aside) {
  const share = aside && !small.matches ? 0.1 : scene().stage ? 0.15 : 0.19;
  return Math.round(Math.max(72, Math.min(small.matches ? 140 : 200, innerHeight * share)));
}

/**
 * A place with all that lies in it, or with some `handles` of a stack there.
 * @param {string} id
 * @param {{handles?: string[], shuts?: boolean}} how
 */
export function tray(id, { handles, shuts } = {}) {
  const place = scene().places[id];
  const things = handles
    ? handles
        .flatMap((handle) => scene().pieces[handle] ?? [])
        .filter((piece) => piece.place === id)
        .map(single)
    : (place?.piles ?? []).map(({ pieces, back, count }) => {
        const top = scene().pieces[pieces[0]];
        return { place: id, handles: pieces, face: back ?? top.face, name: top?.name ?? say("Hidden"), count };
      });
  const cards = things.some(({ face }) => face.card);
  /** @param {{handles: string[]}} thing */
  const unwanted = (thing) => Number(!isLit({ pieces: thing.handles }, litAtFirst()));
  if (cards && (small.matches || scene().stage)) {
    things.sort((one, other) => unwanted(one) - unwanted(other));
  }
  const own = id === `${game().seat}.hand`;
  const name = own ? say("Your hand") : nameOf(id) || say("Hand");
  const idle = things.every(unwanted);
  const side = cardSide(own && !isByHand() && litAtFirst().more && idle);
  const placeLit = lit().places.has(id);
  return html`<section
    class="tray ${own ? "hand" : ""} ${placeLit || state.noted.includes(id) ? "lit" : ""}"
    data-place=${id}
    aria-label=${name}
  >
    <header ?hidden=${own && things.length > 0 && !placeLit && !state.carrying}>
      ${
        placeLit || (state.carrying && !handles)
          ? html`<button class="primary" data-place=${id}>${name}</button>`
          : html`<h3>${name}</h3>`
      }
      ${things.length === 0 ? html`<span class="quiet">${say("Empty")}</span>` : ""}
      ${shuts ? html`<button class="plain" aria-label=${say("Close")} @click=${() => change({ opened: undefined })}>${icon("close")}</button>` : ""}
    </header>
    <div class="row ${cards ? "cards" : ""}" ?hidden=${things.length === 0}>
      ${repeat(
        things,
        (thing) => `${thing.face.query} ${thing.handles.at(-1)}`,
        (thing) => pieceButton(thing, side, !idle),
      )}
    </div>
  </section>`;
}

function stage() {
  const { title, sides } = scene().stage ?? {};
  return sides
    ? html`<section class="stage" aria-label=${title}>
        <h3>${cited(title ?? "")}</h3>
        <div class="sides">
          ${sides.map(
            ({ seat, text, pieces }) =>
              html`<div .style=${`--seat:${seatOf(seat)?.colour}`}>
                <p>${token(seat)} ${text}</p>
                <div class="row">${pieces.map((piece) => pieceButton(single(piece), 62))}</div>
              </div>`,
          )}
        </div>
      </section>`
    : "";
}

/** The id of the viewer's own hand, if this game deals any. */
export function ownHand() {
  const id = `${game().seat}.hand`;
  return scene().places[id] || (game().seat && game().cards) ? id : undefined;
}

/** The trays, boxes and piles that hold something lit or are lit themselves. */
function wanted() {
  const staged = new Set(scene().stage?.sides.flatMap((side) => side.pieces.map((piece) => piece.handle)));
  const places = [litAtFirst(), lit()].flatMap((options) => [
    ...[...options.handles.keys()]
      .filter((handle) => !staged.has(handle))
      .map((handle) => scene().pieces[handle].place),
    ...[...options.places.keys()].filter((id) => scene().trays.includes(id)),
  ]);
  return [...new Set(places)].filter((id) => !["SPACE", "MAP"].includes(scene().places[id]?.role ?? ""));
}

export function showsHand() {
  const id = ownHand() ?? "";
  const holds = Boolean(scene().places[id]?.count);
  const usual = small.matches ? wanted().includes(id) || (isByHand() && holds) : holds || (isByHand() && isLive());
  return Boolean(id) && (state.handShown ?? usual);
}

/** The stack or place that is looked into floats over the map, clear of itself, so that the map keeps still. */
export function opened() {
  const { place, pieces = [], map, x = 0, y = 0 } = state.opened ?? {};
  const { top, height } = frame.getBoundingClientRect();
  const low = map && toWindow({ x, y }).y > top + height * 0.6;
  return place && place !== ownHand()
    ? html`<div id="opened" class=${low ? "high" : ""}>
        ${tray(place, { handles: pieces.length > 0 ? pieces : undefined, shuts: true })}
      </div>`
    : "";
}

export function dock() {
  const hand = ownHand();
  const mapless = game().maps.length === 0;
  const others = mapless ? [] : wanted().filter((id) => id !== hand);
  return html`<div id="dock">
    ${stage()}${others.map((id) => tray(id))} ${hand && (mapless || showsHand()) ? tray(hand) : ""}
  </div>`;
}
