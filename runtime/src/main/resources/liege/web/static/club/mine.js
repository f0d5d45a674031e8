// "My games": those that this browser remembers, first the ones that wait for it.
import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { ask, button, keepFresh, Refusal, show } from "./frame.js";
import { forget, remembered } from "./remembered.js";

/** @typedef {{title: string, seats: Record<string, string>, seat: string | null, awaited: string[], ended: boolean}} Status */
/** @typedef {{path: string, status?: Status, gone?: boolean}} Listed */

/** @type {Listed[]} */
let games = [];

/** @param {Listed} game */
const isMine = ({ status }) => !!status?.seat && status.awaited.includes(status.seat);

/** @param {Listed} game */
const rank = (game) => (isMine(game) ? 0 : !game.status ? 3 : game.status.ended ? 2 : 1);

async function refresh() {
  games = await Promise.all(
    remembered().map((path) =>
      ask(`${path}api/status`).then(
        (status) => ({ path, status }),
        (failure) => ({ path, gone: failure instanceof Refusal && failure.status === 404 }),
      ),
    ),
  );
  games.sort((one, other) => rank(one) - rank(other));
}

/** @param {Status} status */
function standing({ seats, seat, awaited, ended }) {
  const others = awaited.filter((each) => each !== seat).map((each) => seats[each]);
  const state = ended ? say("Ended") : others.length ? say("Waiting for {0}", others.join(", ")) : "";
  return [seat ? seats[seat] : say("Watching"), state].filter(Boolean).join(" · ");
}

/** @param {Listed} game */
function row(game) {
  const { path, status, gone } = game;
  const drop = async () => {
    forget(path);
    await refresh();
  };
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
            ${gone ? say("A game that was removed, or whose link was replaced") : say("The server does not answer.")}
          </span>`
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
            games.length
              ? html`<ul class="rows">
                  ${games.map(row)}
                </ul>`
              : html`<p>
                  ${say("No games yet. Open a link that somebody has sent you, and this browser will remember its game.")}
                </p>`
          }
        </section>
        ${club ? html`<p><a class="button primary" href=${club}>${say("Start a game")}</a></p>` : nothing}`,
  );
}
