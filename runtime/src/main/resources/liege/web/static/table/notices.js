// What floats over the map: its tabs and switches, requests from the others, and what has just been rolled or shown.
import { html, repeat } from "../lit.js";
import { say } from "../words.js";
import { isWhole, showWhole, zoom } from "./camera.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { artAddress, token } from "./faces.js";
import { markSeen, send } from "./host.js";
import { icon } from "./icons.js";
import { die, lineOf } from "./log.js";
import { below } from "./question.js";
import { connect } from "./socket.js";
import { change, game, scene, seatName, seatNames, state } from "./state.js";

/** @type {Line | undefined} */
let dismissed;

export function connection() {
  const texts = {
    connecting: say("Connecting…"),
    connected: "",
    lost: say("The connection is lost. Trying again…"),
    revoked: say("The host does not know this invitation, or has revoked it. Ask for a new one."),
    replaced: say("This seat has been joined from other windows."),
  };
  return state.link === "connected"
    ? ""
    : html`<div class="notice trouble" id="link" role="status">
        <span>${texts[state.link]} ${state.present ? "" : state.refusal}</span>
        ${state.link === "replaced" ? html`<button @click=${() => connect()}>${say("Join again")}</button>` : ""}
      </div>`;
}

function undoRequest() {
  if (state.undo?.state !== "OPEN") {
    return "";
  }
  const { number, seat, count, waiting } = state.undo;
  const asker = seatName(seat);
  /** @param {boolean} agree */
  const answer = (agree) => () => send({ op: "answer-undo", number, agree });
  const mine = seat === game().seat;
  return html`<div class="notice" id="undo-request" role="alert">
    <span
      >${
        mine
          ? `${say("You have asked to go back.")} ${say("Waiting for {0}…", seatNames(waiting))}`
          : count === 1
            ? say("{0} asks to take back their last decision, and all since.", asker)
            : say("{0} asks to take back their last {1} decisions, and all since.", asker, count)
      }</span
    >
    ${
      waiting.includes(game().seat ?? "")
        ? html`<button @click=${answer(false)}>${say("Decline")}</button
            ><button class="primary" @click=${answer(true)}>${say("Agree")}</button>`
        : mine
          ? html`<button @click=${answer(false)}>${say("Withdraw")}</button>`
          : ""
    }
  </div>`;
}

/** A result stays until it has been seen. */
function results() {
  const { results: rolls, reveal, table } = scene();
  const lines =
    reveal && reveal !== dismissed && !rolls.some((line) => line.text === reveal.text) ? [...rolls, reveal] : rolls;
  const seen = () => {
    dismissed = reveal;
    change();
    return rolls.length > 0 && markSeen();
  };
  return lines.length === 0 || (table && !table.assisted && lines === rolls)
    ? ""
    : html`<div class="notice" id="results">
        <div class="from-the-end">
          <div>
            ${lines.map((line) => html`<p class=${line.detail.heading ? "heading" : ""}>${lineOf(line, true, 44)}</p>`)}
          </div>
        </div>
        <button
          class="plain"
          aria-label=${say("Seen")}
          title=${say("Seen")}
          ?hidden=${Boolean(state.past)}
          @click=${seen}
        >
          ${icon("close")}
        </button>
      </div>`;
}

/** Each roll is a new element, so that it is seen to tumble even if it equals the last. */
function lastRoll() {
  const roll = scene().table?.roll;
  return repeat(
    roll ? [roll] : [],
    ({ number }) => number,
    ({ seat, name, dice, pips, total }) =>
      html`<div class="chip dice" id="roll" title=${`${seatName(seat)}: ${name}`}>
        ${token(seat)}
        ${dice.slice(0, 12).map(({ text, art }) => (art ? html`<img class="die" src=${artAddress(art)} alt=${text} />` : die(text, { pips })))}
        ${total === undefined ? "" : html`<b>= ${total}</b>`}
      </div>`,
  );
}

/** @param {MouseEvent} event */
function chooseOverlays(event) {
  /** @param {string} name */
  const toggle = (name) => {
    const now = new Set(state.overlays);
    change({ overlays: now.delete(name) ? now : now.add(name) });
    closeDialog();
  };
  openDialog({
    title: say("Show on the map"),
    near: below(event),
    body: () =>
      [...new Set(scene().overlays.map(({ overlay }) => overlay))].map(
        (name) =>
          html`<label class="tick"
            ><input type="checkbox" .checked=${state.overlays.has(name)} @change=${() => toggle(name)} />${name}</label
          >`,
      ),
  });
}

function overlaySwitches() {
  const shown = scene().overlays.filter(({ overlay }) => state.overlays.has(overlay));
  return html`${shown.map(({ seat, legend }) => html`<span class="chip">${seat ? token(seat) : html`<i class="warning"></i>`}${legend}</span>`)}
    <button
      ?hidden=${scene().overlays.length === 0}
      class=${shown.length > 0 ? "primary" : ""}
      aria-label=${say("Show on the map")}
      title=${say("Show on the map")}
      @click=${chooseOverlays}
    >
      ${icon("layers")}
    </button>`;
}

/** Where the game stands. It keeps to one line until it is opened. */
export const status = () =>
  scene().status.length === 0
    ? ""
    : html`<details id="status"><summary>${scene().status.join(" · ")}</summary></details>`;

export function mapTabs() {
  return game().maps.length < 2
    ? ""
    : html`<nav id="maps" aria-label=${say("Maps")}>
        ${game().maps.map(
          ({ id, name }) =>
            html`<button
              aria-pressed=${id === state.mapId}
              @pointerenter=${() => state.dragged && change({ mapId: id })}
              @click=${() => change({ mapId: id, cursor: undefined })}
            >
              ${name}
            </button>`,
        )}
      </nav>`;
}

export function notices() {
  return html`<div id="notices">
      ${lastRoll()} ${connection()}${undoRequest()}
      ${state.proposed ? html`<div class="notice"><span>${say("There is a proposal about this game.")}</span><a class="button" href="seat">${say("See it")}</a></div>` : ""}
      ${results()}
    </div>
    ${
      game().maps.length === 0
        ? ""
        : html`<div id="switches">${overlaySwitches()}</div>
            <div id="zoom">
              <button aria-label=${say("Zoom in")} @click=${() => zoom(1)}>${icon("more")}</button>
              <button aria-label=${say("Zoom out")} @click=${() => zoom(-1)}>${icon("less")}</button>
              <button class=${isWhole() ? "idle" : "fit"} aria-label=${say("Whole map")} @click=${showWhole}>
                ${icon("fit")}
              </button>
            </div>`
    }`;
}
