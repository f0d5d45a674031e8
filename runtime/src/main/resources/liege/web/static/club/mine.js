// "My games": those that this browser remembers, first the ones that wait for it.
import { html, nothing, repeat } from "../lit.js";
import { say } from "../words.js";
import { button, keepFresh, redraw, Refusal, show, statusAt } from "./frame.js";
import { forget, remembered } from "./remembered.js";

/** @typedef {{title: string, seats: Record<string, string>, seat: string | null, awaited: string[], ended: boolean}} Status */
/** @typedef {{path: string, status?: Status, gone?: boolean, silent?: boolean}} Listed */

/** @type {Map<string, Listed>} the latest that has been heard of each game */
const heard = new Map();

/** @param {Listed} game */
const isMine = ({ status }) => !!status?.seat && status.awaited.includes(status.seat);

/** @param {Listed} game */
const rank = (game) => (isMine(game) ? 0 : !game.status ? 3 : game.status.ended ? 2 : 1);

const games = () =>
  remembered()
    .map((path) => heard.get(path) ?? { path })
    .sort((one, other) => rank(one) - rank(other));

/** Each game shows as soon as it answers. */
async function refresh() {
  for (const path of remembered()) {
    statusAt(path)
      .then(
        (status) => heard.set(path, { path, status }),
        (failure) =>
          heard.set(path, { path, silent: true, gone: failure instanceof Refusal && failure.status === 404 }),
      )
      .then(redraw);
  }
}

/** @param {Status} status */
function standing({ seats, seat, awaited, ended }) {
  const others = awaited.filter((each) => each !== seat).map((each) => seats[each]);
  const state = ended ? say("Ended") : others.length ? say("Waiting for {0}", others.join(", ")) : "";
  return [seat ? seats[seat] : say("Watching"), state].filter(Boolean).join(" · ");
}

/** @param {Listed} game */
function row(game) {
  const { path, status, gone, silent } = game;
  const drop = async () => forget(path);
  const question = status?.seat && !status.ended ? say("Forget this game? You need its link to come back.") : "";
  return html`<li class="row">
    ${
      status
        ? html`<span class="grow"
              ><b>${status.title}</b>
              ${isMine(game) ? html`<span class="badge">${say("Your move")}</span>` : nothing}<small
                >${standing(status)}</small
              ></span
            >

            <a class="button ${isMine(game) ? "primary" : ""}" href=${path}>${say("Open")}</a>`
        : html`<span class="grow quiet">
              ${gone ? say("A game that was removed, or whose link was replaced") : silent ? say("The server does not answer.") : say("Asking the server…")}
            </span>
            ${silent && !gone ? html`<a class="button" href=${path}>${say("Open")}</a>` : nothing}`
    }
    ${status || gone ? button(say("Forget"), drop, question) : nothing}
  </li>`;
}

export async function open() {
  await refresh();
  keepFresh(30, refresh);
  const club = localStorage.getItem("liege.club");
  show(
    say("My games"),
    () =>
      html`<section class="panel">
          ${
            games().length
              ? html`<ul class="rows">
                  ${repeat(games(), ({ path }) => path, row)}
                </ul>`
              : html`<p>
                  ${say("No games yet. Open a link that somebody has sent you, and this browser will remember its game.")}
                </p>`
          }
        </section>
        ${club ? html`<p><a class="button primary" href=${club}>${say("Start a game")}</a></p>` : nothing}`,
  );
}
