// The keyboard's way to all that a pointer can do.
import { hasKey, run } from "./by-hand.js";
import { listActions } from "./by-rules.js";
import { frame, inView, keepInView, scale, showWhole, toWindow, zoom } from "./camera.js";
import { hasDialog } from "./dialogs.js";
import { actByHand, askHint, markSeen, replay } from "./host.js";
import { undo } from "./menu.js";
import { centreOf, hitAt, nameOf, outlines, spots } from "./outlines.js";
import { isLit, lit } from "./picks.js";
import { hover, openMenu, tap } from "./pointer.js";
import { offersHint } from "./question.js";
import { openRulebook } from "./reading.js";
import { change, game, isByHand, isLive, letGo, scene, state } from "./state.js";

const NUDGE = 16;
const ARROWS = new Map([
  ["left", [-1, 0]],
  ["right", [1, 0]],
  ["up", [0, -1]],
  ["down", [0, 1]],
]);

/**
 * A key as modules spell it.
 * @param {KeyboardEvent} event
 */
function spelt({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const named = key.replace("Arrow", "").replace("Page", "page-").toLowerCase();
  const name = key === " " ? "space" : /^(.|F\d+)$/.test(key) ? key.toUpperCase() : named;
  const sign = key.length === 1 && key.toUpperCase() === key.toLowerCase();
  return [(ctrlKey || metaKey) && "ctrl", shiftKey && !sign && "shift", altKey && "alt", name]
    .filter(Boolean)
    .join(" ");
}

/**
 * What the arrows go between: what is lit or can be picked up, or else `every` place.
 * @param {boolean} every
 * @returns {Spot2D[]}
 */
function targets(every) {
  const piles = Object.values(scene().maps[state.mapId].piles).map(centreOf);
  const stacks = spots().filter((spot) => spot.count > 1 || spot.pieces.length === 1);
  const wanted = isByHand()
    ? [...stacks.map((spot) => centreOf(spot.frame)), ...piles]
    : [
        ...stacks.filter((spot) => isLit(spot)).map((spot) => centreOf(spot.frame)),
        ...[...lit().places.keys()].flatMap((id) => outlines().get(id) ?? []),
      ];
  return every || wanted.length === 0 || state.carrying ? [...outlines().values(), ...wanted] : wanted;
}

/** @param {Spot2D} point */
function moveTo({ x, y }) {
  const hit = hitAt({ x, y }, scale());
  keepInView({ x, y });
  hover(hit, toWindow({ x, y }));
  const names = [
    nameOf(hit.place),
    lit().places.get(hit.place ?? ""),
    ...hit.pieces.map((handle) => scene().pieces[handle].name),
  ];
  change({ cursor: { x, y }, spoken: names.filter(Boolean).join(", ") });
}

/**
 * @param {number[]} direction
 * @param {KeyboardEvent} event
 */
function step([across, down], { shiftKey, altKey }) {
  const from = state.cursor ?? centreOf(inView());
  if (altKey) {
    return moveTo({ x: from.x + (across * NUDGE) / scale(), y: from.y + (down * NUDGE) / scale() });
  }
  /** @param {Spot2D} to */
  const cost = ({ x, y }) => {
    const ahead = (x - from.x) * across + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down - (y - from.y) * across);
    return !state.cursor ? Math.hypot(ahead, aside) : ahead > 0.5 ? ahead + 2 * aside : Infinity;
  };
  moveTo(
    targets(shiftKey).reduce((best, to) => (cost(to) < (best === from ? Infinity : cost(best)) ? to : best), from),
  );
}

/**
 * @param {string} key
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function onMap(key, event) {
  const direction = ARROWS.get(key.replace(/^(shift|alt) /, ""));
  const { cursor } = state;
  if (direction) {
    return () => step(direction, event);
  } else if (cursor && ["enter", "space", "shift enter", "alt enter"].includes(key)) {
    return () => tap(hitAt(cursor, scale()), toWindow(cursor), event);
  } else if (cursor && ["contextmenu", "shift F10"].includes(key)) {
    return () => openMenu(hitAt(cursor, scale()), toWindow(cursor));
  }
  return undefined;
}

function escape() {
  if (state.picks.length === 0 && !state.carrying && !state.opened && !state.past && scene().results.length > 0) {
    markSeen();
  }
  letGo();
  change({ opened: undefined, tip: undefined, refusal: "", past: undefined });
}

/**
 * A selected piece gets the keys of its menu before the page does, but leaves the browser its own.
 * @param {string} key
 * @returns {(() => unknown) | undefined}
 */
function anywhere(key) {
  const { selected, past } = state;
  const dice = isLive() && scene().table ? game().dice.find((each) => each.key === key) : undefined;
  /** @type {Record<string, (() => unknown) | false>} */
  const own = {
    escape,
    "ctrl Z": isLive() && undo,
    "ctrl K": !isByHand() && listActions,
    "ctrl I": offersHint() && askHint,
    F1: game().rulebook && (() => openRulebook()),
    left: Boolean(past) && (() => replay((past?.step ?? 0) - 1)),
    right: Boolean(past) && (() => replay((past?.step ?? 0) + 1)),
  };
  /** @type {Record<string, () => unknown>} */
  const view = { "+": () => zoom(1), "=": () => zoom(1), "-": () => zoom(-1), 0: showWhole };
  const browsers = /(^| )(tab|enter|space|shift|control|alt|meta|contextmenu|F5|F1[0-2])$/.test(key);
  return (
    own[key] ||
    (isLive() && hasKey(scene().table?.buttons ?? [], key) && (() => run(undefined, { text: key }))) ||
    (dice && (() => actByHand(`roll ${dice.id}`))) ||
    (selected && !browsers ? () => run(selected, { text: key }) : frame.isConnected ? view[key] : undefined)
  );
}

addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (state.present && !hasDialog() && !target.matches("input, textarea, select")) {
    const key = spelt(event);
    const command = (target === frame && !state.past ? onMap(key, event) : undefined) ?? anywhere(key);
    if (command) {
      event.preventDefault();
      change({ touch: false });
      command();
    }
  }
});

frame.addEventListener("blur", () => hasDialog() || change({ cursor: undefined, tip: undefined }));
