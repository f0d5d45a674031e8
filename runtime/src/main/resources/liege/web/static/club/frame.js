// What the pages that are not a game share: their frame, calls to the server, and a link to pass on.
import { html, nothing, render } from "../lit.js";
import { isDark, language, loadWords, say, setDark, setLanguage } from "../words.js";

await loadWords(import.meta.url);

/** The address of "My games", which every path is relative to. */
export const home = new URL("../../", import.meta.url);

/** @typedef {{link: string, qr: string}} Link */

/** @type {() => unknown} */
let body = () => nothing;
let trouble = "";
let busy = false;
let copied = "";

/**
 * @param {string} title
 * @param {() => unknown} content is asked again whenever anything has been done
 */
export function show(title, content) {
  document.title = `${title} · Liege`;
  body = () =>
    html`<h1>${title}</h1>
      ${content()}`;
  redraw();
}

export function redraw() {
  const other = language === "es" ? "en" : "es";
  render(
    html`<header>
        <a class="home" href=${home.href}>
          <img src=${new URL("static/table/icon.svg", home).href} width="28" height="28" alt="" />${say("My games")}
        </a>
        <button lang=${other} @click=${() => setLanguage(other)}>${other === "es" ? "Español" : "English"}</button>
        <button @click=${() => attempt(async () => setDark(!isDark()))}>
          ${isDark() ? say("Light") : say("Dark")}
        </button>
      </header>
      <main aria-busy=${busy}>
        ${body()}
        <p id="trouble" class="panel refusal" role="alert" ?hidden=${!trouble}>${trouble}</p>
      </main>`,
    document.body,
  );
}

/**
 * Does one thing at a time, and shows why it failed.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  if (!busy) {
    [busy, trouble] = [true, ""];
    redraw();
    try {
      await work();
    } catch (failure) {
      const reason = /** @type {Error} */ (failure).message;
      trouble = reason.charAt(0).toUpperCase() + reason.slice(1) + (/[.\n]$|\n/.test(reason) ? "" : ".");
    }
    busy = false;
    redraw();
  }
}

/**
 * A form's handler.
 * @param {(fields: Record<string, string>) => Promise<unknown>} work
 */
export function submitted(work) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target), event.submitter);
    return attempt(() => work(/** @type {Record<string, string>} */ (Object.fromEntries(fields))));
  };
}

/**
 * A button that does something, perhaps after asking.
 * @param {string} label
 * @param {() => Promise<unknown>} work
 * @param {string} [question]
 */
export function button(label, work, question) {
  const press = () => (!question || confirm(question)) && attempt(work);
  return html`<button type="button" @click=${press}>${label}</button>`;
}

/** The server's reason for not doing something. */
export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {number} status
   */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

/** @typedef {{key?: string, method?: string, body?: object, signal?: AbortSignal}} Call */

/**
 * @param {string | URL} path
 * @param {Call} call a body is sent as JSON, unless it is a file
 */
export async function send(path, { key, body, signal, method = body ? "POST" : "GET" } = {}) {
  const address = new URL(path, location.href);
  address.searchParams.set("language", language);
  const reply = await fetch(address, {
    method,
    signal,
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => undefined);
  if (!reply?.ok) {
    const said = await reply?.json().catch(() => undefined);
    throw new Refusal(said?.error ?? say("The server does not answer."), said ? (reply?.status ?? 0) : 0);
  }
  return reply;
}

/**
 * @param {string | URL} path
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function ask(path, call) {
  return (await send(path, call)).json();
}

/** In milliseconds. */
const PATIENCE = 10_000;

/**
 * How the game at a page's address stands.
 * @param {string} path
 * @returns {Promise<import("./mine.js").Status>}
 */
export const statusAt = (path) => ask(`${path}api/status`, { signal: AbortSignal.timeout(PATIENCE) });

/** @param {string} link */
async function copy(link) {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(link);
  } else {
    // Only a secure page has a clipboard.
    [...document.querySelectorAll("input")].find((field) => field.value === link)?.select();
    document.execCommand("copy");
  }
  copied = link;
}

/** @param {Link} shared */
export function share({ link, qr }) {
  return html`<div class="share">
    <img src=${qr} alt=${say("The link as a QR code")} />
    <div class="row">
      <input class="grow" readonly .value=${link} aria-label=${say("The link")} />
      ${button(copied === link ? say("Copied") : say("Copy"), () => copy(link))}
    </div>
  </div>`;
}

/** @param {number} seconds since 1970 */
export function day(seconds) {
  return new Date(seconds * 1000).toLocaleDateString(language, { dateStyle: "medium" });
}

/**
 * Calls something now and then, while the page is being looked at.
 * @param {number} seconds
 * @param {() => Promise<unknown>} refresh
 */
export function keepFresh(seconds, refresh) {
  const again = () => !document.hidden && !busy && refresh().then(redraw, () => {});
  setInterval(again, seconds * 1000);
  document.addEventListener("visibilitychange", again);
}
