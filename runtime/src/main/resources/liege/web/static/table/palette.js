// The free table's own panels: the pieces to bring into play, and the notes.
import { guard, html } from "../lit.js";
import { say } from "../words.js";
import { carry } from "./by-hand.js";
import { askForm } from "./dialogs.js";
import { faceImage, token } from "./faces.js";
import { actByHand, consult } from "./host.js";
import { offerCargo } from "./pointer.js";
import { change, game, isLive, scene, small, state } from "./state.js";

/** @type {PaletteScene} */
let shown = { pages: [], items: [] };
const wanted = { page: 0, text: "" };

async function refresh() {
  shown = await consult("PALETTE", wanted);
  change();
}

/** @param {PaletteScene["items"][number]} item */
function itemOf({ fresh, name, face, left }) {
  const cargo = { hit: { pieces: [] }, face, fresh };
  const take = () => {
    change({ panel: small.matches ? "" : state.panel, byHand: true, selected: undefined });
    carry(cargo);
  };
  return html`<button
    class="piece ${state.carrying?.fresh === fresh ? "picked" : ""}"
    ?disabled=${left < 0 || !isLive()}
    @click=${take}
    @pointerdown=${() => state.touch || (scene().table?.assisted && !state.byHand) || offerCargo(cargo)}
  >
    ${faceImage(face, 54)}${left > 1 ? html`<span class="count">×${left}</span>` : ""}<small>${name}</small>
  </button>`;
}

export function palette() {
  return html`${guard([state.present?.places, state.link], () => void (state.link === "connected" && refresh()))}
    <div class="saying">
      <select
        aria-label=${say("Page")}
        ?hidden=${shown.pages.length < 2}
        @change=${(/** @type {{target: HTMLSelectElement}} */ event) => {
          wanted.page = event.target.selectedIndex;
          refresh();
        }}
      >
        ${shown.pages.map((name, index) => html`<option ?selected=${index === wanted.page}>${name}</option>`)}
      </select>
      <input
        type="search"
        aria-label=${say("Search")}
        placeholder=${say("Search")}
        .value=${wanted.text}
        @input=${(/** @type {{target: HTMLInputElement}} */ event) => {
          wanted.text = event.target.value;
          refresh();
        }}
      />
    </div>
    <div id="palette">${shown.items.map(itemOf)}</div>`;
}

/**
 * A note as an action holds it.
 * @param {unknown} text
 */
const written = (text) => String(text).trim().replaceAll("\\", "\\\\").replaceAll("\r", "").replaceAll("\n", "\\n");

/**
 * What is typed is written down when the focus leaves it, and is not overwritten meanwhile.
 * @param {string} verb
 * @param {string} title
 * @param {string} text
 */
function pad(verb, title, text) {
  const area = /** @type {HTMLTextAreaElement | null} */ (document.getElementById(verb));
  /** @param {{target: HTMLTextAreaElement}} event */
  const write = ({ target }) => actByHand(`${verb} ${written(target.value)}`.trim());
  const typing = area && area === document.activeElement;
  return html`<label class="field"
    >${title}<textarea
      id=${verb}
      ?readonly=${!isLive()}
      .value=${typing ? area.value : text}
      @change=${write}
    ></textarea>
  </label>`;
}

async function seal() {
  const fields = html`<label class="field"
      >${say("Title, which everybody sees")}<input name="title" required autocomplete="off"
    /></label>
    <label class="field">${say("Text, which only you see")}<textarea name="text" required rows="4"></textarea></label>`;
  const note = await askForm(say("Seal a note…"), fields);
  return note && actByHand(`seal ${written(note.get("title"))}\\n${written(note.get("text"))}`);
}

/** @param {FreeTableScene["sealed"][number]} note */
const sealedNote = ({ number, seat, title, text, opened }) =>
  html`<details>
    <summary>${token(seat)} ${title} <span class="quiet">${opened ? say("opened") : say("sealed")}</span></summary>
    <p class="written">${text}</p>
    ${!opened && seat === game().seat && isLive() ? html`<button @click=${() => actByHand(`unseal ${number}`)}>${say("Open it for everybody")}</button>` : ""}
  </details>`;

export function notes() {
  const { notes: shared = "", ownNotes = "", sealed = [] } = scene().table ?? {};
  return html`<div id="pads">
    ${pad("notes", say("Notes for everybody"), shared)}${pad("own-notes", say("Notes that only you see"), ownNotes)}
    ${sealed.map(sealedNote)}<button ?hidden=${!isLive()} @click=${seal}>${say("Seal a note…")}</button>
  </div>`;
}
