// The address is the game. An edit rewrites it and tells Streamlit, which takes that for Back.

const push = history.pushState.bind(history);

// Only `go` adds history entries. Streamlit would add one whenever a field changes the link, and
// when its answer for a page arrives after Back has left it, which would cut off Forward.
history.pushState = (_state, title, address) => {
  if (new URL(address, location.href).pathname === location.pathname) history.replaceState(history.state, title, address);
};

export function read(search = location.search) {
  const pairs = [...new URLSearchParams(search)].map(([name, value]) => [name.toLowerCase(), value]);
  const last = pairs.at(-1);
  if (last) last[1] = last[1].replace(/[.()[\]{}<>\s]+$/, "");
  return new Map(pairs);
}

export const items = (list = "") => list.split("-").filter((item) => item.trim());

export function query(params) {
  const filled = [...new Map([["v", "1"], ...params])].filter(([, value]) => (value ?? "") !== "");
  return `?${new URLSearchParams(filled)}`;
}

export const rerun = () => dispatchEvent(new PopStateEvent("popstate", { state: history.state }));

export function edit(changes, state = history.state) {
  history.replaceState(state, "", query([...read(), ...Object.entries(changes)]));
  rerun();
}

// Another page or another game: Back returns to this one.
export function go(address, state = {}) {
  push(state, "", address);
  rerun();
  document.querySelector(".stMain")?.scrollTo(0, 0);
}
