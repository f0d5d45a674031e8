// The map in its frame: tiles, panning and zooming. A point of the map is Leaflet's latitude y and longitude x.
import * as L from "./leaflet.js";
import { DENSITY } from "./faces.js";
import { centreOf, holds, mapQuery, outlines } from "./outlines.js";
import { change, game, scene, state } from "./state.js";

/** As ModulePictures paints them. */
const TILE = 512;
const DEEPEST_TILES = 6;
/** The size in pixels at which a space is easy to read and to touch. */
const COMFORTABLE = 50;
export const TOO_SMALL = 24;

export const frame = document.createElement("div");
frame.id = "map";
frame.tabIndex = 0;
frame.setAttribute("role", "application");

/** What lies on the map is drawn in here, in the map's own units. */
export const drawing = document.createElementNS("http://www.w3.org/2000/svg", "svg");

const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
const map = L.map(frame, {
  crs: Object.assign({}, L.CRS.Simple, { transformation: new L.Transformation(1, 0, 1, 0) }),
  minZoom: -16,
  zoomSnap: 0,
  wheelPxPerZoomLevel: 90,
  maxBoundsViscosity: 0.8,
  fadeAnimation: !calm,
  zoomAnimation: !calm,
  attributionControl: false,
  zoomControl: false,
  doubleClickZoom: false,
  boxZoom: false,
  keyboard: false,
  trackResize: false,
  tapHold: false,
});

let shown = "";
/** Whether all of the map is in view, so that it stays so when its frame changes. */
let whole = true;
let missed = false;
/** @type {L.TileLayer | undefined} */
let tiles;

/** @param {Box} box */
const boundsOf = ([left, top, width, height]) => L.latLngBounds([top, left], [top + height, left + width]);

/** @returns {Box} */
export function extent() {
  const sheet = /** @type {Sheet} */ (game().maps.find((each) => each.id === state.mapId));
  return scene().turned ? sheet.turnedBounds : sheet.bounds;
}

/** Pixels to the map's unit. */
export const scale = () => 2 ** map.getZoom();

export const isWhole = () => whole;

const memory = () => `liege.camera ${location.pathname} ${shown}`;

/** Turns to the map that the state names. Says whether it had to, with no earlier view of it to go back to. */
export function showMap() {
  if (missed && state.link === "connected") {
    missed = false;
    tiles?.redraw();
  }
  if (shown === mapQuery(state.mapId)) {
    return false;
  }
  shown = mapQuery(state.mapId);
  const left = JSON.parse(sessionStorage.getItem(memory()) ?? "null");
  const bounds = boundsOf(extent());
  map.eachLayer((layer) => layer.remove());
  map.setMaxBounds(undefined);
  whole = true;
  resize();
  if (left) {
    map.setView(left.centre, left.zoom, { animate: false });
  }
  map.setMaxBounds(bounds.pad(0.5));
  // Leaflet takes the nearest level, so a screen that is not dense would otherwise get tiles that are too coarse.
  const finer = DENSITY > 1.2 || map.getSize().x > 700 ? 1 : 0;
  tiles = L.tileLayer(`tile?${shown}&z={z}&x={x}&y={y}&${game().edition}`, {
    bounds,
    tileSize: TILE / 2 ** finer,
    zoomOffset: finer,
    minZoom: -16,
    maxNativeZoom: DEEPEST_TILES - finer,
    updateWhenIdle: false,
    updateWhenZooming: false,
  });
  // At a zoom between two levels, tiles that only meet leave a seam.
  tiles.on("tileloadstart", ({ tile }) => (tile.style.width = tile.style.height = `${TILE / 2 ** finer + 0.6}px`));
  tiles.on("tileerror", () => (missed ||= state.link !== "connected")).addTo(map);
  drawing.setAttribute("viewBox", extent().join(" "));
  L.svgOverlay(drawing, bounds).addTo(map);
  return !left;
}

function fittingZoom() {
  const [, , width, height] = extent();
  return Math.log2(
    Math.min(Math.max(40, frame.clientWidth - 8) / width, Math.max(40, frame.clientHeight - 8) / height),
  );
}

function resize() {
  const [fitted, fitting] = [whole, fittingZoom()];
  map.invalidateSize({ animate: false });
  map.options.minZoom = fitting;
  map.options.maxZoom = Math.max(1.6, fitting + 1);
  if (fitted) {
    map.setView(boundsOf(extent()).getCenter(), fitting, { animate: false });
  }
  whole = fitted;
}

new ResizeObserver(() => shown && resize()).observe(frame);

map.on("moveend", () => {
  whole = map.getZoom() < map.getMinZoom() + 0.02;
  sessionStorage.setItem(memory(), JSON.stringify(whole ? null : { centre: map.getCenter(), zoom: map.getZoom() }));
  change();
});

export const showWhole = () => map.setView(boundsOf(extent()).getCenter(), fittingZoom(), { animate: !calm });

/** @param {number} steps */
export const zoom = (steps) => map.setZoom(map.getZoom() + steps * 0.6, { animate: !calm });

/** @param {boolean} may */
export const allowPanning = (may) => (may ? map.dragging.enable() : map.dragging.disable());

/** @param {Spot2D} point of the window */
export function toMap({ x, y }) {
  const { left, top } = frame.getBoundingClientRect();
  const { lng, lat } = map.containerPointToLatLng([x - left, y - top]);
  return { x: lng, y: lat };
}

/** @param {Spot2D} point of the map */
export function toWindow({ x, y }) {
  const { left, top } = frame.getBoundingClientRect();
  const point = map.latLngToContainerPoint([y, x]);
  return { x: point.x + left, y: point.y + top };
}

/**
 * The part of the map that shows, and so many times its size more on each side.
 * @returns {Box}
 */
export function inView(margin = 0) {
  const seen = map.getBounds().pad(margin);
  return [seen.getWest(), seen.getSouth(), seen.getEast() - seen.getWest(), seen.getNorth() - seen.getSouth()];
}

/**
 * @param {L.LatLng} centre
 * @param {number} to a zoom
 */
function glide(centre, to) {
  // If the frame changes on the way, that must not bring the whole map back.
  whole &&= to <= map.getMinZoom();
  map.setView(centre, to, { animate: !calm });
}

/**
 * Comes close enough to use something of this size.
 * @param {Spot2D} point
 * @param {number} size
 */
export const approach = ({ x, y }, size) => glide(L.latLng(y, x), Math.log2(COMFORTABLE / size));

/** @param {Spot2D} point */
export const keepInView = ({ x, y }) => map.panInside([y, x], { padding: [60, 60], animate: false });

/**
 * Brings places into view, and close if they are small, unless they can be seen already.
 * @param {string[]} places
 * @param {boolean} all whether it is not enough to see some of them
 */
export function bringIntoView(places, all) {
  const frames = places
    .flatMap((place) => [outlines().get(place)?.frame ?? []].filter((box) => box.length))
    .map((box) => /** @type {Box} */ (box));
  if (frames.length === 0) {
    return;
  }
  resize();
  const size = frames.reduce((least, [, , width, height]) => Math.min(least, Math.max(width, height)), Infinity);
  const seen = frames.filter((box) => holds(inView(-0.04), centreOf(box))).length;
  const hidden = all ? seen < frames.length : seen === 0;
  const bounds = frames.reduce((some, box) => some.extend(boundsOf(box)), boundsOf(frames[0]));
  const readable = size * scale() >= TOO_SMALL;
  const closest = readable ? map.getZoom() : Math.log2(COMFORTABLE / size);
  const fitting = Math.min(closest, map.getBoundsZoom(bounds, false, L.point(70, 70)));
  if (hidden ? !whole || !readable : !readable && fitting > map.getZoom() + 0.3) {
    glide(bounds.getCenter(), fitting);
  }
}
