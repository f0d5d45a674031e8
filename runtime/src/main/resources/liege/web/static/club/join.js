// The one link of a game, from which each player claims a seat.
import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { ask, keepFresh, redraw, share, show, statusAt, submitted } from "./frame.js";
import { remember, remembered } from "./remembered.js";

/** @typedef {{id: string, name: string, bot: boolean, holder: string | null, awaited: boolean, free: boolean}} Seat */
/** @typedef {{id: string, title: string, version: string, started: number, ended: boolean, hints: boolean, join: string, watch: string, seats: Seat[]}} Game */

/** @param {Seat} seat */
export function holder({ bot, holder: name, free }) {
  return bot ? say("A bot") : free ? say("Free") : name === null ? say("Being handed over") : name || say("Taken");
}

/** @param {string[]} keys */
export async function open([id, key]) {
  const address = `api/games/${id}/seats`;
  /** @type {Game & import("./frame.js").Link} */
  let game;
  const refresh = async () => (game = await ask(address, { key }));
  game = await refresh();
  keepFresh(5, refresh);

  /** @type {Map<string, string>} */
  const own = new Map();
  for (const path of remembered().filter((each) => each.includes(`/${id}/`))) {
    statusAt(path)
      .then(({ seat }) => seat && own.set(seat, path))
      .then(redraw, () => {});
  }

  /** @param {Record<string, string>} body */
  async function claim(body) {
    localStorage.setItem("liege.name", body.name.trim());
    const { path } = await ask(address, { key, body }).catch(async (failure) => {
      await refresh();
      throw failure;
    });
    const page = new URL(path, location.href);
    remember(page.pathname);
    location.assign(page);
  }

  /** @param {Seat} seat */
  const row = (seat) =>
    html`<li class="row">
      <span class="grow"><b>${seat.name}</b><small>${holder(seat)}</small></span>
      ${seat.free ? html`<button class="primary" name="seat" value=${seat.id}>${say("Take this seat")}</button>` : nothing}
      ${own.has(seat.id) ? html`<a class="button primary" href=${own.get(seat.id)}>${say("Open")}</a>` : nothing}
    </li>`;

  show(game.title, () => {
    const free = game.seats.some((seat) => seat.free);
    // The disabled first button keeps Enter from taking whichever seat comes first.
    return html`<form class="panel" @submit=${submitted(claim)}>
        <button disabled hidden></button>
        <label class="field" ?hidden=${!free}>
          ${say("Your name")}
          <input
            name="name"
            required
            maxlength="40"
            autocomplete="nickname"
            value=${localStorage.getItem("liege.name") ?? ""}
          />
        </label>
        <ul class="rows">
          ${game.seats.map(row)}
        </ul>
        ${game.hints ? html`<p class="quiet" id="hints-allowed">${say("Any player may ask the bot what it would do.")}</p>` : nothing}
        <p><a class="button" href=${game.watch}>${say("Watch")}</a></p>
      </form>
      <section class="panel">
        <h2>${say("Invite the others")}</h2>
        <p>${say("Pass this link round. Each seat can be taken once, and only its taker sees its secrets.")}</p>
        ${share(game)}
      </section>`;
  });
}
