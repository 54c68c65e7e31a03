// What plain data weighs in memory. The figures are V8's, with room to spare: `npm run bench timeline` checks them.
const BYTES = { object: 32, field: 8, number: 16, list: 176, item: 12, typedList: 240, map: 200, entry: 64, text: 24 };

/** An upper estimate, in bytes. Whatever `earlier` holds in the same place is shared with it, and costs nothing. */
export function sizeOf(value: unknown, earlier?: unknown, seen = new Set<object>()): number {
  if (typeof value === 'number') return BYTES.number;
  if (value === earlier) return 0;
  if (typeof value === 'string') return BYTES.text + 2 * value.length;
  if (typeof value !== 'object' || value === null) return 0;
  if (ArrayBuffer.isView(value)) return BYTES.typedList + value.byteLength;
  // A list of numbers holds them in place.
  if (Array.isArray(value) && value.every((item) => typeof item === 'number'))
    return BYTES.list + BYTES.item * value.length;
  if (seen.has(value)) return 0;
  seen.add(value);

  if (value instanceof Map) {
    let size = BYTES.map;
    for (const [key, item] of value)
      size += BYTES.entry + sizeOf(item, earlier instanceof Map ? earlier.get(key) : undefined, seen);
    return size;
  }
  const [own, other] = [value, earlier] as [Record<string, unknown>, Record<string, unknown> | undefined];
  const [header, slot] = Array.isArray(value) ? [BYTES.list, BYTES.item] : [BYTES.object, BYTES.field];
  let size = header;
  for (const key in own) size += slot + sizeOf(own[key], other?.[key], seen);
  return size;
}
