// Wilson's 95% interval for a share, as in gameshow_core/compute/simulate.py.
const Z = 1.959964;

export function interval(hits, runs) {
  const [share, z2] = [hits / runs, Z ** 2 / runs];
  const centre = (share + z2 / 2) / (1 + z2);
  const reach = (Z * Math.sqrt((share * (1 - share) + z2 / 4) / runs)) / (1 + z2);
  return [Math.max(centre - reach, 0), Math.min(centre + reach, 1)];
}
