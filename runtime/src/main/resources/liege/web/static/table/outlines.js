// Where the spaces and boxes of each map are, and what lies under a point.
import { fetched } from "./host.js";
import { change, isByHand, scene, state } from "./state.js";

/** @typedef {{id: string, name: string, x: number, y: number, path: string, sort: string, frame: Box}} Outline */

/** The least size, in pixels, that a stack is drawn at where it has room to grow. */
const LEAST_COUNTER = 22;

/** @type {Map<string, Map<string, Outline>>} */
const maps = new Map();
const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @param {string} mapId */
export const mapQuery = (mapId) => `map=${encodeURIComponent(mapId)}${scene().turned ? "&turned=1" : ""}`;

/** A map's places by their ids. There are none until they have been fetched. */
export function outlines(mapId = state.mapId) {
  const query = mapQuery(mapId);
  const known = maps.get(query) ?? new Map();
  if (mapId && state.link === "connected" && !maps.has(query)) {
    maps.set(query, known);
    fetched("outlines", query).then(
      ({ shapes, places }) => {
        for (const [id, name, x, y, shape] of places) {
          const { path, box, sort } = shapes[shape];
          known.set(id, { id, name, x, y, path, sort, frame: [x + box[0], y + box[1], box[2], box[3]] });
        }
        change();
      },
      () => maps.delete(query),
    );
  }
  return /** @type {Map<string, Outline>} */ (known);
}

/** @param {string | undefined} place */
export const nameOf = (place = "") => scene().places[place]?.name ?? outlines().get(place)?.name ?? "";

/** @param {Box} box */
export const centreOf = ([left, top, width, height]) => ({ x: left + width / 2, y: top + height / 2 });

/**
 * @param {Box} box
 * @param {Spot2D} point
 */
export const holds = ([left, top, width, height], { x, y }) =>
  x >= left && x <= left + width && y >= top && y <= top + height;

/**
 * Where a spot is drawn. On a map that is seen from afar, it grows.
 * @param {Spot} spot
 * @param {number} scale
 * @returns {Box}
 */
export function frameOf(spot, scale) {
  const [, , width, height] = spot.frame;
  const grow = Math.max(1, Math.min(spot.widest, LEAST_COUNTER / scale) / Math.max(width, height));
  const { x, y } = centreOf(spot.frame);
  return [x - (width * grow) / 2, y - (height * grow) / 2, width * grow, height * grow];
}

export function spots() {
  const map = scene().maps[state.mapId];
  return map ? map.order.map((key) => map.spots[key]) : [];
}

/**
 * @param {Spot2D} point of the map
 * @param {number} scale
 */
export function spotAt(point, scale) {
  return spots().findLast((spot) => {
    const { x, y } = centreOf(spot.frame);
    const upright = spot.angle && new DOMMatrix().translate(x, y).rotate(-spot.angle).translate(-x, -y);
    return holds(frameOf(spot, scale), upright ? upright.transformPoint(point) : point);
  });
}

/** @param {Spot2D} point of the map */
export function placeAt(point) {
  const pile = Object.entries(scene().maps[state.mapId].piles).find(([, frame]) => holds(frame, point));
  return (
    pile?.[0] ??
    [...outlines().values()].findLast(
      ({ frame, path, x, y }) => holds(frame, point) && pen.isPointInPath(new Path2D(path), point.x - x, point.y - y),
    )?.id
  );
}

/**
 * Under the rules, a space speaks for all that stands in it.
 * @param {Spot2D} point of the map
 * @param {number} scale
 * @returns {Hit}
 */
export function hitAt(point, scale) {
  const spot = spotAt(point, scale);
  const place = spot?.place ?? placeAt(point);
  const standing =
    isByHand() || scene().places[place ?? ""]?.role !== "SPACE"
      ? undefined
      : spots().findLast((each) => each.place === place);
  return { place, pieces: (spot ?? standing)?.pieces ?? [], map: state.mapId, x: point.x, y: point.y };
}
