import { Color } from 'three';

export type ThemeName = 'dark' | 'light';

const colors = <Name extends string>(hex: Record<Name, number>) =>
  Object.fromEntries(Object.entries<number>(hex).map(([name, value]) => [name, new Color(value)])) as Record<
    Name,
    Color
  >;

const DARK = colors({
  sky: 0x232a35,
  floor: 0x3b4554,
  grid: 0x8493a9,
  shadow: 0x0a0f1a,
  halo: 0x10141b,
  selection: 0xffffff,
  ghost: 0x9fd0ff,
  fixed: 0x748091,
  metal: 0xc3cbd6,
  cord: 0xd9a85c,
  joint: 0xffc163,
  limit: 0xb79bf5,
  motor: 0x5fd19a,
  breakage: 0xf58585,
  idle: 0x8b96a5,
});

export type Palette = typeof DARK;

export const PALETTES: Record<ThemeName, Palette> = {
  dark: DARK,
  light: colors({
    sky: 0xf1f4f8,
    floor: 0xdbe1e9,
    grid: 0x74839a,
    shadow: 0x6c7a94,
    halo: 0xffffff,
    selection: 0x14213a,
    ghost: 0x1662ad,
    fixed: 0x9ba5b2,
    metal: 0x7d8896,
    cord: 0xb07c2e,
    joint: 0xd17d00,
    limit: 0x7c52dc,
    motor: 0x0f9a5a,
    breakage: 0xdc3d3d,
    idle: 0x7b8694,
  }),
};

/** Neighbours in the list differ in hue and in lightness, and none is the amber of the joints drawn over them. */
export const BODY_COLORS = [0x4f9be6, 0xe8775a, 0x45b8ac, 0xd9c7a0, 0x8583e0, 0x8dbb5c, 0xdb7aa6, 0x7cc6e8].map(
  (hex) => new Color(hex),
);
