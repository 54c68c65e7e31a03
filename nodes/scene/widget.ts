/** What a viewport shows for an input node that is not a key. */
export type Widget =
  | { readonly kind: 'button' }
  | { readonly kind: 'pointer' }
  | { readonly kind: 'knob'; readonly min: number; readonly max: number; readonly step: number }
  | { readonly kind: 'stick'; readonly pad: number; readonly axes: readonly [x: string, y: string] }
  | { readonly kind: 'padButton'; readonly pad: number; readonly button: string; readonly cap: string };
