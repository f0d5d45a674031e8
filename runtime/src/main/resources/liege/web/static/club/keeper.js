// The keeper's page: the club's link, the installed modules, and every game.
import { html, nothing, repeat } from "../lit.js";
import { say } from "../words.js";
import { ask, attempt, button, day, redraw, share, show, submitted } from "./frame.js";
import { holder } from "./join.js";

/** @typedef {import("./frame.js").Link} Link */
/** @typedef {import("./join.js").Game & {webhook: string | null, error?: string}} Game */
/** @typedef {{id: string, version: string, title: string, base: string | null}} Installed */

const MOST_SHOWN = 50;

let key = "";
/** @type {Link} */
let club;
/** @type {Installed[]} */
let modules = [];
/** @type {Game[]} */
let games = [];
/** @type {Map<string, Link>} the new links that were made here, by game and seat */
const replaced = new Map();
let search = "";
let news = "";

async function refresh() {
  [club, { modules }, { games }] = await Promise.all(
    ["api/club", "api/modules", "api/games"].map((path) => ask(path, { key })),
  );
  games.sort((one, other) => (other.started ?? 0) - (one.started ?? 0));
}

/**
 * @param {string} path
 * @param {import("./frame.js").Call} call
 */
async function change(path, call) {
  const reply = await ask(path, { ...call, key });
  await refresh();
  return reply;
}

/** @param {Event} event */
function install(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const files = [...(input.files ?? [])];
  input.value = "";
  return attempt(async () => {
    for (const file of files) {
      news = say("Installing {0}…", file.name);
      redraw();
      const { id, version } = await change("api/modules", { body: file }).finally(() => (news = ""));
      news = say("Installed {0} {1}.", id, version);
    }
  });
}

/** @param {Installed} module */
function moduleRow({ id, version, title, base }) {
  const path = `api/modules/${encodeURIComponent(id)}?${new URLSearchParams({ version })}`;
  return html`<li class="row">
    <span class="grow"><b>${title}</b><small>${version}${base ? ` · ${say("Add-on to {0}", base)}` : ""}</small></span>
    ${button(say("Remove"), () => change(path, { method: "DELETE" }), say("Remove {0}? Its games go on.", title))}
  </li>`;
}

/**
 * @param {Game} game
 * @param {import("./join.js").Seat} seat
 */
function seatRow(game, seat) {
  const link = replaced.get(game.id + seat.id);
  const replace = async () =>
    replaced.set(game.id + seat.id, await change(`api/games/${game.id}/release`, { body: { seat: seat.id } }));
  const question = say("Replace the link of {0}? Whoever has the old one is shut out.", seat.name);
  return html`<div class="row">
      <span class="grow"><b>${seat.name}</b><small>${holder(seat)}</small></span>
      ${seat.bot ? nothing : button(say("Replace the link"), replace, question)}
    </div>
    ${
      link
        ? html`<p>${say("Send this to its player alone. It takes the seat once.")}</p>
            ${share(link)}`
        : nothing
    }`;
}

/** @param {Game} game */
function gameRow(game) {
  const remove = button(
    say("Remove the game"),
    () => change(`api/games/${game.id}`, { method: "DELETE" }),
    say("Remove this game for good? It cannot be brought back."),
  );
  if (game.error) {
    return html`<li class="row"><span class="grow refusal">${game.error}</span>${remove}</li>`;
  }
  const names = (/** @type {(seat: import("./join.js").Seat) => unknown} */ wanted) =>
    game.seats
      .filter(wanted)
      .map((seat) => seat.holder || seat.name)
      .join(", ");
  const awaited = names((seat) => seat.awaited);
  const state = game.ended ? say("Ended") : awaited && say("Waiting for {0}", awaited);
  const hook = (/** @type {object} */ body) => change(`api/games/${game.id}/webhook`, { body });
  return html`<li>
    <details>
      <summary>
        <b>${game.title}</b> · ${names(() => true)}
        <small>${[day(game.started), game.version, state].filter(Boolean).join(" · ")}</small>
      </summary>
      <section>
        ${game.seats.map((seat) => seatRow(game, seat))}
        ${
          game.webhook
            ? html`<div class="row">
                <span class="grow">${say("Turns are announced at {0}.", game.webhook)}</span>
                ${button(say("Stop"), () => hook({}))}
              </div>`
            : html`<form class="row" @submit=${submitted(hook)}>
                <input
                  class="grow"
                  type="url"
                  name="url"
                  required
                  aria-label=${say("Discord or Slack webhook")}
                  placeholder=${say("Discord or Slack webhook")}
                />
                <button>${say("Announce turns")}</button>
              </form>`
        }
        <div class="row"><a class="button" href="join${new URL(game.join).hash}">${say("Seats")}</a>${remove}</div>
      </section>
    </details>
  </li>`;
}

/** @param {Event} event */
function find(event) {
  search = /** @type {HTMLInputElement} */ (event.target).value.toLowerCase();
  redraw();
}

function gameList() {
  const found = games.filter((game) =>
    [game.id, game.title, ...(game.seats ?? []).map((seat) => seat.holder)].join(" ").toLowerCase().includes(search),
  );
  const hint = say("Find by title or player");
  return html`<input type="search" aria-label=${hint} placeholder=${hint} @input=${find} />
    <ul class="rows">
      ${repeat(found.slice(0, MOST_SHOWN), (game) => game.id, gameRow)}
    </ul>
    ${found.length > MOST_SHOWN ? html`<small>${say("The newest {0} of {1}", MOST_SHOWN, found.length)}</small>` : nothing}`;
}

function page() {
  const question = say("Replace the club's link? The old one will start no more games.");
  return html`<p class="quiet">${say("Keep this page's address to yourself: it opens every game.")}</p>
    <section class="panel" id="club">
      <h2>${say("The club's link")}</h2>
      <p>${say("Whoever has it can start games from the installed modules.")}</p>
      ${share(club)}
      <div class="row">
        <a class="button primary" href="club${new URL(club.link).hash}">${say("Start a game")}</a>
        ${button(say("Replace the link"), () => change("api/club", { method: "POST" }), question)}
      </div>
    </section>
    <section class="panel" id="modules">
      <h2>${say("Modules")}</h2>
      <ul class="rows">
        ${modules.map(moduleRow)}
      </ul>
      <div class="row">
        <input id="file" type="file" accept=".liege" multiple hidden @change=${install} />
        <button @click=${() => document.getElementById("file")?.click()}>
          ${say("Install a module or an add-on…")}
        </button>
        <span role="status" class="quiet">${news}</span>
      </div>
    </section>
    <section class="panel" id="games">
      <h2>${say("Games")}</h2>
      ${games.length ? gameList() : html`<p>${say("None yet. Start one, or pass the club's link round.")}</p>`}
    </section>`;
}

/** @param {string[]} keys */
export async function open(keys) {
  [key] = keys;
  await refresh();
  show(say("This server"), page);
}
