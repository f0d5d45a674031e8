// Chooses the page by the end of its address. Its key stands after the #, which is never sent.
import { attempt } from "./frame.js";

const name = /(keeper|club|join|mail)$/.exec(location.pathname)?.[1] ?? "mine";
addEventListener("hashchange", () => location.reload());
await attempt(async () => (await import(`./${name}.js`)).open(location.hash.match(/\w+/g) ?? []));
