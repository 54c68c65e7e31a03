// The entities that a DOCTYPE declares. Each use is measured before it is expanded, and none reads another file.
import { LIMITS, Refusal } from '../../../file/limits.ts';
import { quote } from '../../../values/names.ts';

const DECLARATION = /<!ENTITY\s+(?:%\s+)?([^\s"'<>]+)\s+(?:"([^"]*)"|'([^']*)'|SYSTEM|PUBLIC)/g;
const REFERENCE = /&([^\s&;]+);/g;

/** Adds them to `table`, where the parser looks them up. Together their uses may come to `room` characters. */
export function declareEntities(doctype: string, table: Record<string, string>, room: number): void {
  const values = new Map<string, string | undefined>();
  for (const [, name, double, single] of doctype.matchAll(DECLARATION)) {
    if (!values.has(name)) values.set(name, double ?? single);
  }
  const expanded = new Map<string, string>();

  function spend(size: number): void {
    if ((room -= size) < 0) throw new Refusal(`Its XML entities expand to more than ${LIMITS.bytes / 1e6} MB.`);
  }

  function expand(name: string, depth: number): string {
    if (!expanded.has(name)) {
      const [value, subject] = [values.get(name), `The XML entity ${quote(name)}`];
      if (value === undefined) throw new Refusal(`${subject} is another file, which is not read. Paste it in.`);
      if (value.includes('<')) throw new Refusal(`${subject} holds elements. Expand it with: xmllint --noent`);
      if (depth > LIMITS.nesting) throw new Refusal(`${subject} is nested more than ${LIMITS.nesting} levels deep.`);
      const inner = (whole: string, other: string): string => (values.has(other) ? expand(other, depth + 1) : whole);
      expanded.set(name, value.replace(REFERENCE, inner));
    }
    const text = expanded.get(name)!;
    // The parser looks an entity up twice for each use.
    spend(depth === 1 ? text.length / 2 : text.length);
    return text;
  }

  for (const name of values.keys()) {
    // The parser takes an empty value for an unknown name.
    Object.defineProperty(table, name, { get: () => expand(name, 1) || ' ', configurable: true });
  }
}
