// The one writer of the link and of My games. A link is one tab's picture of a game; its history
// entry says which saved game that is, at which revision, what Undo would take back, and which game
// a new one took the place of.
import { Gone, PLACE, caughtUp, reduce } from "./actions.js";
import { closed, gameNames, omit, pick, query, read, same, write } from "./link.js";
import { newId, titleOf } from "./backup.js";
import { isFollower, reduceFollower, withRoom, withoutRoom } from "./room.js";

const SETTINGS = ["view", "keys", "slot"]; // of the viewer's, what passes to a new game
const PLAYING = ["along", "picks"]; // saved beside the link, so that resuming shows no advice unasked
const IN_PLAY_MS = 5000; // since its last save, for a game to be taken as another tab's

// `address` is { link, entry, replace, push }; `tell` shows the viewer a sentence; `chosen` keeps
// their own attitude (attitude.js).
export function createTab(site, address, store, tell, chosen) {
  let watched; // when the save was made that this tab has just followed another tab to
  let latest; // this tab's last save, and the record that it replaced
  let lastRead; // a tap asks for the state a dozen times before it is painted
  const keptNames = (show) => [...show.attitude, "currency", "seat"];
  const isBegun = ({ show, game }) => Boolean(game.log || game[show?.tally?.name]);

  function opened({ link, id, revision = 0, playing = {} }) {
    const state = read(link, site);
    return { ...state, viewer: { ...state.viewer, ...pick(playing, PLAYING) }, id, revision, past: [] };
  }

  function now() {
    const { game: id, revision = 0, past = [], isUnderWay, former } = address.entry() ?? {};
    const link = address.link();
    if (link !== lastRead?.link || site.shows !== lastRead.shows) lastRead = { link, shows: site.shows, state: read(link, site) };
    const { state } = lastRead;
    return withRoom({ ...state, id, revision, past: state.past || past, isUnderWay, former }, site);
  }

  function show(state, how = "replace") {
    const { id, revision, past, isUnderWay, former } = state;
    address[how](write(withoutRoom(state, site), site), { game: id, revision, past, isUnderWay, former });
  }

  // A tab that is ahead of the store, which was full, is not stale.
  function isStale(state, saved) {
    const newer = saved && opened(saved);
    return Boolean(newer) && !same(newer.game, state.game) && newer.revision >= state.revision;
  }

  // A sealed game that is saved before its end is resumed where it was, and still sealed.
  function linkOf(state) {
    const { show, game, branch, left, viewer, isSealed } = state;
    const reached = branch ? left : (viewer.seen ?? viewer.at);
    const values = { ...omit(game, ["log"]), ...pick(viewer, keptNames(show)), log: game.log, at: isSealed && reached };
    return `/${show.name}${query(closed(values, state))}`;
  }

  // What a saved game keeps of its viewer.
  const forResuming = (state) => ({ link: linkOf(state), playing: state.viewer.along && pick(state.viewer, PLAYING) });

  function save(state, old) {
    const id = state.id ?? newId();
    // A game that was emptied left no record, and other tabs may hold any of its revisions.
    const revision = Math.max(state.revision, old?.revision ?? (state.id && !old ? Date.now() : 0)) + 1;
    const practice = Boolean(state.game.practice);
    const title = titleOf(state.show, practice);
    const game = { v: 1, id, name: old?.name ?? "", renamed: old?.renamed, show: state.show.name, title, practice, revision };
    if (isBegun(state) || game.name) store.put({ ...game, ...forResuming(state), summary: "", finished: false, updated: Date.now() });
    else if (old) store.drop(id);
    else return state;
    latest = { id, revision, old };
    return { ...state, id, revision };
  }

  function saveBeside(state) {
    tell("This game had moved on in another tab, so yours is saved beside it in My games.");
    return save({ ...state, id: undefined, revision: 0 });
  }

  // Storage reaches other tabs late, so one may write over a save that it has not yet seen.
  function isOverwritten(state, saved) {
    const isLatest = latest && latest.id === state.id && latest.revision === state.revision;
    return isLatest && saved && opened(saved).revision <= state.revision && !same(opened(saved).game, state.game);
  }

  const twinOf = (state) => store.all().find((each) => each.show === state.show.name && same(opened(each).game, state.game));

  // The only way in which a follower's game, or what-if, gets into My games.
  function saveCopy() {
    const here = now();
    const copy = { ...here, game: here.branch ?? here.game, id: undefined, revision: 0 };
    if (!copy.show || !isBegun(copy)) return tell("This game has not begun, so there is nothing to save yet.");
    const { id } = twinOf(copy) ?? save(copy);
    tell(store.isStored(id) ? "A copy is in My games. The room is as it was." : "This browser’s storage is full or blocked, so no copy was saved.");
  }

  // The game stays the saved one. Looking may take a seal further or off, but never puts one on.
  function keepViewer(saved, before, after) {
    const own = opened(saved);
    const isOwn = same(own.game, after.game);
    const kept = (state) => forResuming(isOwn ? { ...state, isSealed: own.isSealed } : { ...own, viewer: { ...omit(state.viewer, PLACE), at: own.viewer.at } });
    if (JSON.stringify(kept(before)) !== JSON.stringify(kept(after))) store.put({ ...saved, ...kept(after) });
  }

  function apply(action) {
    const before = now();
    if (isFollower(before) && action.do === "keep") return saveCopy();
    let after = (isFollower(before) ? reduceFollower : reduce)(before, action);
    if (!same(attitude(before), attitude(after))) chosen?.put(attitude(after));
    // Another view is another place, from which Back returns.
    const how = before.viewer.view === after.viewer.view ? "replace" : "push";
    if (isFollower(before)) return show(after, how);
    const saved = store.get(before.id);
    if (same(before.game, after.game)) {
      if (saved && before.show) keepViewer(saved, before, after);
    } else if (isStale(before, saved)) {
      after = saveBeside(after);
    } else if (!store.isDeleted(before.id)) {
      after = save(after, saved);
    }
    show(after, how);
  }

  // After any move through history, and when another tab has written. It adds no tap to any game.
  function arrive() {
    const state = now();
    const saved = store.get(state.id);
    if (isOverwritten(state, saved)) {
      const isAsBefore = latest.old && same(opened(saved).game, opened(latest.old).game);
      show(isAsBefore ? save(state, saved) : saveBeside(state));
    } else if (saved && saved.show === state.show?.name && isStale(state, saved)) {
      const { game, revision } = opened(saved);
      const isInPlay = Date.now() - saved.updated < IN_PLAY_MS;
      if (isInPlay) watched = saved.updated;
      // A tap may come before the server's word. An old game with no summary may have ended offline.
      show({ ...caughtUp(state, game, !saved.finished && Boolean(isInPlay || saved.summary)), revision });
      if (state.page === saved.show) tell("Caught up with the saved game, which had moved on.");
    } else if (!state.id && state.show && isBegun(state) && !isFollower(state)) {
      const twin = twinOf(state);
      if (twin) show({ ...state, id: twin.id, revision: opened(twin).revision });
    }
  }

  // A show's own rule may have taken a name, so an attitude is carried over by position.
  function attitude(state, to) {
    const [from, names] = [state.show, to].map((each) => (each ?? site).attitude);
    return pick(Object.fromEntries(names.map((name, index) => [name, state.viewer[from[index]]])), names);
  }

  // For a game that the viewer starts, unless it comes with an attitude.
  function withOwnAttitude(state) {
    if (!chosen || isBegun(state) || attitude(state).utility) return state;
    return { ...state, viewer: { ...state.viewer, ...attitude({ viewer: chosen.get(site.attitude) }, state.show) } };
  }

  function destination(page) {
    const here = now();
    const to = site.shows.find(({ name }) => name === page);
    if (isFollower(here) && to && to === here.show) return here;
    // A show that was only picked on another page has no game to carry back.
    const isCarried = !to || (to === here.show && (here.page === page || here.id || Object.keys(here.game).length));
    if (here.show && isCarried && !store.isDeleted(here.id)) {
      return { ...here, page, viewer: pick(here.viewer, [...keptNames(here.show), ...PLACE, ...PLAYING, "quiz"]) };
    }
    const [viewer, saved] = [{ ...attitude(here, to), quiz: here.viewer.quiz }, to && store.unfinished(page)];
    if (!saved) return withOwnAttitude({ page, show: to, game: {}, viewer, past: [] });
    const resumed = opened(saved);
    return viewer.utility ? { ...resumed, viewer: { ...omit(resumed.viewer, to.attitude), ...viewer } } : resumed;
  }

  function go(state) {
    show(state, "push");
    arrive();
  }

  // A game with no event yet remembers the one that was left for it.
  function begin(state) {
    const here = now();
    if (state.page !== state.show?.name || state.game.log || !here.show || isFollower(here)) return go(state);
    const { id, revision, past, isUnderWay } = here;
    const link = write({ ...here, page: here.show.name, viewer: omit(here.viewer, ["view", "part", "panel"]) }, site);
    go({ ...state, former: isBegun(here) ? { link, id, revision, isUnderWay, past: isUnderWay || !here.game.log ? past : [] } : here.former });
  }

  const wayBack = ({ former, past, game } = now()) => (past.length || game.log ? undefined : former);

  const edit = (id, changes) => store.get(id) && store.put({ ...store.get(id), ...changes });

  // What reaches beyond one link: other pages and games, and My games.
  const ERRANDS = {
    visit: ({ page }) => go(destination(page)),
    open({ link }) {
      const state = { ...read(link, site), past: [] };
      begin(now().page === site.pages[0] && state.show ? withOwnAttitude(state) : state);
    },
    back: () => wayBack() && go({ ...read(wayBack().link, site), ...omit(wayBack(), ["link"]) }),
    resume: ({ id }) => (store.get(id) ? go(opened(store.get(id))) : tell("That game has been deleted.")),
    fresh({ to }) {
      if (isFollower(now()) && !to.practice) return tell("The host starts the room’s next game. For one of your own, leave the room.");
      const { show, game, viewer } = now();
      const page = isFollower(now()) ? show.name : now().page;
      const rules = omit(game, [...show.once, "practice", "title", "log"]);
      begin({ page, show, game: { ...rules, ...pick(to, gameNames(show)) }, viewer: { ...pick(viewer, [...keptNames(show), ...SETTINGS]), along: viewer.along && "1" }, past: [] });
    },
    rename: ({ id, name }) => edit(id, { name, renamed: Math.max(Date.now(), (store.get(id)?.renamed ?? 0) + 1) }),
    delete: ({ id }) => store.get(id) && store.delete(store.get(id)),
    restore: ({ game }) => store.get(game.id) || store.put(game),
    restoreAll: ({ games }) => games.forEach(store.put),
    saveCopy,
    saveAgain: () => show(save({ ...now(), id: undefined, revision: 0 })),

    // The server's words for a game that it read. They describe a saved game and never change it.
    // Storage reaches other tabs late, so one that only watches could write an older game back.
    label({ id = now().id, link, words }) {
      const saved = store.get(id);
      if (saved?.updated === watched) return;
      if (saved && same(opened(saved).game, read(link, site).game) && !same(saved, { ...saved, ...words })) edit(saved.id, words);
    },
    drawn: ({ isUnderWay }) => address.replace(address.link(), { ...address.entry(), isUnderWay }),
    // The link as the server read it, without what mail and chats did to it.
    respell: ({ link }) => now().id || show({ ...read(link, site), past: read(link, site).past || now().past }),
  };

  return {
    now,
    arrive,
    isBegun,
    link: address.link,
    addressOf: (page) => write(withoutRoom(destination(page), site), site),
    linkOf: (state) => linkOf({ ...state, isSealed: undefined }),
    isErrand: (action) => action.do in ERRANDS,
    wayBack,
    // Where each action would lead, were it taken now.
    linksAfter(actions) {
      const before = now();
      const step = isFollower(before) ? reduceFollower : reduce;
      return actions.flatMap((action) => {
        try {
          return action.do in ERRANDS ? [] : write(withoutRoom(step(before, action), site), site);
        } catch (error) {
          if (error instanceof Gone) return [];
          throw error;
        }
      });
    },
    // Gives the action as it was taken.
    act(given) {
      const action = given.do === "undo" && wayBack() ? { do: "back" } : given;
      try {
        (ERRANDS[action.do] ?? apply)(action);
      } catch (error) {
        if (!(error instanceof Gone)) throw error;
        tell(error.message);
      }
      return action;
    },
  };
}
