// Xacro is a macro language that writes URDF. It runs Python, so it is recognised here and never expanded.
import { Refusal } from '../../../file/limits.ts';
import type { XmlElement } from './xml.ts';

/** Expanded files keep `xmlns:xacro`, and now and then a `$(find package)` in the path of a mesh. */
const SUBSTITUTION = /\$\{|\$\((?!find\s)/;
const READ = ['robot', 'link', 'joint', 'material'];

function firstMacro(element: XmlElement, isRead: boolean): XmlElement | undefined {
  if (element.name.startsWith('xacro:')) return element;
  if (isRead && Object.values(element.attributes).some((value) => SUBSTITUTION.test(value))) return element;
  for (const child of element.children) {
    const found = firstMacro(child, isRead && (element.name !== 'robot' || READ.includes(child.name)));
    if (found) return found;
  }
  return undefined;
}

const forShell = (name: string): string =>
  /^\w[\w.-]*$/.test(name) ? name : `'./${name.replaceAll("'", String.raw`'\''`)}'`;

export function refuseXacro(root: XmlElement, fileName: string): void {
  const macro = firstMacro(root, true);
  if (!macro) return;
  const stem = fileName.replace(/(\.urdf)?(\.xacro)?$/i, '');
  const target = /\.urdf$/i.test(fileName) ? `${stem}.expanded.urdf` : `${stem}.urdf`;
  throw new Refusal(
    `It is xacro, with a macro on line ${macro.line}. Expand it to URDF first: xacro ${forShell(fileName)} > ${forShell(target)}`,
  );
}
