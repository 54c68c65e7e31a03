// Units as people type them: `cm`, `kN·m`, `deg/s`, `rpm`.

/** A size in SI units, with the powers of metres, kilograms, seconds and radians. */
interface Measure {
  readonly size: number;
  readonly powers: readonly number[];
}

const measure = (size: number, ...powers: number[]): Measure => ({ size, powers });

const PREFIXES = new Map(
  Object.entries({ G: 1e9, M: 1e6, k: 1e3, K: 1e3, c: 1e-2, m: 1e-3, µ: 1e-6, μ: 1e-6, u: 1e-6 }),
);

const TAKES_PREFIX: Record<string, Measure> = {
  m: measure(1, 1, 0, 0, 0),
  g: measure(1e-3, 0, 1, 0, 0),
  s: measure(1, 0, 0, 1, 0),
  rad: measure(1, 0, 0, 0, 1),
  n: measure(1, 1, 1, -2, 0),
  nm: measure(1, 2, 1, -2, 0),
  ns: measure(1, 1, 1, -1, 0),
  nms: measure(1, 2, 1, -1, 0),
  j: measure(1, 2, 1, -2, 0),
  w: measure(1, 2, 1, -3, 0),
  hz: measure(1, 0, 0, -1, 0),
};

const NAMED: readonly [RegExp, Measure][] = [
  [/^(°|º|deg|degrees?)$/, measure(Math.PI / 180, 0, 0, 0, 1)],
  [/^radians?$/, TAKES_PREFIX.rad],
  [/^(turns?|revs?)$/, measure(2 * Math.PI, 0, 0, 0, 1)],
  [/^rpm$/, measure(Math.PI / 30, 0, 0, -1, 1)],
  [/^(metres?|meters?)$/, TAKES_PREFIX.m],
  [/^(in|inch|inches)$/, measure(0.0254, 1, 0, 0, 0)],
  [/^(ft|foot|feet)$/, measure(0.3048, 1, 0, 0, 0)],
  [/^(t|tonnes?)$/, measure(1000, 0, 1, 0, 0)],
  [/^lbs?$/, measure(0.45359237, 0, 1, 0, 0)],
  [/^lbf$/, measure(4.4482216152605, 1, 1, -2, 0)],
  [/^(sec|seconds?)$/, TAKES_PREFIX.s],
  [/^min$/, measure(60, 0, 0, 1, 0)],
  [/^h$/, measure(3600, 0, 0, 1, 0)],
  [/^mph$/, measure(0.44704, 1, 0, -1, 0)],
  [/^%$/, measure(0.01, 0, 0, 0, 0)],
];

function readSymbol(symbol: string): Measure | undefined {
  const folded = symbol.toLowerCase();
  const named = NAMED.find(([pattern]) => pattern.test(folded));
  if (named) return named[1];
  if (Object.hasOwn(TAKES_PREFIX, folded)) return TAKES_PREFIX[folded];
  // Nobody means megametres by `MM`.
  const prefix = folded === 'mm' ? 1e-3 : (PREFIXES.get(symbol[0]) ?? PREFIXES.get(folded[0]));
  if (prefix === undefined || !Object.hasOwn(TAKES_PREFIX, folded.slice(1))) return undefined;
  const base = TAKES_PREFIX[folded.slice(1)];
  return { ...base, size: prefix * base.size };
}

function readUnit(unit: string): Measure | undefined {
  const powers = [0, 0, 0, 0];
  let size = 1;
  const plain = unit.replaceAll('²', '^2').replaceAll('³', '^3');
  for (const [, slash, symbol, exponent = '1'] of plain.matchAll(/(\/)?\s*([\p{L}°%]+)(?:\^?(-?\d))?/gu)) {
    const factor = readSymbol(symbol);
    if (!factor) return undefined;
    const power = Number(exponent) * (slash ? -1 : 1);
    size *= factor.size ** power;
    factor.powers.forEach((each, index) => (powers[index] += each * power));
  }
  return { size, powers };
}

/** How many of `wanted` make one of `typed`, or why there is no answer. */
export function conversion(typed: string, wanted: string): number | 'unknown' | 'unlike' {
  if (typed === wanted) return 1;
  if (typed === 'k' || typed === 'K') return 1000;
  const from = readUnit(typed);
  const to = readUnit(wanted);
  if (!from) return 'unknown';
  // "Per radian" may go unsaid, as in N·m for an angular stiffness.
  const agrees = (power: number, index: number) =>
    power === from.powers[index] ||
    (index === 3 && Math.min(power, from.powers[3]) === -1 && power * from.powers[3] === 0);
  return to?.powers.every(agrees) ? from.size / to.size : 'unlike';
}
