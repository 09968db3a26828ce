// What the server sent, before any script has changed it.
let served = document.querySelector("main").cloneNode(true);

// Changes in the page only what has changed on the server, so scrolling, sorting, focus and typing are left alone.
function patch(shown, before, after) {
  if (before.isEqualNode(after)) return;
  if (shown.matches?.(".sortable")) {
    shown.tBodies[0].replaceWith(after.tBodies[0].cloneNode(true));
    if (choices[shown.id]) sort(shown);
  } else if (shown.nodeType !== Node.ELEMENT_NODE || before.nodeName !== after.nodeName || before.id !== after.id
      || before.matches("[data-frames]") || after.matches("[data-frames]")) {
    shown.replaceWith(fresh(after));
  } else {
    for (const name of new Set([...before.getAttributeNames(), ...after.getAttributeNames()])) {
      if (!after.hasAttribute(name)) shown.removeAttribute(name);
      else if (before.getAttribute(name) !== after.getAttribute(name)) shown.setAttribute(name, after.getAttribute(name));
    }
    patchChildren(shown, before, after);
    if (shown.matches(".atlas")) makeBrowsable(shown);
  }
}

// A child is known again by its id, or else by its place among those that have none.
function patchChildren(shown, before, after) {
  const known = [...before.childNodes].map((node, i) => [node, shown.childNodes[i]]);
  const pairs = [...after.childNodes].map(node => {
    const at = known.findIndex(([old]) => (old.id ?? "") === (node.id ?? "") && old.nodeName === node.nodeName);
    return [node, ...(at < 0 ? [] : known.splice(at, 1)[0])];
  });
  known.forEach(([, gone]) => gone.remove());
  pairs.forEach(([node, old, there], i) => {
    if (!there || shown.childNodes[i] !== there) shown.insertBefore(there ?? fresh(node), shown.childNodes[i] ?? null);
    if (there) patch(there, old, node);
  });
}

function fresh(node) {
  const copy = document.importNode(node, true);
  if (copy.nodeType === Node.ELEMENT_NODE) enliven(copy);
  return copy;
}

async function refresh() {
  const lost = document.querySelector("#lost");
  const time = document.querySelector("header time");
  let trouble = "Lost the server.";
  try {
    const answer = await fetch(location.origin + location.pathname + location.search, {signal: AbortSignal.timeout(4000)});
    const text = await answer.text();
    // A page whose filter is refused is a page all the same.
    if (!answer.ok && answer.status !== 400) throw (trouble = answer.headers.get("Content-Type")?.startsWith("text/plain") ? text : trouble);
    const page = new DOMParser().parseFromString(text, "text/html");
    patch(document.querySelector("main"), served, page.querySelector("main"));
    if (!served.isEqualNode(page.querySelector("main"))) fitTables();
    served = page.querySelector("main");
    document.title = page.title;
    time.textContent = page.querySelector("header time").textContent;
    lost.hidden = true;
  } catch (failure) {
    if (failure.name === "TimeoutError") trouble = "No answer yet: the database is busy, or the server is.";
    lost.textContent = `${trouble} This is how things stood at ${time.textContent}. Still trying.`;
    lost.hidden = false;
    document.title = "Out of date · Benares";
  }
  setTimeout(refresh, 600);
}

setTimeout(refresh, 600);
