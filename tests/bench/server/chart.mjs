const NAMES = { tileturn: "Tileturn", floor: "Bare epoll", ws: "ws", colyseus: "Colyseus" };
const PANELS = [
  ["usPerMove", "CPU µs a move", 0],
  ["kbPerConnection", "KB an idle connection", 1],
];
const [PANEL_WIDTH, LABEL_WIDTH, LONGEST_BAR, ROW_HEIGHT, TOP] = [370, 96, 220, 30, 46];

function panel(figures, [key, title, digits], place) {
  const rows = Object.keys(NAMES).sort((one, other) => figures[one][key] - figures[other][key]);
  const bars = rows.map((name, row) => {
    const value = figures[name][key];
    const width = Math.max(1, Math.round((LONGEST_BAR * value) / figures[rows.at(-1)][key]));
    return `    <g transform="translate(${LABEL_WIDTH} ${TOP + row * ROW_HEIGHT})">
      <text x="-8" y="15" text-anchor="end">${NAMES[name]}</text>
      <rect width="${width}" height="20" rx="3" fill="${name === "tileturn" ? "#1c7c54" : "#a9b0b8"}"/>
      <text x="${width + 8}" y="15">${value.toFixed(digits)}</text>
    </g>`;
  });
  return `  <g transform="translate(${place * PANEL_WIDTH} 0)">
    <text x="${LABEL_WIDTH}" y="30" font-weight="bold">${title}</text>
${bars.join("\n")}
  </g>`;
}

/** The figures of the `cost` scenario, as SVG. */
export function chartOf(figures) {
  const [width, height] = [PANELS.length * PANEL_WIDTH, TOP + 4 * ROW_HEIGHT + 34];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="14">
  <title>Processor time and memory of four servers. Only Tileturn stores its moves.</title>
  <rect width="100%" height="100%" rx="8" fill="#fff"/>
${PANELS.map((each, place) => panel(figures, each, place)).join("\n")}
  <text x="${LABEL_WIDTH}" y="${height - 14}" fill="#555">Less is better. Only Tileturn puts each move on disk before it answers.</text>
</svg>
`;
}
