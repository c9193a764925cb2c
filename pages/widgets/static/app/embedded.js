// An embed is the game alone. Whatever needs more opens the site in a tab of its own.

function onTheSite(link) {
  const address = new URL(link, location.href);
  address.searchParams.delete("as-embed");
  return address.href;
}

// Gives whether the action was one of those.
export function openOutside(action, tab) {
  const link = action.to?.panel || action.to?.share ? tab.linksAfter([action])[0] : action.do === "open" && action.link;
  if (link) open(onTheSite(link), "_blank", "noopener");
  return Boolean(link);
}

export const linkOutside = (tab) => document.querySelector("[data-open]")?.setAttribute("href", onTheSite(tab.link()));
