// The club's page, from which a member starts a game.
import { html, nothing, repeat } from "../lit.js";
import { say } from "../words.js";
import { ask, attempt, show, submitted } from "./frame.js";

/** @typedef {{id: string, name: string, description?: string}} Named */
/** @typedef {Named & {fallback: unknown, choices: Named[], min?: number, max?: number}} Option */
/** @typedef {Named & {options: Record<string, unknown>}} Scenario */
/** @typedef {{id: string, version: string, title: string}} Installed */
/** @typedef {Installed & {description: string, refereed: boolean, seats: Named[], scenarios: Scenario[], options: Option[]}} Offer */

/** How long a bot leaves the last move on show, in milliseconds. */
const PACE = 600;

let key = "";
/** @type {Installed[]} */
let modules = [];
/** @type {Offer} */
let offer;
/** @type {Scenario} */
let scenario;

/** @param {Event} event */
const chosen = (event) => /** @type {HTMLSelectElement} */ (event.target).selectedIndex;

/** @param {Installed} module */
async function choose({ id, version }) {
  offer = await ask(`api/modules/${encodeURIComponent(id)}?${new URLSearchParams({ version })}`, { key });
  scenario = offer.scenarios[0];
}

/**
 * @param {string} label
 * @param {unknown} control
 * @param {string} [help]
 */
function field(label, control, help) {
  return html`<label class="field">${label}${control}${help ? html`<small>${help}</small>` : nothing}</label>`;
}

/**
 * @param {Named[]} choices
 * @param {unknown} [value]
 */
function entries(choices, value) {
  return choices.map(({ id, name }) => html`<option value=${id} ?selected=${id === value}>${name}</option>`);
}

/** @param {Option} option */
function control({ id, fallback, choices, min, max }) {
  const name = `option.${id}`;
  const value = scenario.options[id] ?? fallback;
  if (typeof value === "boolean") {
    return html`<input type="checkbox" name=${name} value="true" ?checked=${value} />`;
  } else if (choices.length) {
    return html`<select name=${name}>
      ${entries(choices, value)}
    </select>`;
  }
  return min === undefined
    ? html`<input name=${name} value=${String(value)} />`
    : html`<input type="number" required name=${name} min=${min} max=${max} value=${value} />`;
}

/** @param {Record<string, string>} fields */
async function start(fields) {
  const bots = offer.seats.filter(({ id }) => fields[`seat.${id}`]).map(({ id }) => [id, fields[`seat.${id}`]]);
  const body = {
    module: offer.id,
    version: offer.version,
    scenario: scenario.id,
    options: Object.fromEntries(offer.options.map(({ id }) => [id, fields[`option.${id}`] ?? "false"])),
    bots: Object.fromEntries(bots),
    strength: fields.strength,
    pace: PACE,
    hints: Boolean(fields.hints),
  };
  const { join } = await ask("api/games", { key, body });
  location.assign(`join${new URL(join).hash}`);
}

function seats() {
  const holders = [
    { id: "", name: say("A person") },
    { id: "search", name: say("A bot") },
  ];
  const strengths = [
    { id: "easy", name: say("Easy") },
    { id: "normal", name: say("Normal") },
    { id: "hard", name: say("Hard") },
  ];
  return html`<section class="panel">
    <h2>${say("Seats")}</h2>
    ${offer.seats.map(({ id, name }) =>
      field(
        name,
        html`<select name="seat.${id}">
          ${entries(holders)}
        </select>`,
      ),
    )}
    ${field(
      say("Bots' strength"),
      html`<select name="strength">
        ${entries(strengths, "normal")}
      </select>`,
    )}
    ${field(say("Hints"), html`<input type="checkbox" name="hints" />`, say("Any player may ask the bot what it would do."))}
  </section>`;
}

function form() {
  const titles = modules.map(({ id, version, title }) => ({
    id: `${id} ${version}`,
    name: modules.some((other) => other.id === id && other.version !== version) ? `${title} ${version}` : title,
  }));
  const changeModule = (/** @type {Event} */ event) => attempt(() => choose(modules[chosen(event)]));
  const changeScenario = (/** @type {Event} */ event) =>
    attempt(async () => (scenario = offer.scenarios[chosen(event)]));
  // Fields are made anew for each module and scenario, so that they start at its defaults.
  const afresh = (/** @type {object} */ under, /** @type {() => unknown} */ fields) =>
    repeat([under], (each) => each, fields);
  return html`<form @submit=${submitted(start)}>
    <section class="panel">
      ${field(
        say("Game"),
        html`<select id="module" @change=${changeModule}>
          ${entries(titles)}
        </select>`,
        offer.description,
      )}
      ${afresh(offer, () =>
        offer.scenarios.length > 1
          ? field(
              say("Scenario"),
              html`<select id="scenario" @change=${changeScenario}>
                ${entries(offer.scenarios)}
              </select>`,
              scenario.description,
            )
          : nothing,
      )}
      ${afresh(scenario, () => offer.options.map((option) => field(option.name, control(option), option.description)))}
    </section>
    ${afresh(offer, () => (offer.refereed ? seats() : nothing))}
    <button class="primary">${say("Start")}</button>
  </form>`;
}

/** @param {string[]} keys */
export async function open(keys) {
  [key] = keys;
  ({ modules } = await ask("api/modules", { key }));
  localStorage.setItem("liege.club", location.href);
  try {
    await (modules.length && choose(modules[0]));
  } finally {
    show(say("Start a game"), () =>
      offer ? form() : html`<p class="panel">${say("No game is installed yet. Ask the server's keeper.")}</p>`,
    );
  }
}
