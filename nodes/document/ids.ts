// Ids are letters of any script, digits, `_` and `-`. They are readable, and never change once given.

const NOT_IN_AN_ID = /[^\p{L}\p{M}\p{N}_-]+/u;

export function isValidId(id: string): boolean {
  return id !== '' && !NOT_IN_AN_ID.test(id);
}

/** The nearest valid id to any text: `front wheel (left)` gives `front-wheel-left`. */
export function idFrom(text: string): string {
  return text.split(NOT_IN_AN_ID).filter(Boolean).join('-') || 'node';
}

/** What a new node of a type is called: `keyAxis` gives `key-axis`. */
export function idForType(type: string): string {
  return /^[a-z][A-Za-z]*$/.test(type) ? type.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`) : type;
}

/** Hands out ids that are not taken: `door`, then `door-2`, `door-3`. Any number of them take linear time. */
export function idSource(takenIds: Iterable<string>): (wanted: string) => string {
  const taken = new Set(takenIds);
  const nextNumber = new Map<string, number>();
  return (wanted) => {
    let id = idFrom(wanted);
    if (taken.has(id)) {
      const stem = id.replace(/(?<=.)-\d+$/, '');
      let number = nextNumber.get(stem) ?? 2;
      while (taken.has(`${stem}-${number}`)) number++;
      nextNumber.set(stem, number + 1);
      id = `${stem}-${number}`;
    }
    taken.add(id);
    return id;
  };
}
