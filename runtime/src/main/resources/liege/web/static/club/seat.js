// A seat's own page: all that a game of weeks needs besides the moves.
import { html, nothing } from "../lit.js";
import { say } from "../words.js";
import { ask, attempt, button, keepFresh, send, share, show, submitted } from "./frame.js";
import { openProposal, propose } from "./proposals.js";
import { forget } from "./remembered.js";
import { request } from "./seat-requests.js";
import { standingAnswers } from "./standing.js";

/** @type {import("./mine.js").Status} */
let status;
/** @type {{orders: {answers: import("./standing.js").Answer[], bot: string | null}, questions: import("./standing.js").Question[], refereed: boolean} & Parameters<typeof propose>[0]} */
let game;
/** @type {{offered: boolean, address?: string, confirmed?: boolean} | undefined} a host of one game has none */
let mail;
/** @type {import("./frame.js").Link | undefined} */
let link;

async function refresh() {
  const now = await ask("api/status");
  if (now.seat) {
    [game, mail] = await Promise.all([request({ op: "orders" }), ask("api/mail").catch(() => undefined)]);
  }
  status = now;
}

/** @type {import("./proposals.js").Change} */
async function change(op, fields) {
  await request({ op, ...fields });
  await refresh();
}

function mailing() {
  const subscribe = async (/** @type {object} */ body) => (mail = await ask("api/mail", { body }));
  const address = mail?.address;
  return html`<section class="panel" id="mail">
    <h2>${say("E-mail")}</h2>
    ${
      address
        ? html`<div class="row">
            <span class="grow">
              ${
                mail?.confirmed
                  ? say("{0} gets a note whenever this game waits for you.", address)
                  : say("Open the link in the mail that was sent to {0}.", address)
              }
            </span>
            ${button(say("Stop"), () => subscribe({}))}
          </div>`
        : html`<p>${say("Get a note whenever this game waits for you.")}</p>
            <form class="row" @submit=${submitted(subscribe)}>
              <input
                class="grow"
                type="email"
                name="address"
                required
                autocomplete="email"
                aria-label=${say("Your address")}
                placeholder=${say("Your address")}
              />
              <button>${say("Send me a confirmation")}</button>
            </form>`
    }
  </section>`;
}

function carrying() {
  return html`<section class="panel" id="carry">
    <h2>${say("On another device")}</h2>
    <p>
      ${status.seat ? say("Whoever has your link can play your seat and see its secrets.") : say("This link is for watching.")}
    </p>
    ${link ? share(link) : html`<p>${button(say("Show the link"), async () => (link = await ask("api/link")))}</p>`}
  </section>`;
}

async function release() {
  const pass = await ask("api/release", { method: "POST" });
  forget(new URL(".", location.href).pathname);
  show(
    status.title,
    () =>
      html`<section class="panel">
        <p>${say("Send this to its player alone. It takes the seat once.")}</p>
        ${share(pass)}
      </section>`,
  );
}

function handing() {
  const to = (/** @type {string} */ whom) => () => change("hand-over", { to: whom });
  const question = say("Give up this seat? Your link will stop working, and you get one to pass on.");
  return html`<section class="panel" id="hand-over">
    <h2>${say("Hand over the seat")}</h2>
    ${game.orders.bot ? html`<p><b>${say("A bot is playing for you.")}</b></p>` : nothing}
    ${mail ? nothing : html`<p>${say("To hand it to somebody else, send them your link.")}</p>`}
    <div class="row">
      ${
        game.orders.bot
          ? button(say("Take it back"), to("person"))
          : game.refereed
            ? button(say("To a bot"), to("search"), say("Let a bot play for you until you take the seat back?"))
            : nothing
      }
      ${mail ? button(say("To somebody else"), release, question) : nothing}
    </div>
  </section>`;
}

async function download() {
  const file = document.createElement("a");
  file.href = URL.createObjectURL(await (await send("api/save", { method: "POST" })).blob());
  file.download = `${status.title}.game`;
  file.click();
}

function saving() {
  return html`<section class="panel" id="save">
    <h2>${say("The game has ended")}</h2>
    <p>${say("Its save opens in Liege, and shows every secret. Once it is downloaded, nothing can be undone.")}</p>
    <p>${button(say("Download the save"), download)}</p>
  </section>`;
}

function playing() {
  const open = game.proposal?.state === "OPEN" ? game.proposal : undefined;
  return [
    open ? openProposal(open, status, change) : nothing,
    mail?.offered ? mailing() : nothing,
    game.refereed ? standingAnswers(game.questions, game.orders.answers, (fields) => change("stand", fields)) : nothing,
    carrying(),
    handing(),
    open ? nothing : propose(game, change),
  ];
}

await attempt(async () => {
  await refresh();
  keepFresh(60, refresh);
  show(
    status.seat ? `${status.title} · ${status.seats[status.seat]}` : status.title,
    () =>
      html`<p><a class="button primary" href=".">${say("Back to the game")}</a></p>
        ${!status.seat ? carrying() : status.ended ? [saving(), carrying()] : playing()}`,
  );
});
