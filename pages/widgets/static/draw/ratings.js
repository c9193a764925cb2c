// A round of rated answers, and how often each of the viewer's ratings has come true.
import { interval } from "../learn/interval.js";
import { RATINGS, countsOf } from "../learn/merging.js";
import { button, fill } from "../learn/parts.js";
import { keepPicks } from "../learn/picks.js";
import { NOT_KEPT, createRecord } from "../learn/record.js";
import { watch } from "../page.js";
import { morph } from "./morph.js";
import { make, note } from "./notice.js";

const TOO_FEW = 10; // answers, below which a share is not offered for use
const FEW = 30; // and below which it is called rough

let asked; // the round that this tab has shown before its results were settled

const percent = (share) => Math.round(100 * share);

function added(item, tally) {
  const sums = Object.entries(tally).map(([rating, more]) => [rating, countsOf(item.ratings, rating).map((count, place) => count + more[place])]);
  return { ratings: Object.fromEntries(sums) };
}

function line(name, [right, given]) {
  const [low, high] = interval(right, given).map(percent);
  const words = `In the long run, very likely between ${low}% and ${high}%.`;
  return make("p", { className: "gs-share-of" }, make("b", {}, `${name}: ${right} of ${given} right (${percent(right / given)}%)`), make("small", {}, words));
}

function use(name, [right, given], { link, gap, now, least }) {
  if (given < TOO_FEW) return note(`After ${TOO_FEW} ${name} answers, you can have the advice use your own figure.`);
  const share = percent(right / given);
  const own = Math.max(share, least);
  if (own === now) return note(`The advice counts ${name} as ${own}%, ${own === share ? "your own figure" : "the same as guessing"}.`);
  const label = `Count ${name} as ${own}%, not ${now}%${given < FEW ? " (rough so far)" : ""}`;
  return button(label, { do: "open", link: link.replace(encodeURIComponent(gap), own) });
}

export default function (root, data) {
  const record = createRecord(`gameshow.ratings.${data.show}`, RATINGS);
  if (data.tally && asked === data.round) {
    record.countOnce(data.round, data.tally, (item) => added(item, data.tally));
    keepPicks([data.pick]);
  }
  asked = data.tally ? undefined : data.round;
  morph(root, data.html);

  function draw() {
    const item = record.read();
    const given = Object.keys(data.ratings).filter((rating) => data.isShown && countsOf(item.ratings, rating)[1]);
    const each = (part, ratings) => ratings.map((rating) => part(data.ratings[rating], countsOf(item.ratings, rating), data.uses[rating]));
    fill(root.querySelector(".gs-record"), [
      given.length && make("h2", {}, "How often you are right, over all your rounds"),
      ...each(line, given),
      ...each(use, given.filter((rating) => data.uses[rating])),
      data.isShown && !given.length && note("After a round, this shows how often each of your ratings comes true."),
      !data.tally && item.counted.includes(data.round) && note("You have played these questions, so they will not count again."),
      !record.isKept() && note(NOT_KEPT),
    ]);
  }

  watch(root, draw);
  draw();
}
