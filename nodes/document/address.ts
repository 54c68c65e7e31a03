// An address is `node.socket`. What a sub-rig or a generator makes is reached through it: `chain/pin-3.force`.

export interface Address {
  readonly node: string;
  readonly socket: string;
}

/** Ids hold no dot, so the first one ends the id. Without a dot the socket is empty. */
export function splitAddress(address: string): Address {
  const dot = address.indexOf('.');
  return dot < 0 ? { node: address, socket: '' } : { node: address.slice(0, dot), socket: address.slice(dot + 1) };
}

/** A socket of a generated part may be named from its generator, as `pin-3.force`. */
export function joinAddress(node: string, socket: string): string {
  return `${node}${socket.includes('.') ? '/' : '.'}${socket}`;
}

/** The document's node behind an id or an address: `chain` for `chain/pin-3.force`. */
export function ownerOf(idOrAddress: string): string {
  const end = idOrAddress.search(/[./]/);
  return end < 0 ? idOrAddress : idOrAddress.slice(0, end);
}

/** The generator that made a node: `car/tow` for `car/tow/pin-3`. A node of the document has none. */
export function makerOf(id: string): string | undefined {
  const slash = id.lastIndexOf('/');
  return slash < 0 ? undefined : id.slice(0, slash);
}

/** The same socket, or the same generated part, of another node. */
export function withOwner(address: string, owner: string): string {
  return owner + address.slice(ownerOf(address).length);
}
