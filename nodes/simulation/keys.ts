import type { Keyboard } from '../catalog/declaration.ts';

interface KeyState {
  /** Whether it is held now. */
  held: boolean;
  /** What the next step sees. It lags behind `held` until a step has seen it, so the quickest tap counts. */
  down: boolean;
  seen: boolean;
}

export type KeysSnapshot = ReadonlyMap<string, Readonly<KeyState>>;

export class Keys implements Keyboard {
  private states = new Map<string, KeyState>();
  private isSettled = true;

  isDown(code: string): boolean {
    return this.states.get(code)?.down ?? false;
  }

  set(code: string, held: boolean): void {
    const state = this.states.get(code) ?? { held: false, down: false, seen: true };
    this.states.set(code, state);
    state.held = held;
    this.catchUp(state);
  }

  /** A step has read the keys. */
  advance(): void {
    if (this.isSettled) return;
    this.isSettled = true;
    for (const state of this.states.values()) {
      state.seen = true;
      this.catchUp(state);
    }
  }

  snapshot(): KeysSnapshot {
    return copy(this.states);
  }

  restore(snapshot: KeysSnapshot): void {
    this.states = copy(snapshot);
    this.isSettled = false;
  }

  private catchUp(state: KeyState): void {
    if (!state.seen || state.down === state.held) return;
    state.down = state.held;
    state.seen = false;
    this.isSettled = false;
  }
}

const copy = (states: KeysSnapshot) => new Map([...states].map(([code, state]) => [code, { ...state }]));
