// A frame joint is drawn from its freedoms alone: a ring on a pin for each turn, and a double arrow for each slide.
import { isTurn, type Freedom } from '../../../../engine/joints/definition.ts';
import { toWorldPoint } from '../../../../engine/math/pose.ts';
import { cross, scale, type Vec3 } from '../../../../engine/math/vector.ts';
import type { PlacedJoint } from '../../../../nodes/scene/moment.ts';
import { along, arc, coil, dialAbout, onDial } from '../../../../threejs/scene/figures.ts';
import { axisIn } from '../../../../threejs/scene/freedom-axes.ts';
import { dialOf } from './freedom-geometry.ts';
import { drawArrow, drawDashes, type Sheet, type Style } from './sheet.ts';

const RING = 9;
const PIN = 22;
const RAIL = 25;

export function drawFrameJoint(sheet: Sheet, placed: PlacedJoint, style: Style): void {
  const { joint, a, b } = placed;
  const { pen } = sheet;
  const { color, unit, width } = style;
  // A cone says enough of the turns, whose rings would pile up at its tip.
  const turns = joint.cones.length > 0 && !style.emphasized ? [] : joint.freedoms.filter(isTurn);
  const slides = joint.freedoms.filter((freedom) => !isTurn(freedom));

  // A limit's bar already shows the way, and its marks would cross the arrows. A lone stop has only a stub of one.
  const hasBar = (freedom: Freedom) =>
    joint.limits.some(
      (limit) => limit.freedom === freedom && (style.emphasized || Number.isFinite(limit.max - limit.min)),
    );
  const runsOnBar = !style.emphasized && slides.length === 1 && hasBar(slides[0]);

  // Slides take b's frame away from a's, and so does a joint that fails to hold.
  if (!runsOnBar && Math.hypot(...along(a.position, b.position, -1)) > 4 * unit) {
    drawDashes(sheet, a.position, b.position, color, unit);
    pen.dot(a.position, color, 4);
  }
  for (const freedom of slides) {
    const axis = axisIn(a, freedom);
    if (joint.springs.some((spring) => spring.freedom === freedom)) {
      const top = along(a.position, axis, 44 * unit);
      pen.path(coil(b.position, top, 5 * unit, 5, 10), color, width - 0.5);
      pen.dot(top, color, 5);
    } else if (!hasBar(freedom)) {
      for (const way of [-1, 1])
        drawArrow(sheet, [b.position, along(b.position, axis, way * RAIL * unit)], color, style);
    }
  }
  if (slides.length === 2) drawPlate(sheet, placed, slides, style);
  for (const freedom of turns) drawTurn(sheet, placed, freedom, turns.length, style);
  if (turns.length > 0) pen.dot(b.position, color, 4.5);
  else if (runsOnBar || joint.cones.length > 0) pen.dot(b.position, color, 9);
  else drawBlock(sheet, placed, style);
}

function drawTurn({ pen }: Sheet, placed: PlacedJoint, freedom: Freedom, turnCount: number, style: Style): void {
  const { color, unit, width } = style;
  const center = placed.b.position;
  if (turnCount === 3) {
    return pen.path(
      arc(dialAbout(center, axisIn(placed.b, freedom)), (RING + 2) * unit, 0, 2 * Math.PI, 24),
      color,
      width - 0.7,
    );
  }
  const dial = dialOf(placed, freedom);
  const axis = cross(dial.zero, dial.quarter);
  pen.line(along(center, axis, -PIN * unit), along(center, axis, PIN * unit), color, width);
  // Two rings about one centre would tangle, so each of a pair sits at the end of its pin.
  const ring = turnCount === 1 ? dial : { ...dial, center: along(center, axis, (PIN - 4) * unit) };
  const radius = (turnCount === 1 ? RING : RING - 2.5) * unit;
  pen.path(arc(ring, radius, 0, 2 * Math.PI, 24), color, width);
  pen.line(ring.center, onDial(ring, placed.position(freedom), radius), color, width - 0.5);
}

function drawPlate({ pen }: Sheet, { a, b }: PlacedJoint, slides: readonly Freedom[], { color, unit }: Style): void {
  const dial = { center: b.position, zero: axisIn(a, slides[0]), quarter: axisIn(a, slides[1]) };
  const corners = arc(dial, RAIL * unit, Math.PI / 4, 2.25 * Math.PI - 1e-9, 4);
  pen.wash(b.position, corners, color);
  pen.path(corners, color, 1);
}

const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

/** A little cube says that nothing turns here. */
function drawBlock({ pen }: Sheet, { b }: PlacedJoint, { color, unit, width }: Style): void {
  const [near, far] = [-1, 1].map((x) => SQUARE.map(([y, z]): Vec3 => toWorldPoint(b, scale([x, y, z], 4.5 * unit))));
  for (const face of [near, far]) {
    pen.wash(face[0], face, color);
    pen.path(face, color, width - 0.6);
  }
  for (let i = 0; i < 4; i++) pen.line(near[i], far[i], color, width - 0.6);
}
