// The page's menu, and the commands in it that ask something first.
import { html } from "../lit.js";
import { isDark, language, say, setDark, setLanguage } from "../words.js";
import { listActions } from "./by-rules.js";
import { askForm, askMany, askText, closeDialog, openDialog } from "./dialogs.js";
import { actByHand, consult, lastStep, replay, send, turnBoard } from "./host.js";
import { isMyTurn, below } from "./question.js";
import { openCharts, openRulebook } from "./reading.js";
import { Refusal, connect } from "./socket.js";
import { change, game, isLive, letGo, scene, seatName, sentence, small, state } from "./state.js";

/** Takes back the last decision, or offers to ask the others where that needs their consent. */
export async function undo() {
  if (state.busy) {
    return;
  }
  letGo();
  try {
    await send({ op: "undo", at: scene().at });
  } catch (refusal) {
    if (!(refusal instanceof Refusal) || scene().at === 0 || state.link !== "connected") {
      throw refusal;
    }
    await askToUndo(`${sentence(await consult("PHRASE", { text: refusal.message }))}.`);
  }
}

async function askToUndo(obstacle = "") {
  const fields = html`<p>${obstacle} ${say("If the others agree, all that has happened since is taken back too.")}</p>
    <label class="tick"
      >${say("How many of your decisions")}<input
        type="number"
        name="count"
        value="1"
        min="1"
        max=${scene().at}
        required
    /></label>`;
  const answer = await askForm(say("Undo"), fields, say("Ask the others"));
  if (answer) {
    await send({ op: "ask-undo", count: Number(answer.get("count")) });
  }
}

export async function askName() {
  const name = await askText({ text: say("Your name"), suggested: localStorage.getItem("liege.name") ?? "" });
  if (name !== undefined) {
    localStorage.setItem("liege.name", [...name.trim()].slice(0, 40).join(""));
    connect();
  }
}

async function resign() {
  if (await askForm(say("Give up the game for {0}?", seatName(game().seat)), "", say("Resign"))) {
    await send({ op: "resign" });
  }
}

async function finish() {
  const winners = await askMany(say("Who has won? Tick nobody for a draw."), game().seats);
  if (winners) {
    await actByHand(`finish ${winners.join(",") || "draw"}`);
  }
}

/**
 * @param {string} text
 * @param {unknown} offered
 * @param {() => unknown} command
 */
const item = (text, offered, command, key = "") =>
  offered
    ? html`<button
        @click=${() => {
          closeDialog();
          command();
        }}
      >
        ${text}<kbd>${key}</kbd>
      </button>`
    : "";

/** @param {MouseEvent} event */
export function openMainMenu(event) {
  const { table } = scene();
  const free = table && isLive();
  const other = language === "es" ? "en" : "es";
  openDialog({
    title: game().title,
    near: below(event),
    body: () =>
      html`<div class="menu">
        ${item(say("Rulebook"), game().rulebook, () => openRulebook(), "F1")}
        ${item(say("Charts"), game().charts, () => openCharts())}
        ${item(say("Notes"), table && small.matches, () => change({ panel: "notes" }))}
        ${item(say("Legal actions"), isMyTurn(), listActions, "ctrl K")}
        ${item(say("Replay"), lastStep() > 0, () => {
          change({ panel: small.matches ? "" : state.panel });
          return replay(lastStep());
        })}
        ${item(say("Ask to undo…"), isLive() && scene().at > 0, () => askToUndo())}
        <hr />
        ${item(say("Move the turn marker back"), free && table.turn, () => actByHand("previous-turn"))}
        ${item(say("Clear all moved marks and trails"), free, () => actByHand("clear-marks"))}
        <hr />
        ${item(say("Turn the board"), game().maps.length > 0 && !state.past, turnBoard)}
        ${item(isDark() ? say("Light theme") : say("Dark theme"), true, () => setDark(!isDark()))}
        ${item(other === "es" ? "Español" : "English", true, () => setLanguage(other))}
        ${item(say("Your name…"), true, askName)}
        <a href="seat">${game().seat ? say("Your seat and this game…") : say("This game…")}</a>
        <a href="../">${say("My games")}</a>
        <hr />
        ${item(say("End the game…"), free, finish)}
        ${item(say("Resign…"), isLive() && table?.assisted !== false, resign)}
      </div>`,
  });
}
