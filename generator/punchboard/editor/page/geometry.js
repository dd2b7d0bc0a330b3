// Boxes are [x, y, width, height], and points are [x, y], in millimetres.

export function mapped(matrix, [x, y]) {
  return [matrix.a * x + matrix.c * y + matrix.e, matrix.b * x + matrix.d * y + matrix.f];
}

/** A step on the face, in the coordinates that `matrix` leads from. */
export function stepIn(matrix, [dx, dy]) {
  const { a, b, c, d } = matrix.inverse();
  return [a * dx + c * dy, b * dx + d * dy];
}

export const cornersOf = ([x, y, width, height]) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

export const quadOf = (matrix, box) => cornersOf(box).map((corner) => mapped(matrix, corner));

export function boxAround(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return [x, y, Math.max(...xs) - x, Math.max(...ys) - y];
}

export function holds([x, y, width, height], [px, py], slack = 0) {
  return px >= x - slack && px <= x + width + slack && py >= y - slack && py <= y + height + slack;
}

export const roundedTo = (number, step) => Math.round(number / step) * step;

export const isUpright = ({ b, c }) => Math.abs(b) + Math.abs(c) < 1e-4;
