// Mouse and finger: taps, long presses, drags and hovering, on the map and on whatever in the page names a place.
import { html } from "../lit.js";
import * as hand from "./by-hand.js";
import * as rules from "./by-rules.js";
import { TOO_SMALL, allowPanning, approach, frame, isWhole, scale, toMap } from "./camera.js";
import { hasDialog } from "./dialogs.js";
import { faceImage, largeFace } from "./faces.js";
import { outlook, withheld } from "./odds.js";
import { centreOf, frameOf, hitAt, nameOf, outlines, placeAt, spotAt, spots } from "./outlines.js";
import { after, isLit, lit, withheldFrom } from "./picks.js";
import { change, isByHand, letGo, scene, state } from "./state.js";

const LONG_PRESS = 450;
/** How far a press may wander and still be a tap. */
const SLIP = 8;
/** How far from a lit thing a finger may land and still mean it. */
const FINGER = 22;

/** @type {{at: Spot2D, hit?: Hit, cargo?: Cargo, selects: boolean, timer: number} | undefined} */
let press;
/** Whether the press has done its work, so that the click which ends it must do none. */
let spent = false;

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/**
 * @param {EventTarget | null} target
 * @param {Spot2D} at
 * @returns {Hit | undefined}
 */
function hitOn(target, at) {
  if (!(target instanceof Element) || !state.present) {
    return undefined;
  }
  if (frame.contains(target)) {
    return hitAt(toMap(at), scale());
  }
  const named = target.closest("[data-place]");
  return named instanceof HTMLElement
    ? { place: named.dataset.place || undefined, pieces: named.dataset.pieces?.split(" ").filter(Boolean) ?? [] }
    : undefined;
}

/**
 * A finger is blunt: it means what is lit close by, and on something tiny it means to come closer.
 * @param {Hit} hit
 * @returns {Hit | undefined} nothing if it only came closer
 */
function byFinger(hit) {
  const point = { x: hit.x ?? 0, y: hit.y ?? 0 };
  const spot = spotAt(point, scale());
  const wanted = [
    ...[...lit().places.keys()].map((id) => outlines().get(id)?.frame),
    ...spots()
      .filter((each) => isByHand() || isLit(each))
      .map((each) => each.frame),
  ].filter((box) => box !== undefined);
  /** @param {Box} box */
  const away = (box) => Math.hypot(centreOf(box).x - point.x, centreOf(box).y - point.y) * scale();
  const under = spot?.frame ?? (isByHand() ? undefined : outlines().get(hit.place ?? "")?.frame);
  const nearest = wanted.filter((box) => away(box) <= FINGER).sort((one, other) => away(one) - away(other))[0];
  const meant = spot || isLit(hit) ? under : (nearest ?? under);
  const size = meant && Math.max(meant[2], meant[3], spot ? (outlines().get(spot.place)?.frame[2] ?? 0) : 0);
  if (meant && size && size * scale() < TOO_SMALL) {
    approach(centreOf(meant), size);
    return undefined;
  }
  return meant && meant !== under ? hitAt(centreOf(meant), scale()) : hit;
}

/**
 * @param {Hit} hit
 * @param {Spot2D} at
 * @param {{shiftKey: boolean, altKey: boolean}} keys
 */
export function tap(hit, at, keys) {
  change({ tip: undefined });
  if (isByHand()) {
    hand.tap(hit, at, keys);
  } else if (!state.busy) {
    rules.tap(hit, at);
  }
}

/**
 * @param {Hit} hit
 * @param {Spot2D} at
 */
export const openMenu = (hit, at) => (isByHand() ? hand.menu(hit, at) : rules.inspect(hit, at));

/**
 * A finger on the map pans it, unless it comes down on what is chosen already or there is nowhere to pan to.
 * @param {Hit} hit
 * @param {Spot2D} at
 * @returns {Cargo | undefined}
 */
function cargoOf(hit, at) {
  const chosen = hand.isSelected(hit) || state.picks.some((pick) => pick.place === hit.place);
  const spot = hit.map ? spotAt(toMap(at), scale()) : undefined;
  if (
    hit.map &&
    (!spot || (state.touch && !chosen && !(isWhole() && frameOf(spot, scale())[2] * scale() >= TOO_SMALL)))
  ) {
    return undefined;
  }
  if (isByHand()) {
    const cargo = hand.cargoOf(hit);
    const grip = spot && { x: (hit.x ?? 0) - centreOf(spot.frame).x, y: (hit.y ?? 0) - centreOf(spot.frame).y };
    return cargo && { ...cargo, grip };
  }
  const top = rules.liftable(hit);
  return top && { hit: top, face: scene().pieces[top.pieces[0]].face };
}

/**
 * Has a drag from the press that is under way carry something of the caller's.
 * @param {Cargo} cargo
 */
export function offerCargo(cargo) {
  if (press) {
    press.cargo = cargo;
  }
}

function endPress() {
  clearTimeout(press?.timer);
  press = undefined;
  allowPanning(true);
}

function abandon() {
  if (state.dragged) {
    letGo();
  }
  endPress();
}

/** @param {PointerEvent} event */
function down(event) {
  if (!event.isPrimary) {
    spent = true;
    return abandon();
  }
  spent = false;
  const at = pointOf(event);
  const hit = hitOn(event.target, at);
  change({ touch: event.pointerType !== "mouse", cursor: undefined, tip: undefined });
  if (event.button === 0 && !hasDialog()) {
    const longPress = () => {
      spent = true;
      endPress();
      if (hit) {
        openMenu(hit, at);
      }
    };
    const cargo = hit && !state.carrying && !state.sighting && !state.busy ? cargoOf(hit, at) : undefined;
    const selects = Boolean(hit?.map) && event.shiftKey && !cargo && isByHand();
    press = { at, hit, cargo, selects, timer: hit && state.touch ? setTimeout(longPress, LONG_PRESS) : 0 };
    allowPanning(!cargo && !selects);
  }
}

/**
 * Where the middle of what is carried would land.
 * @param {Spot2D} at
 */
function landing(at) {
  const hit = hitOn(document.elementFromPoint(at.x, at.y), at);
  const grip = state.carrying?.grip;
  if (!hit?.map) {
    return hit;
  }
  const point = { x: (hit.x ?? 0) - (grip?.x ?? 0), y: (hit.y ?? 0) - (grip?.y ?? 0) };
  return isByHand() ? { ...hit, ...point, place: placeAt(point) } : hit;
}

/** @param {PointerEvent} event */
function move(event) {
  const at = pointOf(event);
  if (!press) {
    return event.pointerType === "mouse" && !hasDialog() && event.buttons === 0
      ? hover(hitOn(event.target, at), at)
      : undefined;
  }
  if (!spent && Math.hypot(at.x - press.at.x, at.y - press.at.y) > SLIP) {
    spent = true;
    clearTimeout(press.timer);
    if (press.cargo) {
      change({ carrying: press.cargo, dragged: at });
      if (!isByHand()) {
        rules.lift(press.cargo.hit);
      }
    }
  }
  if (spent && press.selects) {
    const [from, to] = [toMap(press.at), toMap(at)];
    change({
      band: [Math.min(from.x, to.x), Math.min(from.y, to.y), Math.abs(from.x - to.x), Math.abs(from.y - to.y)],
    });
  } else if (state.dragged) {
    const over = landing(at);
    hover(over && isLit(over) ? over : undefined, at);
    change({ dragged: at, noted: over?.place && (isByHand() || isLit(over)) ? [over.place] : [] });
  }
}

/** @param {PointerEvent} event */
function up(event) {
  const { carrying, dragged } = state;
  const at = pointOf(event);
  endPress();
  if (state.band) {
    hand.enclose(state.band);
  } else if (carrying && dragged) {
    const hit = landing(at) ?? { pieces: [] };
    change({ carrying: undefined, dragged: undefined, noted: [], tip: undefined });
    if (isByHand()) {
      hand.drop(carrying, hit, event.altKey);
    } else {
      rules.drop(carrying, hit, at);
    }
  }
}

/** @param {MouseEvent} event */
function click(event) {
  const byKey = event.detail === 0;
  if (spent && !byKey) {
    event.stopPropagation();
    event.preventDefault();
    return;
  }
  const target = /** @type {Element} */ (event.target);
  const { left, top, width } = target.getBoundingClientRect();
  const at = byKey ? { x: left + width, y: top } : pointOf(event);
  const ownWork = target.closest("button:not([data-place])") || (target.closest("[data-opens]") && !state.carrying);
  const hit = ownWork ? undefined : hitOn(target, at);
  const meant = hit?.map && state.touch && !state.carrying && !state.sighting ? byFinger(hit) : hit;
  if (meant) {
    event.stopPropagation();
    tap(meant, at, event);
  }
}

/** @param {MouseEvent} event */
function contextMenu(event) {
  const hit = hitOn(event.target, pointOf(event));
  if (hit || spent) {
    event.preventDefault();
  }
  // A finger's long press has a timer of its own, as not every phone sends this event.
  if (hit && !state.touch && !state.cursor) {
    openMenu(hit, pointOf(event));
  }
}

/**
 * Shows what is pointed at, and what would come of choosing it.
 * @param {Hit | undefined} hit
 * @param {Spot2D} at
 */
export function hover(hit, at) {
  if (!hit?.place && !hit?.pieces.length) {
    return state.tip?.hit && change({ tip: undefined, route: [] });
  }
  const same = state.tip?.hit && state.tip.hit.place === hit.place && state.tip.hit.pieces[0] === hit.pieces[0];
  const choices = same
    ? (state.tip?.choices ?? [])
    : after([...state.picks, hit])
        .choices.filter((choice) => choice.preview)
        .slice(0, 4);
  frame.classList.toggle("pointing", Boolean(hit.map) && (isLit(hit) || hit.pieces.length > 0));
  change({ tip: { ...at, hit, choices }, route: choices[0]?.preview?.route ?? [] });
}

/** What floats at the pointer: the piece that is dragged, and the tip. */
export function floating() {
  const { carrying, dragged } = state;
  const size = carrying && Math.max(carrying.face.width, carrying.face.height) * (frame.isConnected ? scale() : 1);
  return html`${
    carrying && dragged && size
      ? html`<div class="dragged" .style=${`left:${dragged.x}px;top:${dragged.y}px`}>
          ${faceImage(carrying.face, Math.max(48, Math.min(160, size)))}
        </div>`
      : ""
  }${tip()}`;
}

function tip() {
  const { x = 0, y = 0, hit, choices = [], faces = [] } = state.tip ?? {};
  const pieces = (hit?.pieces ?? []).flatMap((handle) => scene().pieces[handle] ?? []).slice(0, hit?.map ? 12 : 1);
  const odds = choices.filter((choice) => choice.preview?.remarks.length);
  const shown = state.dragged ? [] : [...faces, ...pieces.map((piece) => piece.face)];
  const cell = outlines().get(hit?.place ?? "")?.sort === "CELL";
  // One counter on a grid is plain to see, and a tip would only hide its neighbours.
  if (odds.length === 0 && (shown.length === 0 || (cell && shown.length === 1 && !shown[0].card))) {
    return "";
  }
  const across = x > innerWidth / 2 ? `right:${innerWidth - x + 22}px` : `left:${x + 22}px`;
  const along = y > innerHeight / 2 ? `bottom:${innerHeight - y + 22}px` : `top:${y + 22}px`;
  return html`<div class="tip panel" role="tooltip" .style=${`${across};${along}`}>
    ${hit ? html`<b>${[hit.map && nameOf(hit.place), pieces.length === 1 && pieces[0].name].filter(Boolean).join(" · ")}</b>` : ""}
    <div class="row">
      ${shown.map((face) => (face.card && shown.length < 3 ? largeFace(face) : faceImage(face, 68)))}
    </div>
    ${odds.map((choice) => html`<div><b>${choice.verb}</b>${outlook(choice)}</div>`)}
    ${hit ? withheldFrom(hit).map(withheld) : ""}
  </div>`;
}

addEventListener("pointerdown", down, true);
addEventListener("pointermove", move);
addEventListener("pointerup", up);
addEventListener("pointercancel", abandon);
addEventListener("click", click, true);
addEventListener("contextmenu", contextMenu, true);
