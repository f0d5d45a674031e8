// The log, which folds under its headings, and its lines wherever else they show.
import { guard, html } from "../lit.js";
import { say } from "../words.js";
import { bringIntoView } from "./camera.js";
import { openDialog } from "./dialogs.js";
import { faceImage, largeFace, token } from "./faces.js";
import { partsOf } from "./odds.js";
import { cited, openCharts } from "./reading.js";
import { change, game, seatOf, small, state } from "./state.js";

/** What has just happened may lie under the heading before the last. */
const OPEN_AT_FIRST = 2;
const ROWS_AT_ONCE = 150;
/** The pips of each face of a die, among nine places. */
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

/** @type {Map<Line, boolean>} what the reader has opened and shut */
let chosen = new Map();
let mostRows = ROWS_AT_ONCE;

/**
 * @param {string} text
 * @param {{pips: boolean, missed?: boolean}} how
 */
export function die(text, { pips, missed }) {
  const dots = pips && PIPS[Number(text) - 1];
  const path =
    dots &&
    [...dots].map((place) => `M${6 + 6 * (Number(place) % 3)} ${6 + 6 * Math.floor(Number(place) / 3)}v0`).join("");
  return html`<span
    class="die ${missed ? "missed" : ""}"
    role="img"
    aria-label=${missed ? say("{0}, a miss", text) : text}
    >${path ? html`<svg viewBox="0 0 24 24"><path d=${path} /></svg>` : text}</span
  >`;
}

/**
 * @param {Line} line
 * @param {boolean} open whether the parts of its number show
 * @param {number} side of the pieces that it shows
 */
export function lineOf({ text, shown, detail }, open, side) {
  const { cell, dice = [] } = detail;
  return html`${detail.heading ? token(detail.seat) : ""} ${cited(text)}
  ${cell ? html`<button class="rule" @click=${() => openCharts(cell)}>${say("Chart")}</button>` : ""}
  ${dice.map(({ seat, sides, faces, hits }) => html`<span class="dice">${token(seat)}${faces.map((face, index) => die(String(face), { pips: sides === 6, missed: hits?.[index] === false }))}</span>`)}
  ${open ? partsOf(detail.parts) : ""}
  ${shown.length > 0 ? html`<span class="row">${shown.map(({ face, name }) => faceImage(face, face.card ? 2.4 * side : side, name))}</span>` : ""}`;
}

/** @typedef {{line: Line, seats: (string | undefined)[], folds: boolean, open: boolean}} Row */

/**
 * @param {Line[]} lines
 * @returns {Row[]} those that show
 */
function rowsOf(lines) {
  const outermost = lines.flatMap(({ detail }, index) => (detail.heading && detail.depth === 0 ? [index] : []));
  const recent = outermost.at(-OPEN_AT_FIRST) ?? 0;
  const rows = [];
  /** @type {Row["seats"]} */
  let seats = [];
  let shutAt = Infinity;
  for (const [index, line] of lines.entries()) {
    const { depth, heading, seat, parts, dice } = line.detail;
    if (depth <= shutAt) {
      const heads = heading && lines[index + 1]?.detail.depth > depth;
      const folds = heads || Boolean(parts && !dice);
      const open = chosen.get(line) ?? (heads ? depth > 0 || index >= recent : !folds);
      seats = seats.slice(0, depth);
      rows.push({ line, seats, folds, open });
      shutAt = heads && !open ? depth : Infinity;
      seats = heads ? [...seats, seat] : seats;
    }
  }
  return rows;
}

/** @param {Row} row */
function use({ line, folds, open }) {
  if (folds) {
    chosen = new Map(chosen).set(line, !open);
    change();
  } else if (line.cards.length > 0) {
    showCards(line);
  } else if (line.spaces.length > 0 && game().maps.length > 0) {
    change({ noted: line.spaces, panel: small.matches ? "" : state.panel });
    bringIntoView(line.spaces, true);
  }
}

/** @param {Line} line */
const showCards = (line) => openDialog({ title: line.text, body: () => line.cards.map((face) => largeFace(face)) });

/** @param {Row} row */
function rowOf(row) {
  const { line, seats, folds, open } = row;
  /** @param {Event} event */
  const press = (event) => /** @type {Element} */ (event.target).closest("button") || use(row);
  /** @param {PointerEvent} event */
  const enter = ({ clientX: x, clientY: y, pointerType }) =>
    pointerType === "mouse" && change({ noted: line.spaces, tip: { x, y, faces: line.cards } });
  const useful = folds || line.cards.length + line.spaces.length > 0;
  return html`<li
    class="${line.detail.heading ? "heading" : ""} ${folds ? (open ? "open" : "shut") : ""} ${useful ? "useful" : ""}"
    tabindex=${useful ? 0 : -1}
    @click=${press}
    @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && press(event)}
    @pointerenter=${enter}
    @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && change({ noted: [], tip: undefined })}
  >
    ${seats.map((seat) => html`<i .style=${`--seat:${seatOf(seat)?.colour ?? "var(--line)"}`}></i>`)}
    <div>
      ${lineOf(line, open, 30)}
      ${folds && line.cards.length > 0 ? html`<button class="rule" @click=${() => showCards(line)}>${say("Card")}</button>` : ""}
    </div>
  </li>`;
}

export function log() {
  const count = state.past?.lines ?? state.log.length;
  return guard([state.log, count, chosen, mostRows], () => {
    const rows = rowsOf(state.log.slice(0, count));
    const earlier = () => {
      mostRows += ROWS_AT_ONCE;
      change();
    };
    return html`<div class="from-the-end" id="log">
      <div>
        ${rows.length > mostRows ? html`<button class="earlier" @click=${earlier}>${say("Earlier lines")}</button>` : ""}
        ${rows.length === 0 ? html`<p class="empty">${say("What happens in the game is written here.")}</p>` : ""}
        <ol>
          ${rows.slice(-mostRows).map(rowOf)}
        </ol>
      </div>
    </div>`;
  });
}
