// The page on which a hosted game is played. The server lays out each view; this draws it, and turns gestures into requests.
import { html, render } from "../lit.js";
import { loadWords, say } from "../words.js";
import { frame } from "./camera.js";
import { dock, opened, ownHand, tray } from "./dock.js";
import { hear } from "./host.js";
import "./keyboard.js";
import { paintMap } from "./map.js";
import { connection, mapTabs, notices, status } from "./notices.js";
import { floating } from "./pointer.js";
import { isMyTurn, question } from "./question.js";
import { side, standing, tabs } from "./side.js";
import { connect } from "./socket.js";
import { change, game, onChange, scene, small, state } from "./state.js";

const root = document.body.appendChild(document.createElement("main"));

/** A game with no map has its trays on the table instead. */
const table = () =>
  game().maps.length > 0
    ? frame
    : html`<div class="scrolls trays">
        ${scene()
          .trays.filter((id) => id !== ownHand())
          .map((id) => tray(id))}
      </div>`;

function paint() {
  root.setAttribute("aria-busy", String(state.busy));
  if (!state.present) {
    render(html`<div id="waiting">${connection()}</div>`, root);
    return;
  }
  root.dataset.at = String(state.present.at);
  document.title = isMyTurn() ? `● ${say("Your turn")} · ${game().title}` : game().title;
  render(
    html`${question()}
      <div id="play">
        ${status()}${mapTabs()}
        <div id="table">${table()}${notices()}${opened()}</div>
        ${dock()}
      </div>
      ${small.matches ? "" : standing()}${tabs()}${side()}${floating()}
      <div class="spoken" aria-live="polite">${state.spoken}</div>`,
    root,
  );
  paintMap();
}

await loadWords(import.meta.url);
onChange(paint);
addEventListener("resize", () => change());
change();
connect(hear);
