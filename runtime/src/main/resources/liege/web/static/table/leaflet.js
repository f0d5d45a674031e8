// Tiles, panning and pinching. The library comes from a WebJar, and leaflet.d.ts gives its types.
export * from "../lib/leaflet/1.9.4/dist/leaflet-src.esm.js";
