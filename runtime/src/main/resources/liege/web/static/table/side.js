// What stands beside the map, or on a phone slides in over it: the seats, the trays, the log and the chat.
import { html } from "../lit.js";
import { say } from "../words.js";
import { chat, unread } from "./chat.js";
import { ownHand, showsHand } from "./dock.js";
import { token } from "./faces.js";
import { actByHand } from "./host.js";
import { icon } from "./icons.js";
import { log } from "./log.js";
import { openMainMenu } from "./menu.js";
import { notes, palette } from "./palette.js";
import { openMenu } from "./pointer.js";
import { below } from "./question.js";
import { change, game, isByHand, isLive, panel, scene, seatName, small, state } from "./state.js";

function seats() {
  const { seats: sitters, spectators, hints } = state.presence;
  return html`<ul id="seats">
    ${game().seats.map(({ id, name }) => {
      const sitter = sitters.find(({ seat }) => seat === id);
      const here = id === game().seat || sitter?.connected || sitter?.bot;
      const whereabouts =
        id === game().seat
          ? say("You")
          : scene().table?.empty.includes(id)
            ? say("Nobody")
            : sitter?.bot
              ? say("Bot")
              : here
                ? say("Here")
                : say("Away");
      const due = scene().toAct.includes(id) && scene().table?.assisted !== false;
      return html`<li class=${due ? "due" : ""} data-seat=${id}>
        ${token(id)}<b>${name}</b><bdi class="quiet">${sitter?.name}</bdi>
        <span class="whereabouts ${here ? "here" : ""}">${whereabouts}${due ? ` · ${say("to play")}` : ""}</span>
      </li>`;
    })}
    ${spectators > 0 ? html`<li class="quiet">${game().seat ? say("Watching: {0}", spectators) : say("Watching: {0}, you included", spectators)}</li>` : ""}
    ${hints ? html`<li class="quiet" id="hints-allowed">${say("Hints are allowed")}</li>` : ""}
  </ul>`;
}

/** @param {Scene["tallies"][number]} tally */
function tallyOf({ name, values, track }) {
  const movable = track && isByHand() && isLive();
  return html`<div class="tally">
    <span class="quiet">${name}</span> ${Object.entries(values).map(([seat, value]) => {
      const marker = seat ? `${track}.${seat}` : track;
      const title = seat ? `${name}, ${seatName(seat)}` : name;
      return html`<span class="value" role="group" aria-label=${title}
        >${token(seat)}
        ${movable ? html`<button class="plain" aria-label=${say("{0}: one less", title)} @click=${() => actByHand(`count ${marker} -1`)}>${icon("less")}</button>` : ""}
        <b>${value}</b>
        ${movable ? html`<button class="plain" aria-label=${say("{0}: one more", title)} @click=${() => actByHand(`count ${marker} +1`)}>${icon("more")}</button>` : ""}
      </span>`;
    })}
  </div>`;
}

/** Each place off the map is a line that opens under the map, and takes what is dropped on it. */
function trays() {
  const ids = game().maps.length === 0 ? [] : scene().trays.filter((id) => id !== ownHand());
  return html`<div id="trays">
    ${ids.map((id) => {
      const { name, count, role } = /** @type {Place} */ (scene().places[id]);
      /** @param {MouseEvent} event */
      const open = (event) => {
        change({ opened: { place: id, pieces: [] }, panel: small.matches ? "" : state.panel });
        return isByHand() && isLive() && role === "DECK" && openMenu({ place: id, pieces: [] }, below(event));
      };
      return html`<button data-place=${id} data-opens class=${state.noted.includes(id) ? "lit" : ""} @click=${open}>
        <span>${name}</span><b>${count}</b>
      </button>`;
    })}
  </div>`;
}

export function tabs() {
  const free = Boolean(scene().table);
  const news = unread();
  /**
   * @param {Exclude<typeof state.panel, "">} name
   * @param {string} text
   */
  const tab = (name, text, count = 0) =>
    html`<button
      id="tab-${name}"
      aria-pressed=${panel() === name}
      @click=${() => change({ panel: small.matches && state.panel === name ? "" : name })}
    >
      ${icon(name)}<span>${text}</span>${count > 0 ? html`<b class="count">${count}</b>` : ""}
    </button>`;
  const hand = small.matches && game().maps.length > 0 ? ownHand() : undefined;
  return html`<nav id="tabs">
    ${
      hand
        ? html`<button
            id="tab-hand"
            data-place=${hand}
            data-opens
            aria-pressed=${showsHand() && !state.panel}
            @click=${() => change({ handShown: Boolean(state.panel) || !showsHand(), panel: "" })}
          >
            ${icon("hand")}<span>${say("Hand")} ${scene().places[hand]?.count || ""}</span>
          </button>`
        : ""
    }
    ${tab("log", say("Log"))} ${tab("table", say("Table"))} ${free ? tab("palette", say("Pieces")) : ""}
    ${free && !small.matches ? tab("notes", say("Notes")) : ""} ${tab("chat", say("Chat"), news)}
    ${small.matches ? html`<button id="main-menu" @click=${openMainMenu}>${icon("menu")}<span>${say("Menu")}</span></button>` : ""}
  </nav>`;
}

const tallies = () => html`<div id="tallies">${scene().tallies.map(tallyOf)}</div>`;

/** On a laptop, the seats and the rules' numbers are always in sight. */
export function standing() {
  return html`<div id="standing">
    <header>
      <h2>${game().title}</h2>
      ${small.matches ? "" : html`<button class="plain" id="main-menu" aria-label=${say("Menu")} title=${say("Menu")} @click=${openMainMenu}>${icon("menu")}</button>`}
    </header>
    ${seats()}${isByHand() && !small.matches ? "" : tallies()}
  </div>`;
}

export function side() {
  const table = () =>
    html`<div class="scrolls">${small.matches ? standing() : isByHand() ? tallies() : ""}${trays()}</div>`;
  const name = panel();
  return html`<aside id="side" ?hidden=${!name}>${name && { table, log, chat, palette, notes }[name]()}</aside>`;
}
