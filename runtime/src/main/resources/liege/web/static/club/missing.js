// What a link that leads nowhere shows.
import { html } from "../lit.js";
import { say } from "../words.js";
import { show } from "./frame.js";

show(
  say("This link leads nowhere"),
  () =>
    html`<p class="panel">
      ${say("It may have been cut short or replaced, or its game removed. Ask whoever sent it for another.")}
    </p>`,
);
