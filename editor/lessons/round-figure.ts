/** The widest range, as a share of its middle either way, that only allows for a hand that drags a number. */
const NARROW = 0.06;

/** The number that a narrow range is about: the roundest one near its middle. Undefined for a wide range. */
export function roundFigure(min: number, max: number): number | undefined {
  const [middle, reach] = [(min + max) / 2, (max - min) / 2];
  if (reach > NARROW * Math.abs(middle)) return undefined;
  return [1, 2, 3, 4, 5]
    .map((figures) => Number(middle.toPrecision(figures)))
    .find((figure) => Math.abs(figure - middle) <= reach / 10);
}
