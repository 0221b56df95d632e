// The address holds the page and its choices, so that Back and reloading work.

export function address(page, values = {}) {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
  return `#/${page}${query && `?${query}`}`;
}

export function route() {
  const [page, query] = location.hash.slice(2).split("?");
  return { page, values: Object.fromEntries(new URLSearchParams(query)) };
}

/** Notes a choice in the address, without drawing the page again. */
export function remember(changes) {
  const { page, values } = route();
  history.replaceState(history.state, "", address(page, { ...values, ...changes }));
}

/** What the game master searched for must not come back in the players' view, not even with Back. */
export function claimFor(players) {
  const { page, values } = route();
  const kept = players && history.state?.players === false ? { slug: values.slug } : values;
  history.replaceState({ players }, "", address(page, kept));
}
