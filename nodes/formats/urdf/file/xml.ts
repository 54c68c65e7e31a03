// XML as a tree of elements. URDF keeps everything in attributes, so text is dropped.
import sax from 'sax';
import { LIMITS, Refusal } from '../../../file/limits.ts';
import { quote } from '../../../values/names.ts';
import { declareEntities } from './entities.ts';

/** Ten for each node that a rig may have. */
const MOST_ELEMENTS = 10 * LIMITS.nodes;
/** These have one reading, and ROS lets them pass. The first is a `--` within a comment. */
const HARMLESS = /^(Malformed comment|No whitespace between attributes)/;
const CUT_SHORT = /^(Unclosed root tag|Unexpected end)/;

/** The names of elements and attributes are in lower case. */
export interface XmlElement {
  readonly name: string;
  readonly line: number;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
}

export function refuseAt({ line }: { readonly line: number }, cause: string): never {
  throw new Refusal(`Line ${line}: ${cause}`);
}

export const tagOf = ({ name }: { readonly name: string }): string => `<${name.slice(0, 40)}>`;

export function readXml(text: string): XmlElement {
  if (text.trim() === '') throw new Refusal('The file is empty.');
  if (!text.trimStart().startsWith('<')) {
    throw new Refusal(`The file is not XML, so it is not URDF. It starts with ${quote(text.trim().slice(0, 30))}.`);
  }
  const parser = sax.parser(true);
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let [count, line] = [0, 0];
  const here = () => ({ line: parser.line + 1 });

  parser.onerror = ({ message }) => {
    if (HARMLESS.test(message)) return void parser.resume();
    const inner = open.at(-1);
    const unclosed = inner && `${tagOf(inner)} of line ${inner.line} is not closed.`;
    if (CUT_SHORT.test(message)) throw new Refusal(`The file is cut short. ${unclosed ?? 'It ends within a tag.'}`);
    const cause = /^Unexpected close tag/.test(message) ? unclosed : undefined;
    refuseAt(here(), `the XML is broken. ${cause ?? `${message.split('\n')[0].slice(0, 80).replace(/\.$/, '')}.`}`);
  };
  parser.ondoctype = (doctype) => declareEntities(doctype, parser.ENTITIES, LIMITS.bytes - text.length);
  parser.onopentagstart = () => void ({ line } = here());
  parser.onopentag = (tag) => {
    if (open.length >= LIMITS.nesting) refuseAt(here(), `elements are nested more than ${LIMITS.nesting} levels deep.`);
    if (++count > MOST_ELEMENTS) throw new Refusal('The file has more than a million elements.');
    const entries = Object.entries((tag as sax.Tag).attributes).map(([key, value]) => [
      key.toLowerCase(),
      value.trim(),
    ]);
    const attributes = Object.fromEntries(entries) as Record<string, string>;
    const element = { name: tag.name.toLowerCase(), line, attributes, children: [] };
    if (root && open.length === 0) refuseAt(element, `${tagOf(element)} comes after the end of ${tagOf(root)}.`);
    open.at(-1)?.children.push(element);
    open.push(element);
    root ??= element;
  };
  parser.onclosetag = () => void open.pop();
  // The parser counts line feeds alone.
  parser.write(text.replace(/\r\n?/g, '\n')).close();
  if (!root) throw new Refusal('The file has no <robot> element.');
  return root;
}
