import { html } from "../lit.js";
import { language, say } from "../words.js";
import { token } from "./faces.js";
import { send } from "./host.js";
import { askName } from "./menu.js";
import { game, panel, seatName, state } from "./state.js";

const when = new Intl.DateTimeFormat(language, { weekday: "short", hour: "numeric", minute: "2-digit" });
const memory = `liege.chat ${location.pathname}`;
state.chatRead = Number(sessionStorage.getItem(memory));

/** How many lines of the others have come since the chat was last on show. */
export function unread() {
  const latest = state.chat.at(-1)?.number ?? 0;
  if (panel() === "chat" && state.chatRead !== latest) {
    state.chatRead = latest;
    sessionStorage.setItem(memory, String(latest));
  }
  return state.chat.filter(({ number, seat }) => number > state.chatRead && seat !== game().seat).length;
}

/** @param {SubmitEvent} event */
async function submit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  await send({ op: "chat", text: new FormData(form).get("text") });
  form.reset();
}

export function chat() {
  const named = localStorage.getItem("liege.name");
  return html`<div class="from-the-end" id="chat">
      <div>
        ${state.chat.length === 0 ? html`<p class="empty">${say("Everybody at this table reads what you say, also those who come later.")}</p>` : ""}
        ${state.chat.map(
          ({ seat, name, text, time }) =>
            html`<p class="said">
              <span
                >${token(seat)}<b>${seat ? seatName(seat) : say("Spectator")}</b><bdi>${name}</bdi
                ><time class="quiet">${when.format(1000 * time)}</time></span
              >
              <bdi>${text}</bdi>
            </p>`,
        )}
        ${named ? "" : html`<button class="earlier" @click=${askName}>${say("Your name…")}</button>`}
      </div>
    </div>
    <form class="saying" @submit=${submit}>
      <input
        name="text"
        required
        maxlength="1000"
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${say("Say something")}
        placeholder=${say("Say something")}
      />
      <button class="primary">${say("Send")}</button>
    </form>`;
}
