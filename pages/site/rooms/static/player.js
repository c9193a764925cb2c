// A follower's name and votes. The browser keeps the first thing that happened at each decision:
// their pick, or that some tab of theirs showed the answer, after which no pick counts.
import { app, kept, random } from "./app.js";

const ROOMS = 20;

// By room: { key, id, name, ballots: { "game decision": event or null }, confirmed }.
const records = kept("gameshow.player");
const mine = () => records.get()?.[app.site.room.id] ?? { ballots: {} };
const votes = () => Object.entries(mine().ballots).filter(([, event]) => event).map(([where, event]) => [...where.split(" "), event]);
// The host's name for this player, or "" if they were removed.
const ruling = () => app.site.room.rulings[mine().id];

function amend(changes) {
  const { [app.site.room.id]: _, ...others } = records.get() ?? {};
  records.put({ ...Object.fromEntries(Object.entries(others).slice(-ROOMS)), [app.site.room.id]: { ...mine(), ...changes } });
}

// A decision has a key for each way in which the host has had it.
const firstAt = (all, game, keys) => keys.map((key) => all[`${game} ${key}`]).find((first) => first !== undefined);

export function note({ ballots }) {
  if (!ballots) return;
  const { game, picks, shown, onScreen } = ballots;
  const seen = (decisions) => decisions.map((keys) => [keys, null]);
  const old = mine().ballots;
  const all = { ...old };
  // The big screen shows an answer even to those whose phone is asleep. The draw that brings a
  // pick also shows its answer, so the pick goes before that.
  for (const [keys, event] of [...seen(onScreen), ...picks, ...seen(document.hidden ? [] : shown)]) {
    if (firstAt(all, game, keys) === undefined) all[`${game} ${keys[0]}`] = event;
  }
  if (Object.keys(all).length > Object.keys(old).length) amend({ ballots: all });
}

// A lesson shows what was counted, whatever this link holds: the room may have been on a game since.
export function recall({ ballots }) {
  if (!ballots?.isRecalled) return;
  const counted = votes().filter(([game]) => game === ballots.game).map(([, key, event]) => `${key}_${event}`);
  const { picks } = app.tab.now().viewer;
  if (counted.some((each) => !app.items(picks).includes(each))) app.act({ do: "set", to: { along: "1", picks: counted.join("-") } });
}

function uncounted({ game, picks, isFresh }) {
  if (!isFresh) return "";
  const [keys, event] = picks.at(-1);
  const first = firstAt(mine().ballots, game, keys);
  return first === event ? "" : first ? "Only your first pick counts" : "Not counted: you had seen the answer";
}

export function createPlayer(changed) {
  let wanted; // { name, begin }, until the room has taken or refused it
  let problem = "";

  return {
    join(name, begin) {
      if (!mine().key) amend({ key: random(16) });
      [wanted, problem] = [{ name, begin }, app.isAway() ? "There is no connection. Still trying." : ""];
    },

    // A room that was lost and restored is told everything again.
    letter() {
      const [{ id, born }, { key, name, confirmed }, cast] = [app.site.room, mine(), votes()];
      const had = confirmed?.born === born ? confirmed.votes : undefined;
      if (!born || !(wanted || (name && ruling() !== "" && had !== cast.length))) return undefined;
      return { do: "play", room: id, key, name: wanted?.name ?? name, votes: cast.slice(had), total: cast.length };
    },

    answered(letter, { born, sender, trouble, refusal }) {
      if (app.site.room?.id !== letter.room) return;
      const joining = wanted?.name === letter.name && wanted;
      problem = trouble ?? refusal ?? "";
      if (joining && !trouble) wanted = undefined;
      if (!problem) {
        const isWhole = letter.votes.length === letter.total || born === mine().confirmed?.born;
        amend({ id: sender, name: letter.name, confirmed: isWhole ? { born, votes: letter.total } : undefined });
        if (joining) app.act(joining.begin);
      }
      changed();
    },

    // What only this browser knows, onto what the server drew for all.
    decorate() {
      const [{ ballots }, { id }, name] = [app.site.room, mine(), ruling() || mine().name];
      const removed = ruling() === "" && "The host has removed you from the scoreboard";
      document.documentElement.toggleAttribute("data-joined", Boolean(name));
      const aside = document.querySelector(".gs-room-own");
      const isPlaying = Boolean(app.tab.now().viewer.along);
      const playing = () => (name ? problem || uncounted(ballots) || aside?.parentNode.dataset.about || `Playing as ${name}` : "Tap Room to join the scoreboard");
      const words = removed || (isPlaying && ballots ? playing() : "");
      if (aside && aside.textContent !== words) aside.textContent = words;
      for (const form of document.querySelectorAll(".gs-room-name")) {
        form.elements.player.defaultValue = name ?? "";
        form.elements.player.readOnly = ruling() !== undefined;
        if (ruling()) form.elements.player.value = name;
        form.querySelector(".gs-complaint").textContent = problem || (removed ? `${removed}.` : ruling() ? "The host has chosen your name." : "");
      }
      for (const row of document.querySelectorAll("[data-player]")) row.classList.toggle("marked", row.dataset.player === id);
    },
  };
}
