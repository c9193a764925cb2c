// A drill, with the viewer's streak and the mistakes that they have yet to put right.
import { ask } from "../asking.js";
import { DRILLS } from "../learn/merging.js";
import { button, fill } from "../learn/parts.js";
import { keepPicks } from "../learn/picks.js";
import { NOT_KEPT, createRecord } from "../learn/record.js";
import { act, tab, watch } from "../page.js";
import { morph } from "./morph.js";
import { make, note } from "./notice.js";

const REST = 3; // answers before a mistake comes back by itself
const MISTAKES = 100; // the latest are kept

// The drill that this tab has shown unanswered. Only an answer to that counts, so a reload, Back
// or someone else's link never does.
let asked;

const mistakesOf = (item) => item.mistakes.filter((each) => each?.key);

function count(record, { drill, under, isDaily, isRight, pick }, isRetry) {
  const mistakes = (item, answered) => {
    const others = mistakesOf(item).filter(({ key }) => key !== drill.key);
    return isRight ? others : [...others, { ...drill, under: isDaily ? "" : under, due: answered + REST }].slice(-MISTAKES);
  };
  if (isRetry) return record.update((item) => ({ mistakes: mistakes(item, item.answered) }));
  keepPicks([pick]);
  record.countOnce(drill.key, Number(isRight), (item) => {
    const [answered, streak] = [item.answered + 1, isRight ? item.streak + 1 : 0];
    return { answered, streak, right: item.right + isRight, best: Math.max(item.best, streak), mistakes: mistakes(item, answered) };
  });
}

export default function (root, data) {
  const record = createRecord(`gameshow.drills.${data.show}`, DRILLS);
  const [{ key }, isOpen] = [data.drill, data.isRight === null];
  if (isOpen && asked?.key !== key) asked = { key, isRetry: mistakesOf(record.read()).some((each) => each.key === key) };
  if (!isOpen && asked?.key === key) count(record, data, asked.isRetry);
  if (!isOpen) asked = undefined;
  morph(root, data.html);

  const isHere = ({ under }) => !under || under === data.under;
  const serving = (mistake) => (isHere(mistake) ? { do: "set", to: { drill: mistake.name, drilled: null, "drill-on": null } } : { do: "open", link: `${mistake.under}&drill=${mistake.name}` });

  function draw() {
    const item = record.read();
    const waiting = mistakesOf(item).filter((each) => !isOpen || each.key !== key);
    const due = waiting.find((each) => each.due <= item.answered && isHere(each));
    const next = root.querySelector("[data-next]");
    if (next && due) next.dataset.action = JSON.stringify(serving(due));
    const again = asked?.isRetry ? "You missed this one before. Get it right to clear it." : "You have answered this one, so it will not count again.";
    const score = make("p", {}, make("b", {}, `Streak ${item.streak}`), make("small", {}, `Best ${item.best} · ${item.right} of ${item.answered} right`));
    const links = Object.entries(data.links).map(([label, action]) => action && button(label, action));
    fill(root.querySelector(".gs-record"), [
      score,
      waiting.length && button(`Mistakes (${waiting.length})`, serving(waiting[0])),
      ...links,
      isOpen && item.counted.includes(key) && note(again),
      !record.isKept() && note(NOT_KEPT),
    ]);
  }

  // The server tells the viewer's day from their time zone, and a friend's may be another.
  const today = () => new Date().toDateString();
  let drawnOn = today();
  function followTheDay() {
    const { share, drill } = tab.now().viewer;
    if (share && !drill && data.isDaily) act({ do: "set", to: { drill: data.drill.name } });
    if (drawnOn !== today() && !document.hidden) ask({ isForced: true });
    if (!document.hidden) drawnOn = today();
  }

  watch(root, () => {
    draw();
    followTheDay();
  });
  draw();
}
