"use strict";
// One photo at a time, loaded when it is opened, so that the page stays light.

const byId = (id) => document.getElementById(id);
const rows = document.querySelector("#list tbody");
const map = L.map("map", {
  crs: L.CRS.Simple,
  minZoom: -8,
  maxZoom: 3,
  zoomSnap: 0,
  attributionControl: false,
});
const pictures = L.layerGroup().addTo(map);
const marks = L.layerGroup().addTo(map);
let shown = null;

// Leaflet's y runs upwards, and a pixel's centre lies half a pixel in from its corner.
const place = ([x, y]) => [-y - 0.5, x + 0.5];

function openPhoto(section, crack) {
  const { name, url, unit, width, height } = section.dataset;
  const bounds = [[-height, 0], [0, +width]];
  const overlay = L.imageOverlay(`overlays/${url}.jpg`, bounds, { zIndex: 2 });
  shown = { name: JSON.parse(name), unit, overlay, crack };
  byId("title").textContent = section.querySelector("h3").textContent;
  byId("viewer").showModal();
  rows.replaceChildren();
  marks.clearLayers();
  drawProfile([], "Choose a crack to see its width along its length");
  pictures.clearLayers().addLayer(L.imageOverlay(`report/photos/${url}.jpg`, bounds)).addLayer(overlay);
  switchOverlay();
  map.invalidateSize().fitBounds(bounds, { animate: false });

  const script = document.createElement("script");
  script.src = `report/cracks/${url}.js`;
  script.onload = () => script.remove();
  document.body.append(script);
}

// Called by the script that openPhoto loads.
function showCracks(name, cracks) {
  if (name !== shown.name) return;
  const unit = shown.unit;
  shown.cracks = cracks;
  rows.replaceChildren();
  cracks.forEach((crack, index) => {
    const row = rows.insertRow();
    row.dataset.crack = index;
    row.tabIndex = 0;
    const cells = [
      index + 1,
      `${crack[`width_max_${unit}`].toFixed(2)} ${unit}`,
      `${crack[`length_${unit}`].toFixed(1)} ${unit}`,
      crack.flags.join(", ").replaceAll("_", " "),
    ];
    for (const text of cells) row.insertCell().textContent = text;
  });
  if (shown.crack !== undefined) goToCrack(shown.crack);
}

function goToCrack(index) {
  const crack = shown.cracks[index];
  for (const row of rows.rows) row.classList.toggle("chosen", row.dataset.crack === index);
  rows.rows[index].scrollIntoView({ block: "nearest" });
  const bounds = L.latLngBounds(crack.branches.flat().map(place));
  const widest = crack.widths.reduce((best, spot) => (spot[2] > best[2] ? spot : best));
  const style = { color: "#ffd700", weight: 2, fill: false, interactive: false };
  marks.clearLayers().addLayer(L.rectangle(bounds.pad(0.05), { ...style, dashArray: "6" }));
  marks.addLayer(L.circleMarker(place(widest), { ...style, radius: 16 }));
  map.fitBounds(bounds, { padding: [60, 60], maxZoom: 1, animate: false });
  const caption = `Crack ${+index + 1}: width from 0 to ${widest[2].toFixed(2)} ${shown.unit} (circled)`;
  drawProfile(crack.widths.map((spot) => spot[2] / widest[2]), caption);
}

function drawProfile(shares, caption) {
  const levels = shares.length === 1 ? [shares[0], shares[0]] : shares;
  const points = levels.map((share, at) => `${4 + (372 * at) / (levels.length - 1)},${112 - 88 * share}`);
  document.querySelector("#profile polyline").setAttribute("points", points.join(" "));
  document.querySelector("#profile text").textContent = caption;
}

function switchOverlay() {
  shown.overlay.setOpacity(byId("overlay").checked ? 1 : 0);
}

byId("overlay").addEventListener("change", switchOverlay);
rows.addEventListener("keydown", (event) => event.key === "Enter" && event.target.click());
document.addEventListener("click", ({ target }) => {
  const section = target.closest(".photo");
  const crack = target.closest("[data-crack]")?.dataset.crack;
  if (section && (crack || target.closest(".open"))) openPhoto(section, crack);
  else if (crack) goToCrack(crack);
});
