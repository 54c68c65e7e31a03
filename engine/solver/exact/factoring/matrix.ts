/** Solves (J·M⁻¹·Jᵀ + R)·λ = x for a range of rows, which are numbered from its start. */
export interface Matrix {
  /** How many 3×3 products a factorisation takes, and a solve. */
  readonly cost: number;
  readonly solveCost: number;
  /** Takes in new Jacobians and inertias. Returns whether the last factors still hold. */
  assemble(bodies: Float64Array, first: number): boolean;
  /** A row whose compliance is infinite is left out, and its λ is 0. */
  factor(compliances: Float64Array): void;
  /** x ← λ */
  solve(x: Float64Array): void;
}
