// Talking to the server, and to the person.

export async function ask(path, method = "GET", body = undefined) {
  const headers = body ? { "Content-Type": "application/json" } : {}; // a header would miss the page's preload
  const options = { method, headers, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("crackseg does not answer, so this was not saved. Start `crackseg review` again.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

const message = document.getElementById("message");
const SHOWN_MS = 4000;
let timer;
let errorAt = -Infinity;

/** An error stays until it is clicked, or until something else is said a while later. */
export function tell(news) {
  const isError = news instanceof Error;
  if (isError) errorAt = performance.now();
  else if (!news && performance.now() < errorAt + SHOWN_MS) return;
  (document.querySelector("dialog[open]") ?? document.body).append(message);
  message.textContent = isError ? news.message : news;
  message.className = isError ? "error" : "";
  message.hidden = !news;
  clearTimeout(timer);
  if (!isError) timer = setTimeout(() => (message.hidden = true), SHOWN_MS);
}
message.addEventListener("click", () => (message.hidden = true));

/** A typed size, with a decimal point or comma. */
export function parseSize(text) {
  if (/^\s*[1-9]\d{0,2},\d{3}\s*$/.test(text)) {
    throw new Error(`${text} could be thousands or decimals. Write it without a comma, or with a point.`);
  }
  const size = Number(text.replace(",", "."));
  if (!(size > 0 && size < Infinity)) throw new Error(`"${text}" is not a number above zero, written like 0.25.`);
  return size;
}
