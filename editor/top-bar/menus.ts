import { COMMAND_GROUPS, type Command, type MenuEntry, type Submenu } from '../commands/command.ts';
import { commands } from '../commands/table.ts';
import { exampleMenu } from '../files/examples.ts';

function menuOf(group: Command['group']): Submenu {
  const members = commands.value.filter((command) => command.group === group && !command.keysOnly);
  const sections = [...new Set(members.map((command) => command.section))];
  const entries = sections.flatMap((section): MenuEntry[] => [
    '-',
    ...members.filter((command) => command.section === section),
  ]);
  return { title: group, entries };
}

/** A menu for each group of commands, with the examples before Help. */
export function topMenus(): Submenu[] {
  return COMMAND_GROUPS.map(menuOf)
    .toSpliced(-1, 0, { title: 'Examples', entries: exampleMenu() })
    .filter((menu) => menu.entries.length > 1);
}
