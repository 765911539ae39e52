const segment = (marker, ...bytes) => [
  0xff,
  marker,
  (bytes.length + 2) >> 8,
  (bytes.length + 2) & 0xff,
  ...bytes,
];
const ONE_CODE = [1, ...Array(15).fill(0), 0];

/** A grey square, padded to `bytes` with comments that vary by `seed`. */
export function jpeg({ side = 8, bytes = 200, seed = 0 } = {}) {
  const size = [side >> 8, side & 0xff];
  const picture = [
    ...segment(0xdb, 0, ...Array(64).fill(1)),
    ...segment(0xc0, 8, ...size, ...size, 1, 1, 0x11, 0),
    ...segment(0xc4, 0x00, ...ONE_CODE),
    ...segment(0xc4, 0x10, ...ONE_CODE),
    ...segment(0xda, 1, 1, 0, 0, 63, 0),
    ...[0x3f, 0xff, 0xd9],
  ];
  const comments = [];
  for (let left = bytes - picture.length - 2; left > 0; left -= comments.at(-1).length) {
    const length = left > 20_000 ? 10_000 : left;
    comments.push(segment(0xfe, ...Array.from({ length: length - 4 }, (_, index) => (index + seed) & 0xff)));
  }
  return Buffer.from([0xff, 0xd8, ...comments.flat(), ...picture]);
}
