// What the server sends. The Java records of the same names, in liege.web.page and liege.seat, say what each field means.

type Box = [left: number, top: number, width: number, height: number];

interface GameOutline {
  title: string;
  seat?: string;
  seats: { id: string; name: string; colour: string }[];
  maps: Sheet[];
  mainMap?: string;
  dice: { id: string; name: string; key: string }[];
  rulebook: boolean;
  charts: boolean;
  cards: boolean;
  edition: string;
  options: string;
}

interface Sheet {
  id: string;
  name: string;
  width: number;
  height: number;
  bounds: Box;
  turnedBounds: Box;
}

interface Update {
  game?: GameOutline;
  scene: object;
  kept: number;
  log: Line[];
}

interface Scene {
  at: number;
  toAct: string[];
  prompt?: string;
  result?: { winners: string[]; reason: string };
  turned: boolean;
  pieces: Record<string, Piece>;
  places: Record<string, Place | undefined>;
  trays: string[];
  maps: Record<string, MapScene>;
  tallies: { name: string; values: Record<string, string>; track?: string }[];
  status: string[];
  highlighted: string[];
  stage?: { title: string; space: string; sides: { seat: string; text: string; pieces: Piece[] }[] };
  overlays: { overlay: string; seat?: string; spaces: string[]; legend: string }[];
  withheld: Withheld[];
  lastMove: string[];
  focus: string[];
  results: Line[];
  reveal?: Line;
  offers: { tree: PickTree; shortlist: Choice[]; stock: string[] };
  table?: FreeTableScene;
}

interface Face {
  query: string;
  width: number;
  height: number;
  reach: Box;
  radius: number;
  card: boolean;
}

interface Piece {
  handle: string;
  id: string;
  kind?: string;
  owner?: string;
  place: string;
  name: string;
  face: Face;
  fixed: boolean;
  pressable: boolean;
}

interface Pile {
  pieces: string[];
  back?: Face;
  count: number;
}

interface Place {
  name: string;
  role: string;
  owner?: string;
  screened: boolean;
  count: number;
  piles: Pile[];
}

interface MapScene {
  spots: Record<string, Spot>;
  order: string[];
  signs: { seat?: string; symbol: string; holds?: string; frame: Box }[];
  piles: Record<string, Box>;
  trails: [number, number][][];
  shades: { path: string; colour: string }[];
  pointers: { number: number; seat: string; points: [number, number][]; range: number }[];
}

interface Spot {
  place: string;
  owner?: string;
  pieces: string[];
  face: Face;
  frame: Box;
  angle: number;
  count: number;
  label: string;
  revealed: boolean;
  widest: number;
}

interface FreeTableScene {
  assisted: boolean;
  turn: string;
  turnSeat?: string;
  notes: string;
  ownNotes: string;
  roll?: {
    number: number;
    seat: string;
    name: string;
    dice: { text: string; art?: string }[];
    pips: boolean;
    total?: number;
  };
  buttons: Entry[];
  empty: string[];
  sealed: { number: number; seat: string; title: string; text: string; opened: boolean }[];
}

interface NumberPart {
  name: string;
  by: number;
}

interface Cell {
  table: string;
  column: number;
  row: number;
}

interface Line {
  step: number;
  text: string;
  spaces: string[];
  shown: Piece[];
  cards: Face[];
  detail: {
    depth: number;
    heading: boolean;
    seat?: string;
    dice?: { seat?: string; sides: number; faces: number[]; hits: boolean[] }[];
    parts?: NumberPart[];
    cell?: Cell;
  };
}

interface Withheld {
  verb: string;
  label: string;
  card?: string;
  reason: string;
}

interface PickTree {
  next?: Record<string, PickTree>;
  choices?: Choice[];
  decides?: boolean;
  paired?: boolean;
  note?: string;
}

interface Choice {
  action: string;
  verb: string;
  label: string;
  convenience?: boolean;
  open?: { sort: string; id: string; name: string }[];
  preview?: { route: string[]; remarks: { text: string; parts: NumberPart[]; chance?: number }[] };
}

/** What has been pointed at: pieces by their handles, the top one first, and a point as the seat sees its map. */
interface Hit {
  place?: string;
  pieces: string[];
  map?: string;
  x?: number;
  y?: number;
}

/** A point of the window. */
interface Spot2D {
  x: number;
  y: number;
}

/** What is being carried: what was pointed at, or a `fresh` piece from the palette. */
interface Cargo {
  hit: Hit;
  face: Face;
  fresh?: string[];
  grip?: Spot2D;
}

interface Entry {
  name: string;
  text: string;
  key: string;
  more: Entry[];
  tip: string;
  enabled: boolean;
  listed: boolean;
}

interface Outcome {
  actions: string[];
  question?: Question;
  browse?: string;
  carry: boolean;
  found: boolean;
}

interface Question {
  text: string;
  suggested: string;
  least?: number;
  most?: number;
}

interface PaletteScene {
  pages: string[];
  items: { fresh: string[]; name: string; face: Face; left: number }[];
}

interface Chart {
  id: string;
  name: string;
  text: string;
  art?: string;
  pdf: boolean;
  rows: string[][];
  legend: string[];
}

interface Presence {
  seats: { seat: string; bot: boolean; connected: boolean; name: string }[];
  spectators: number;
  hints: boolean;
}

/** What the bot would do, as BotHint.java has it. */
interface Advice {
  action: string;
  text: string;
  places: string[];
  handles: string[];
}

interface Chat {
  number: number;
  seat: string | null;
  name: string;
  text: string;
  time: number;
}

interface UndoRequest {
  number: number;
  seat: string;
  count: number;
  waiting: string[];
  state: string;
  declinedBy: string | null;
}
