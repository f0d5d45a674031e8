// Templates in which every value stays text. The library comes from a WebJar, and lit.d.ts gives its types.
export { html, nothing, render, svg } from "./lib/lit-html/3.2.1/lit-html.js";
export { guard } from "./lib/lit-html/3.2.1/directives/guard.js";
export { repeat } from "./lib/lit-html/3.2.1/directives/repeat.js";
