// A learner's records, and how two devices' copies of one become one. Each answer counts once.

export const VERSION = 1;
// `counted` has the keys of the drills or rounds that are in it, and `scores` what each added.
const COMMON = { v: VERSION, updated: 0, counted: [], scores: {} };
export const DRILLS = { ...COMMON, answered: 0, right: 0, streak: 0, best: 0, mistakes: [] };
export const RATINGS = { ...COMMON, ratings: {} };

// A field that is missing or of another kind than in `blank` starts afresh.
export const shaped = (item, blank) => Object.fromEntries(Object.entries(blank).map(([field, none]) => [field, item?.[field]?.constructor === none.constructor ? item[field] : none]));

export const countsOf = (ratings, rating) => [0, 1].map((place) => Number(ratings?.[rating]?.[place]) || 0);

// `total(of, gain)` is one figure of the two together: `of(record)` reads it, and `gain(score)` is what
// an answer added. The first release kept no scores, so where its records overlap, the larger stands.
function merging(blank, rest) {
  return (here, given) => {
    if (here?.v > VERSION || given.v > VERSION) return here;
    const [mine, theirs] = [here, given].map((item) => shaped(item, blank));
    if (!here) return theirs;
    const known = new Set(mine.counted);
    const fresh = [...new Set(theirs.counted)].filter((key) => typeof key === "string" && !known.has(key));
    const shared = theirs.counted.filter((key) => known.has(key)).length;
    const added = (of, gain) => (fresh.length && !shared ? of(theirs) : fresh.reduce((sum, key) => sum + gain(theirs.scores[key]), 0));
    const total = (of, gain) => Math.max(of(mine) + added(of, gain), of(theirs));
    const common = { updated: Math.max(mine.updated, theirs.updated), counted: [...mine.counted, ...fresh], scores: { ...mine.scores, ...Object.fromEntries(fresh.map((key) => [key, theirs.scores[key]])) } };
    const merged = { ...mine, ...common, ...rest(mine, theirs, total, fresh.length, shared) };
    return JSON.stringify(merged) === JSON.stringify(mine) ? here : merged;
  };
}

export const mergeDrills = merging(DRILLS, (mine, theirs, total, fresh, shared) => {
  const [earlier, later] = (theirs.updated - mine.updated || theirs.answered - mine.answered) > 0 ? [mine, theirs] : [theirs, mine];
  // A streak that the later device has never broken carries on from the earlier one's.
  const since = later.answered - shared;
  const streak = !fresh ? mine.streak : later.streak >= since ? earlier.streak + since : later.streak;
  const settled = new Set([...later.counted, ...later.mistakes.map((each) => each?.key)]);
  return {
    answered: total((item) => item.answered, () => 1),
    right: total((item) => item.right, (score) => Number(score) || 0),
    streak,
    best: Math.max(mine.best, theirs.best, streak),
    mistakes: [...earlier.mistakes.filter((each) => !settled.has(each?.key)), ...later.mistakes],
  };
});

export const mergeRatings = merging(RATINGS, (mine, theirs, total) => {
  const counts = (rating) => [0, 1].map((place) => total((item) => countsOf(item.ratings, rating)[place], (score) => countsOf(score, rating)[place]));
  return { ratings: Object.fromEntries(Object.keys({ ...mine.ratings, ...theirs.ratings }).map((rating) => [rating, counts(rating)])) };
});

// Each pick is [link, event, time]. Saved games from before `since` are no part of the profile.
export const PICKS = { v: VERSION, updated: 0, since: 0, picks: [] };
export const MOST_PICKS = 2000; // the latest are kept

export const picksOf = ({ picks }) => picks.filter((each) => Array.isArray(each) && each.map((part) => typeof part).join() === "string,string,number");

export function mergePicks(here, given) {
  if (here?.v > VERSION || given.v > VERSION) return here;
  const [mine, theirs] = [here, given].map((item) => shaped(item, PICKS));
  const latestFirst = [...picksOf(mine), ...picksOf(theirs)].sort((a, b) => a[2] - b[2]).reverse();
  const earliest = new Set(new Map(latestFirst.map((pick) => [pick[0], pick])).values());
  const picks = latestFirst.filter((pick) => earliest.has(pick)).slice(0, MOST_PICKS).reverse();
  const [updated, since] = ["updated", "since"].map((time) => Math.max(mine[time], theirs[time]));
  return { ...mine, updated, since, picks };
}
