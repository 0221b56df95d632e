// Talks to the server, and holds what every page shares.

/** The latest answer of /api/state, and whether the players' view is on. */
export const world = {};

/** Each tab keeps its own view. A new one starts with that of the tab last used, which its link was opened from. */
export function setView(players) {
  world.players = players;
  for (const storage of [sessionStorage, localStorage]) storage.setItem("players", players);
}

setView((sessionStorage.getItem("players") ?? localStorage.getItem("players")) === "true");
for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => setView(world.players), { capture: true });

export function get(path, values = {}) {
  return call(`${path}?${new URLSearchParams({ ...values, players: world.players })}`);
}

export function post(path, values = {}) {
  return call(path, { method: "POST", body: JSON.stringify(values), headers: { "content-type": "application/json" } });
}

export async function call(path, options) {
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Error("The workbench cannot be reached.");
  });
  if (response.ok) return response.json();
  const isJson = response.headers.get("content-type") === "application/json";
  const message = isJson ? (await response.json()).error : await response.text();
  throw Object.assign(new Error(message), { status: response.status });
}
