const SPANS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function timeAgo(then: number): string {
  const elapsed = Date.now() - then;
  const span = SPANS.find(([, length]) => elapsed >= length);
  if (!span) return 'just now';
  return new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-Math.floor(elapsed / span[1]), span[0]);
}
