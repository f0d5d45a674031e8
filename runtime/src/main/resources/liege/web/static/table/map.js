// Draws what lies on the map, and what is lit there. The tiles beneath show the rest.
import { guard, render, repeat, svg } from "../lit.js";
import { say } from "../words.js";
import { bringIntoView, drawing, frame, inView, keepInView, scale, showMap } from "./camera.js";
import { faceAddress, tokenAddress } from "./faces.js";
import { centreOf, frameOf, holds, nameOf, outlines } from "./outlines.js";
import { lit } from "./picks.js";
import { advice, change, game, isByHand, isLive, scene, seatName, seatOf, state } from "./state.js";

/** With more spots than this, only those near the view are drawn. */
const CROWD = 250;
/** In a crowd, a counter under so many pixels is a square of its colour. Under twice as many, any stack is only its top. */
const SPECK = 14;

/** @type {{scene?: Scene, picks?: Hit[]}} what the view last followed */
let followed = {};

export function paintMap() {
  if (!frame.isConnected) {
    return;
  }
  const known = outlines().size > 0;
  if (showMap()) {
    followed = {};
  } else if (!followed.scene && known && sessionStorage.getItem("liege.opened") === location.pathname) {
    followed = { scene: scene(), picks: state.picks };
  }
  followPing();
  if (known) {
    follow();
    followAdvice();
  }
  const around = scene().maps[state.mapId].order.length > CROWD ? drawnArea() : undefined;
  const { picks, selected, carrying, byHand, overlays } = state;
  const depends = [scene(), state.mapId, known, scale(), around, picks, selected, carrying, byHand, overlays, advice()];
  render(
    svg`${guard(depends, ground)}${guard(depends, () => pieces(around))}${guard(depends, signs)}${sights()}${pointers()}`,
    /** @type {HTMLElement} */ (/** @type {Element} */ (drawing)),
  );
  frame.setAttribute("aria-label", game().maps.find((map) => map.id === state.mapId)?.name ?? "");
}

/** @type {Box | undefined} */
let drawn;

/** What shows and a margin round it. It stays the same until the view comes near its edge. */
function drawnArea() {
  const [x, y, width, height] = inView(0.1);
  if (!drawn || drawn[2] > 3 * width || !holds(drawn, { x, y }) || !holds(drawn, { x: x + width, y: y + height })) {
    drawn = inView(0.6);
  }
  return drawn;
}

/** @type {number | undefined} */
let newestPing;

/** Somebody else who points wants it to be seen. */
function followPing() {
  const pings = Object.entries(scene().maps).flatMap(([mapId, { pointers }]) =>
    pointers.map((ping) => ({ ...ping, mapId })),
  );
  const newest = pings.sort((one, other) => one.number - other.number).at(-1);
  const fresh = newest && newestPing !== undefined && newest.number > newestPing && newest.seat !== game().seat;
  if (fresh && newest.mapId !== state.mapId && !state.carrying) {
    return change({ mapId: newest.mapId });
  }
  newestPing = newest?.number ?? 0;
  if (fresh && !state.carrying) {
    keepInView({ x: newest.points[0][0], y: newest.points[0][1] });
  }
}

/** @type {Advice | undefined} */
let followedAdvice;

function followAdvice() {
  const places = advice() === followedAdvice ? [] : (advice()?.places ?? []);
  const map = game().maps.find(({ id }) => outlines(id).has(places[0]));
  if (map && map.id !== state.mapId) {
    return change({ mapId: map.id });
  }
  if (advice() !== followedAdvice) {
    document.querySelector(".piece.advised")?.scrollIntoView({ block: "nearest", inline: "center" });
  }
  followedAdvice = advice();
  if (map) {
    bringIntoView(places, true);
  }
}

/** Moves the view to where the play is, when that has changed. On the free table, people move it themselves. */
function follow() {
  const before = followed;
  followed = { scene: scene(), picks: state.picks };
  sessionStorage.setItem("liege.opened", location.pathname);
  const same = before.scene?.offers === scene().offers && before.scene.lastMove === scene().lastMove;
  if ((isByHand() && isLive()) || state.dragged || (same && (before.picks === state.picks || !state.picks.length))) {
    return;
  }
  const wanted = [...lit().places.keys(), ...[...lit().handles.keys()].map((handle) => scene().pieces[handle].place)];
  /** @param {string} mapId */
  const lies = (mapId) => wanted.some((place) => outlines(mapId).has(place));
  const elsewhere = !lies(state.mapId) && game().maps.find((map) => lies(map.id));
  if (elsewhere) {
    change({ mapId: elsewhere.id });
  } else if (scene().focus.length > 0) {
    bringIntoView(scene().focus, true);
  } else {
    bringIntoView(lies(state.mapId) ? wanted : scene().lastMove, !lies(state.mapId));
  }
}

/**
 * @param {string} id
 * @param {string} style
 * @param {string} [colour]
 */
function outline(id, style, colour) {
  const place = outlines().get(id);
  return place
    ? svg`<path class="${style} ${place.sort.toLowerCase()}" data-place=${id} d=${place.path} color=${colour ?? "inherit"} transform="translate(${place.x} ${place.y})" />`
    : "";
}

/**
 * A cell or an area is marked itself; a point gets a disc that shows round its counters.
 * @param {string} id
 * @param {string} style
 * @param {number} reach of the disc, in widths of the space
 * @param {string} [colour]
 */
function wash(id, style, reach, colour) {
  const place = outlines().get(id);
  return place?.sort === "POINT"
    ? svg`<circle class=${style} cx=${place.x} cy=${place.y} r=${place.frame[2] * reach} color=${colour ?? "inherit"} />`
    : outline(id, style, colour);
}

/**
 * @param {Box} box
 * @param {string} style
 * @param {number} radius
 */
const rectangle = ([x, y, width, height], style, radius) =>
  svg`<rect class=${style} x=${x} y=${y} width=${width} height=${height} rx=${radius} />`;

/**
 * Words on a pill, about a point.
 * @param {string} text
 * @param {Spot2D} at
 * @param {number} size of its letters
 * @param {string} style
 */
function pill(text, { x, y }, size, style = "") {
  const words = text.length > 30 ? `${text.slice(0, 29)}…` : text;
  const width = size * (0.58 * words.length + 0.9);
  return svg`<g class="pill ${style}">${rectangle([x - width / 2, y - size * 0.72, width, size * 1.44], "", size * 0.72)}
    <text x=${x} y=${y} font-size=${size}>${words}</text></g>`;
}

/**
 * An empty cell gets a dot, and a point a ring that leaves its colour to be seen.
 * @param {string} id
 */
function litPlace(id) {
  const place = outlines().get(id);
  const dotted = place?.sort === "CELL" && !scene().places[id]?.count && !lit().places.get(id);
  return svg`${place?.sort === "POINT" ? wash(id, "under", 0.68) : ""}${wash(id, "lit", 0.68)}
    ${dotted ? svg`<circle class="dot" cx=${place.x} cy=${place.y} r=${place.frame[2] * 0.14} />` : ""}`;
}

/** Pings and lines of sight, in their seats' colours. */
function sights() {
  const pixel = 1 / scale();
  return repeat(
    scene().maps[state.mapId].pointers,
    ({ number }) => number,
    ({ seat, points, range }) => {
      const [x, y] = points[points.length - 1];
      const line = points.length > 1;
      return svg`<g color=${seatOf(seat)?.colour ?? "inherit"}>
      ${["noted", "sight"].map((style) => svg`<polyline class=${style} points=${points.join(" ")} /><circle class="${style} ${line ? "" : "ping"}" cx=${x} cy=${y} r=${(line ? 5 : 18) * pixel} />`)}
      ${pill(line ? `${seatName(seat)}: ${say("Range {0}", range)}` : seatName(seat), { x, y: y - 32 * pixel }, 13 * pixel)}</g>`;
    },
  );
}

function ground() {
  const { maps, places, overlays, lastMove, stage } = scene();
  const { signs, piles, trails, shades } = maps[state.mapId];
  return svg`
    ${Object.keys(places)
      .filter((id) => places[id]?.screened)
      .map((id) => outline(id, "screen"))}
    ${signs.map(({ holds, seat }) => (holds ? wash(holds, "held", 0.68, seatOf(seat)?.colour) : ""))}
    ${overlays.filter(({ overlay }) => state.overlays.has(overlay)).map(({ spaces, seat }) => spaces.map((id) => wash(id, seat ? "tint" : "warning", 0.85, seatOf(seat)?.colour)))}
    ${Object.entries(piles).map(
      ([
        id,
        box,
      ]) => svg`<g class="pile" data-place=${id}>${rectangle(box, lit().places.has(id) ? "lit" : "", box[2] / 14)}
      <text x=${centreOf(box).x} y=${centreOf(box).y} font-size=${box[2] / Math.max(7, 0.62 * nameOf(id).length)}>${nameOf(id)}</text></g>`,
    )}
    ${shades.map(({ path, colour }) => svg`<path d=${path} fill=${colour} />`)}
    ${lastMove.map((id) => wash(id, "last", 0.8))}
    ${stage ? wash(stage.space, "contest", 1) : ""}
    ${trails.map((points) => svg`<polyline class="trail" points=${points.join(" ")} />`)}
    ${[...lit().places.keys()].map(litPlace)}`;
}

/**
 * The rim of some pieces in a place.
 * @param {string} place
 * @param {string[]} handles
 * @param {boolean} placeSpeaks whether lighting or picking their place means them
 */
export function rimOf(place, handles, placeSpeaks) {
  /** @param {Hit | undefined} hit */
  const names = (hit) =>
    hit?.pieces.some((handle) => handles.includes(handle)) ||
    (placeSpeaks && hit?.place === place && !hit.pieces.length);
  if (state.picks.some(names) || names(state.selected)) {
    return "picked";
  }
  if (handles.some((handle) => advice()?.handles.includes(handle))) {
    return "lit advised";
  }
  if (handles.some((handle) => lit().handles.has(handle)) || (placeSpeaks && lit().places.has(place))) {
    return "lit";
  }
  return handles.some((handle) => scene().highlighted.includes(handle)) ? "force" : "";
}

/** @param {Box | undefined} around */
function pieces(around) {
  const map = scene().maps[state.mapId];
  const keys = map.order.filter((key) => {
    const box = map.spots[key].frame;
    const reach = Math.max(box[2], box[3]);
    return (
      !around ||
      holds([around[0] - reach, around[1] - reach, around[2] + 2 * reach, around[3] + 2 * reach], centreOf(box))
    );
  });
  /** @type {Map<string | undefined, string[]>} */
  const specks = new Map();
  const tops = new Set(
    keys
      .map((key) => map.spots[key])
      .filter((spot) => spot.count > 1)
      .map((spot) => `${spot.place} ${spot.owner}`),
  );
  const pictured = keys.filter((key) => {
    const {
      frame: [x, y, width, height],
      owner,
      pieces: handles,
      place,
      count,
      widest,
    } = map.spots[key];
    const size = Math.max(width, height) * scale();
    const covered = count === 1 && handles.length > 1 && tops.has(`${place} ${owner}`);
    if (covered && size < 2 * SPECK) {
      return false;
    } else if (keys.length <= CROWD || size >= SPECK || widest * scale() >= SPECK / 2 || rimOf(place, handles, false)) {
      return true;
    }
    specks
      .set(owner, specks.get(owner) ?? [])
      .get(owner)
      ?.push(`M${x} ${y}h${width}v${height}h${-width}z`);
    return false;
  });
  return svg`${[...specks].map(([owner, squares]) => svg`<path class="specks" d=${squares.join("")} fill=${seatOf(owner)?.colour ?? "#7a6f5d"} />`)}
    ${repeat(
      pictured,
      (key) => key,
      (key) => counter(key, map.spots[key]),
    )}`;
}

/**
 * @param {string} key
 * @param {Spot} spot
 */
function counter(key, spot) {
  const { face, count, label, pieces: handles } = spot;
  const box = frameOf(spot, scale());
  const [, , width, height] = box;
  const { x, y } = centreOf(box);
  const size = width / face.width;
  const [left, top, wide, high] = face.reach.map((length) => length * size);
  const letters = Math.max(Math.min(width, height, 60) * 0.25, 7 / scale());
  const legible = Math.min(width, height) * scale() >= SPECK;
  // A closed stack has one rim, on its top piece, which speaks for every piece in it.
  const onTop = count > 1 || handles.length === 1 || handles[0] === key;
  const rim = onTop ? rimOf(spot.place, handles, outlines().get(spot.place)?.sort === "CELL") : "";
  const lifted = state.carrying?.hit.pieces.includes(key);
  const gap = 1.5 / scale();
  const edge = /** @type {Box} */ ([-width / 2 - gap, -height / 2 - gap, width + 2 * gap, height + 2 * gap]);
  return svg`<g class="spot ${rim} ${lifted ? "lifted" : ""}" data-place=${spot.place} data-handle=${key} .style=${`transform:translate(${x}px,${y}px)`}>
    <image href=${faceAddress(face, size * scale())} x=${left - width / 2} y=${top - height / 2} width=${wide} height=${high} preserveAspectRatio="none" />
    ${rim ? svg`<g transform="rotate(${spot.angle})">${rectangle(edge, "under", face.radius * size + gap)}${rectangle(edge, "rim", face.radius * size + gap)}</g>` : ""}
    ${count > 1 && legible ? pill(`×${count}`, { x: width / 2 - letters / 2, y: -height / 2 }, letters) : ""}
    ${spot.revealed && legible ? svg`<g class="eye" transform="translate(${width / 2 - letters / 2} ${letters / 3 - height / 2}) scale(${letters})"><ellipse rx="0.65" ry="0.42" /><circle r="0.24" /></g>` : ""}
    ${label && legible ? pill(label, { x: 0, y: height / 2 + letters * 0.8 }, letters * 0.9) : ""}
  </g>`;
}

/** The signs of the rules, and over them what each lit thing would cost. */
function signs() {
  const pixel = 1 / scale();
  const notes = new Map([...lit().places].filter(([, note]) => note));
  for (const [handle, note] of lit().handles) {
    const place = scene().pieces[handle].place;
    if (note && scene().places[place]?.count === 1) {
      notes.set(place, note);
    }
  }
  return svg`${scene().maps[state.mapId].signs.map(({ seat, symbol, frame: box }) => {
    if (symbol) {
      return svg`<g color=${seatOf(seat)?.colour ?? "#26231f"}>${pill(symbol, centreOf(box), Math.max(box[2] / 1.44, 7 * pixel), "badge")}</g>`;
    }
    const [x, y, width, height] = box;
    return !seat
      ? rectangle(box, "marker", 6)
      : width < 5 * pixel
        ? ""
        : svg`<image href=${tokenAddress(seat)} x=${x} y=${y} width=${width} height=${height} />`;
  })}
  ${[...notes].map(([id, note]) => {
    const place = outlines().get(id);
    const aside = place && scene().places[id]?.count ? place.frame[3] * 0.45 : 0;
    return place && place.frame[2] > 16 * pixel
      ? pill(note, { x: place.x + aside, y: place.y + aside }, 13 * pixel, "note")
      : "";
  })}`;
}

/** What follows the mouse or the keyboard. */
function pointers() {
  const stops = state.route
    .flatMap((id) => outlines().get(id) ?? [])
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
  const picked = state.picks.filter((hit) => hit.pieces.length === 0).map((hit) => hit.place ?? "");
  const { cursor, band } = state;
  return svg`${[...state.noted, ...picked].map((id) => [wash(id, "under", 0.8), wash(id, "noted", 0.8)])}
    ${advice()?.places.map((id) => [wash(id, "under", 0.8), wash(id, "advised", 0.8)])}
    ${band ? rectangle(band, "band", 0) : ""}
    ${stops ? svg`<polyline class="under" points=${stops} /><polyline class="route" points=${stops} />` : ""}
    ${cursor ? ["under", "cursor"].map((style) => svg`<circle class=${style} cx=${cursor.x} cy=${cursor.y} r=${16 / scale()} />`) : ""}`;
}
