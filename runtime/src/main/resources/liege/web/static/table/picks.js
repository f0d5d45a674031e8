// Walks the tree of picks that the server sends with each view. It knows no rule.
import { game, isByHand, isLive, scene, state } from "./state.js";

/**
 * @typedef {{node: PickTree, given: string[], via?: string}} Position a node, with the values of the open arguments on
 *     the way there and the handle of the last piece
 * @typedef {Choice & {given?: string[]}} Offer
 * @typedef {object} Options what can follow some picks
 * @property {boolean} fits whether any action does
 * @property {boolean} more whether some action needs another pick
 * @property {Offer[]} choices the actions that need none
 * @property {Map<string, string>} places that can be picked next, each with its note
 * @property {Map<string, string>} handles likewise
 */

/** @type {Options} */
const NONE = { fits: false, more: false, choices: [], places: new Map(), handles: new Map() };

/**
 * The keys that a piece stands for.
 * @param {Piece} piece
 */
function keysOf(piece) {
  const stocked = piece.kind && scene().offers.stock.includes(piece.place);
  return stocked ? [`piece:${piece.id}`, `kind:${piece.kind}`] : [`piece:${piece.id}`];
}

/**
 * @param {Position} from
 * @param {Hit} hit
 * @returns {Position[]}
 */
function children({ node, given, via }, hit) {
  const pieces = hit.pieces.flatMap((handle) => scene().pieces[handle] ?? []);
  /** @type {{key: string, value?: string, via?: string}[]} */
  const ways = pieces.flatMap((piece) => keysOf(piece).map((key) => ({ key, via: piece.handle })));
  if (pieces.length > 0) {
    ways.push({ key: "any:piece", value: pieces[0].id });
  }
  if (hit.place) {
    ways.push({ key: `space:${hit.place}` }, { key: "any:space", value: hit.place });
  }
  if (hit.map) {
    ways.push({ key: "any:point", value: writtenPoint(hit) });
  }
  return ways.flatMap((way) => {
    const child = node.next?.[way.key];
    return child ? [{ node: child, given: way.value ? [...given, way.value] : given, via: way.via ?? via }] : [];
  });
}

/**
 * A point of a map as actions spell it, which is across from where a turned seat sees it.
 * @param {Hit} hit
 */
export function writtenPoint({ map, x = 0, y = 0 }) {
  const { width = 0, height = 0 } = game().maps.find((each) => each.id === map) ?? {};
  return (scene().turned ? [width - x, height - y] : [x, y]).map(Math.round).join(",");
}

/**
 * A piece and the space that it stands on are one pick.
 * @param {Position} from
 * @param {Hit} hit
 */
function step(from, hit) {
  return children(from, hit).flatMap((child) => {
    const paired = children(child, hit).filter(({ node }) => node.paired);
    return paired.length > 0 ? paired : [child];
  });
}

/**
 * What can follow some picks. Conveniences often apply to everything and would drown what is to be decided, so they are
 * left out where a decision fits, unless `all` are wanted.
 * @param {Hit[]} picks
 * @returns {Options}
 */
export function after(picks, all = false) {
  if (!isLive() || isByHand()) {
    return NONE;
  }
  /** @type {Position[]} */
  let positions = [{ node: scene().offers.tree, given: [] }];
  for (const hit of picks) {
    positions = positions.flatMap((position) => step(position, hit));
  }
  const deciding = !all && positions.some(({ node }) => node.decides);
  const next = positions.flatMap(({ node }) => Object.entries(node.next ?? {}));
  const narrowed = deciding && (picks.length > 0 || next.some(([, node]) => node.decides));
  const notes = new Map(
    next.filter(([, node]) => !narrowed || node.decides).map(([key, node]) => [key, node.note ?? ""]),
  );
  /** @type {Options} */
  const options = {
    fits: positions.length > 0,
    more: notes.size > 0,
    choices: choices(positions).filter((choice) => picks.length === 0 || !deciding || !choice.convenience),
    places: new Map([...notes].flatMap(([key, note]) => (key.startsWith("space:") ? [[key.slice(6), note]] : []))),
    handles: new Map(),
  };
  for (const piece of notes.size > 0 ? Object.values(scene().pieces) : []) {
    keysOf(piece)
      .filter((key) => notes.has(key))
      .forEach((key) => options.handles.set(piece.handle, notes.get(key) ?? ""));
  }
  return options;
}

/**
 * Where several pieces of a stack fit, each choice says which one it is about.
 * @param {Position[]} positions
 * @returns {Offer[]}
 */
function choices(positions) {
  const several = new Set(positions.filter(({ node, via }) => node.choices && via).map(({ via }) => via)).size > 1;
  const offers = positions.flatMap(({ node, given, via }) =>
    (node.choices ?? []).map((choice) => ({
      ...choice,
      given,
      label: several && via ? `${choice.label} · ${scene().pieces[via].name}` : choice.label,
    })),
  );
  return [...new Map(offers.map((offer) => [offer.action, offer])).values()];
}

/** @type {{from: unknown[], now: Options, first: Options} | undefined} */
let kept;

function both() {
  const from = [scene(), state.picks, state.byHand];
  if (!kept || kept.from.some((each, index) => each !== from[index])) {
    const first = after([]);
    kept = { from, first, now: state.picks.length > 0 ? after(state.picks) : first };
  }
  return kept;
}

/** What is lit now. */
export const lit = () => both().now;

/** What is lit before anything is picked. */
export const litAtFirst = () => both().first;

/**
 * @param {Hit} hit
 * @param {Options} options
 */
export function isLit(hit, options = lit()) {
  return options.places.has(hit.place ?? "") || hit.pieces.some((handle) => options.handles.has(handle));
}

/** Whether some action is made by pointing at two things or more. */
export const hasJourneys = () =>
  Object.values(scene().offers.tree.next ?? {}).some((node) =>
    Object.values(node.next ?? {}).some((further) => !further.paired),
  );

/**
 * The uses that a card in hand lacks.
 * @param {Hit} hit
 */
export function withheldFrom(hit) {
  const id = scene().pieces[hit.pieces[0]]?.id;
  return scene().withheld.filter((use) => id && use.card === id);
}
