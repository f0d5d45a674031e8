// The line that says whose turn it is and what to do, with its buttons.
import { html } from "../lit.js";
import { say } from "../words.js";
import { buttonMenu, cargoOf, carry, menu, run } from "./by-hand.js";
import { advised, choose, take } from "./by-rules.js";
import { askText, closeDialog, openDialog } from "./dialogs.js";
import { token } from "./faces.js";
import { actByHand, askHint, lastStep, replay } from "./host.js";
import { icon } from "./icons.js";
import { undo } from "./menu.js";
import { hasJourneys, lit, litAtFirst } from "./picks.js";
import { cited } from "./reading.js";
import {
  advice,
  change,
  game,
  isByHand,
  isLive,
  letGo,
  scene,
  seatNames,
  seatOf,
  sentence,
  small,
  state,
} from "./state.js";

/** @typedef {import("./picks.js").Offer} Offer */

const MOST_OF_A_VERB = 4;
const MOST_BUTTONS = 6;

/** @param {MouseEvent} event */
export function below(event) {
  const { left, bottom } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  return { x: left - 14, y: bottom + 26 };
}

export const isMyTurn = () =>
  isLive() && scene().toAct.includes(game().seat ?? "") && scene().table?.assisted !== false;

export const offersHint = () => state.presence.hints && isMyTurn() && !isByHand();

export function verdict() {
  const winners = scene().result?.winners ?? [];
  const names = seatNames(winners);
  return winners.length === 0 ? say("A draw") : winners.length === 1 ? say("{0} wins", names) : say("{0} win", names);
}

/** @returns {{seat?: string, text: string}} */
function prompt() {
  const { result, table, toAct } = scene();
  if (state.past) {
    return { text: say("Replay: step {0} of {1}", state.past.step, lastStep()) };
  } else if (result) {
    return { seat: result.winners[0], text: verdict() };
  } else if (table && isByHand()) {
    return { seat: table.turnSeat, text: table.turn || (isLive() ? say("The table is yours") : say("Watching")) };
  }
  return isMyTurn()
    ? { seat: game().seat, text: scene().prompt ?? say("Your turn") }
    : { seat: toAct[0], text: say("Waiting for {0}…", seatNames(toAct)) };
}

function hint() {
  if (state.past) {
    return state.log[state.past.lines - 1]?.text ?? "";
  } else if (scene().result) {
    return sentence(scene().result?.reason ?? "");
  } else if (isByHand() && isLive()) {
    const { carrying, selected } = state;
    const chosen =
      selected &&
      (selected.pieces.length > 1
        ? say("{0} pieces", selected.pieces.length)
        : scene().pieces[selected.pieces[0]]?.name);
    const usual = state.touch ? say("Tap a piece or a deck.") : say("Drag anything. Right-click for its menu.");
    return state.sighting
      ? say("Choose where the line ends.")
      : carrying
        ? say("Choose where it goes.")
        : (chosen ?? usual);
  } else if (!isMyTurn()) {
    return state.log.at(-1)?.text ?? "";
  } else if (state.thinking || advice()) {
    return advice()?.text ?? say("Thinking…");
  } else if (state.picks.length > 0) {
    return !lit().fits
      ? say("That has no legal move. Try one to see why.")
      : lit().more
        ? say("Now choose a lit target.")
        : "";
  } else if (!lit().more) {
    return "";
  }
  return state.touch
    ? say("Tap something that is lit.")
    : hasJourneys()
      ? say("Click or drag something that is lit.")
      : say("Click something that is lit.");
}

/** @param {Offer} offer */
function button(offer) {
  const odds = Boolean(offer.preview?.remarks.length);
  return html`<button
    class="${offer.convenience ? "" : "primary"} ${advised([offer])}"
    data-action=${offer.action}
    @click=${() => (odds && state.touch ? choose([offer], { title: offer.verb }) : take(offer))}
    @pointerenter=${(/** @type {MouseEvent} */ event) => change({ tip: { ...below(event), choices: [offer] }, route: offer.preview?.route ?? [] })}
    @pointerleave=${() => change({ tip: undefined, route: [] })}
  >
    ${offer.label}
  </button>`;
}

/**
 * @param {string} title
 * @param {Offer[]} offers
 */
const chooser = (title, offers) =>
  html`<button
    class="chooser ${advised(offers)}"
    @click=${(/** @type {MouseEvent} */ event) => choose(offers, { title, at: below(event) })}
  >
    ${title}…
  </button>`;

/** What needs no pointing stays on offer while something is picked. */
function ruleButtons() {
  const picking = state.picks.length > 0;
  /** @type {Map<string, Offer[]>} */
  const byVerb = new Map();
  for (const offer of [...(picking ? lit().choices : scene().offers.shortlist), ...litAtFirst().choices]) {
    byVerb
      .set(offer.verb, byVerb.get(offer.verb) ?? [])
      .get(offer.verb)
      ?.push(offer);
  }
  /** @type {unknown[]} */
  const buttons = [];
  const overflow = [];
  for (const [verb, same] of byVerb) {
    const room = (small.matches ? MOST_OF_A_VERB : MOST_BUTTONS) - buttons.length;
    if (room <= 0) {
      overflow.push(...same);
    } else {
      buttons.push(...(same.length > Math.min(MOST_OF_A_VERB, room) ? [chooser(verb, same)] : same.map(button)));
    }
  }
  const lacking = scene()
    .withheld.filter((use) => !use.card)
    .slice(0, Math.max(0, MOST_BUTTONS - buttons.length));
  return html`${buttons} ${overflow.length > 0 ? chooser(say("More"), overflow) : ""}
  ${lacking.map((use) => html`<button aria-disabled="true" title=${use.reason} @click=${() => change({ refusal: use.reason })}>${sentence(use.label)}</button>`)}`;
}

/** @param {MouseEvent} event */
function chooseDice(event) {
  const dice = [...game().dice, ...["1d6", "2d6", "1d10"].map((id) => ({ id, name: id }))];
  const other = async () => {
    const typed = await askText({ text: say("Dice to roll, such as 3d8 or 2d6+1"), suggested: "2d6" });
    return typed && actByHand(`roll ${typed.replace(/\s/g, "").toLowerCase()}`);
  };
  openDialog({
    title: say("Dice"),
    near: below(event),
    body: () =>
      html`<div class="menu">
        ${dice.map(
          ({ id, name }) =>
            html`<button
              @click=${() => {
                closeDialog();
                actByHand(`roll ${id}`);
              }}
            >
              ${name}
            </button>`,
        )}
        <button @click=${other}>${say("Other dice…")}</button>
      </div>`,
  });
}

/** The module's own buttons stand here if they are few, and else behind one. */
function tableButtons() {
  const listed = scene().table?.buttons.filter((entry) => entry.listed && entry.name) ?? [];
  if (listed.length > (small.matches ? 1 : 3)) {
    return html`<button
      id="table-buttons"
      @click=${(/** @type {MouseEvent} */ event) => buttonMenu(say("Buttons"), undefined, below(event))}
    >
      ${say("Buttons")}…
    </button>`;
  }
  return listed.map(
    ({ name, text, tip, enabled, more }) =>
      html`<button
        data-entry=${name}
        title=${tip}
        aria-disabled=${!enabled}
        @click=${(/** @type {MouseEvent} */ event) => (more.length > 0 ? buttonMenu(text, name, below(event)) : run(undefined, { path: [name] }))}
      >
        ${text}
      </button>`,
  );
}

function handButtons() {
  const { selected, carrying } = state;
  if (state.sighting || (carrying && !state.dragged)) {
    return "";
  } else if (selected && state.touch) {
    return html`<button class="primary" id="move" @click=${() => carry(cargoOf(selected))}>${say("Move")}</button>
      <button id="commands" @click=${(/** @type {MouseEvent} */ event) => menu(selected, below(event))}>
        ${say("Commands…")}
      </button>`;
  }
  return html`${tableButtons()}${game()
      .dice.slice(0, small.matches ? 1 : 3)
      .map(({ id, name }) => html`<button data-dice=${id} @click=${() => actByHand(`roll ${id}`)}>${name}</button>`)}
    <button id="dice" @click=${chooseDice}>${say("Dice…")}</button>
    ${scene().table?.turn ? html`<button class="primary" id="next-turn" title=${say("Move the turn marker on")} @click=${() => actByHand("next-turn")}>${say("Next")}${icon("next")}</button>` : ""}`;
}

/** @param {number} step */
const replayButtons = (step) =>
  html`<button aria-label=${say("Back")} @click=${() => replay(step - 1)}>${icon("previous")}</button>
    <input
      type="range"
      min="0"
      max=${lastStep()}
      .value=${String(step)}
      aria-label=${say("Replay")}
      @input=${(/** @type {{target: HTMLInputElement}} */ event) => replay(event.target.valueAsNumber)}
    />
    <button aria-label=${say("Forward")} @click=${() => replay(step + 1)}>${icon("next")}</button>
    <button class="primary" id="leave-replay" @click=${() => change({ past: undefined })}>${say("Leave")}</button>`;

function buttons() {
  if (state.past) {
    return replayButtons(state.past.step);
  } else if (scene().result) {
    return html`<button id="replay" @click=${() => replay(0)}>${say("Replay")}</button>`;
  } else if (!isLive()) {
    return "";
  }
  const switching = () => {
    letGo();
    change({ byHand: !state.byHand });
  };
  return html`${isByHand() ? handButtons() : ruleButtons()}
  ${offersHint() ? html`<button id="ask-hint" title=${say("What the bot would do, knowing only what you know")} aria-disabled=${state.thinking} @click=${askHint}>${say("Hint")}</button>` : ""}
  ${scene().table?.assisted ? html`<button id="by-hand" @click=${switching}>${state.byHand ? say("By the rules") : say("By hand")}</button>` : ""}`;
}

export function question() {
  const { seat, text } = prompt();
  const holding =
    state.picks.length > 0 || state.sighting || (state.carrying && !state.dragged) || (state.selected && state.touch);
  return html`<section
    id="question"
    class=${isMyTurn() ? "mine" : ""}
    .style=${`--seat:${seatOf(seat)?.colour ?? "gray"}`}
  >
    <div class="words">
      <h1 id="prompt" aria-live="polite">${token(seat)}<span>${cited(sentence(text))}</span></h1>
      <p
        id="hint"
        class=${advice() ? "advice" : "quiet"}
        aria-live=${advice() || state.thinking ? "polite" : "off"}
        ?hidden=${Boolean(state.refusal)}
      >
        ${hint()}
      </p>
      <p id="refusal" class="refusal" role="alert">${cited(sentence(state.refusal))}</p>
    </div>
    <div class="buttons">${buttons()}</div>
    ${
      holding
        ? html`<button class="aside" id="let-go" aria-label=${say("Cancel")} title=${say("Cancel")} @click=${letGo}>
            ${icon("close")}
          </button>`
        : isLive() && scene().at > 0
          ? html`<button class="aside" id="undo" aria-label=${say("Undo")} title=${say("Undo")} @click=${undo}>
              ${icon("undo")}
            </button>`
          : ""
    }
  </section>`;
}
