// The pictures that the server paints, laid into the page.
import { html } from "../lit.js";
import { game, seatName } from "./state.js";

/** Few sizes, so that zooming fetches few pictures. */
const SIZES = [48, 96, 192, 400, 1024];
/** Finer than this, the eye gains nothing for the bytes. */
export const DENSITY = Math.min(2, devicePixelRatio);

/**
 * @param {Face} face
 * @param {number} scale CSS pixels to the piece's unit
 */
export function faceAddress(face, scale) {
  const wanted = 0.92 * scale * DENSITY * Math.max(face.reach[2], face.reach[3]);
  const pixels = SIZES.find((size) => size >= wanted) ?? SIZES.at(-1);
  return `face?${face.query}&pixels=${pixels}&${game().options}&${game().edition}`;
}

/**
 * @param {Face} face
 * @param {number} side the longer one, in CSS pixels
 * @param {string} name
 */
export function faceImage(face, side, name = "") {
  const scale = side / Math.max(face.width, face.height);
  const [left, top, width, height] = face.reach.map((length) => length * scale);
  return html`<span
    class="face"
    .style=${`width:${face.width * scale}px;height:${face.height * scale}px;border-radius:${face.radius * scale}px`}
    ><img
      src=${faceAddress(face, scale)}
      alt=${name}
      draggable="false"
      loading="lazy"
      .style=${`left:${left}px;top:${top}px;width:${width}px;height:${height}px`}
  /></span>`;
}

/**
 * @param {Face} face
 * @param {string} name
 */
export function largeFace(face, name = "") {
  const card = Math.min(340, innerHeight * 0.44, face.width > face.height ? innerWidth - 90 : Infinity);
  return html`<div class="large">${faceImage(face, face.card ? card : 110, name)}</div>`;
}

/** @param {string} seat */
export const tokenAddress = (seat) => `token?seat=${encodeURIComponent(seat)}&${game().edition}`;

/**
 * A seat's sign, whose shape and initials tell it from the others as well as its colour does.
 * @param {string | null | undefined} seat
 */
export const token = (seat) =>
  seat ? html`<img class="token" src=${tokenAddress(seat)} alt="" title=${seatName(seat)} />` : "";

/** @param {string} path of a chart or a die's face */
export const artAddress = (path) => `art?path=${encodeURIComponent(path)}&${game().edition}`;
