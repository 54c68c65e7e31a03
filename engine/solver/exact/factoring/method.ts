/** How many 3×3 products a factorisation takes, and a solve. */
export interface Costs {
  readonly cost: number;
  readonly solveCost: number;
}

/** A way to solve the equalities of an active set, again and again as its rows change sides. */
export interface Method {
  readonly matrix: Costs;
  /** Takes on the blocks from `first` up to `end`. False if it does not suit them, or would cost more than `budget`. */
  fit(bodies: Float64Array, first: number, end: number, budget: number): boolean;
  /** Takes in new Jacobians and inertias. */
  assemble(bodies: Float64Array): void;
  /** Begins from the rows' IMPULSE and RATE. */
  open(): void;
  /**
   * Sets the `change` that makes the equalities hold, at least for the loose rows. Returns whether any row's side or
   * compliance differs from the last call's.
   */
  findChange(): boolean;
  /** Adds it to those rows' IMPULSE. Unless it was `blocked`, the loose rows at a bound then have their RATE. */
  addChange(bodies: Float64Array, blocked: boolean): void;
  /** Moves the impulses from `block` on by PENDING, as far as their bounds allow, and finds their sides anew. */
  takePending(bodies: Float64Array, block: number): void;
  /** Brings the bodies' velocities, and every row's IMPULSE and RATE, up to date. */
  close(bodies: Float64Array): void;
}
