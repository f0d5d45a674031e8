import { html } from "../lit.js";

const PATHS = {
  chat: "M4 5h16v11H11l-5 4v-4H4z",
  close: "M6 6l12 12M18 6L6 18",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  hand: "M10 4h10v14H10zM10 7L3.500 8.500l3 12.500 9-2.500",
  layers: "M12 4l9 5-9 5-9-5zM3.500 14.500L12 19l8.500-4.500",
  less: "M6 12h12",
  log: "M5 6h14M5 12h14M5 18h9",
  menu: "M12 4.500v1M12 11.500v1M12 18.500v1",
  more: "M6 12h12M12 6v12",
  next: "M9 6l6 6-6 6",
  notes: "M5 19l1-4L16 5l3 3L9 18z",
  palette: "M4 4h7v7H4zM4 14h7v6H4zM14 4h6v7h-6zM14 17h6M17 14v6",
  previous: "M15 6l-6 6 6 6",
  table: "M5 20v-8M12 20V4M19 20V9",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-3",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
