# For paper: dark marks on white, and as little filled area as will do.
# screen.yaml explains each key.

colours:
  ground: "#ffffff"
  uncharted: "#f6f6f6"
  hex_grid: "#80707070"
  subsector_grid: "#808080"
  sector_grid: "#404040"
  watermark: "#1e000000"
  far_name: "#505050"
  text: "#000000"
  faint_text: "#555555"
  label: "#7a4a00"
  wet: "#0070c0"
  dry: "#000000"
  amber: "#d98a00"
  red: "#c8102e"
  capital: "#b00020"
  line: "#707070"
  plate: "#f2ffffff"
  selection: "#000000"
  match: "#b5179e"
  jump_range: "#007c91"
  origin: "#c62828"
  intended: "#1558c0"
  actual: "#12803a"
  fuel: "#8a5200"
  ship: "#007c91"
  inset_edge: "#404040"
  orbit: "#b4b4b4"
  gas_giant: "#b87630"
  small_giant: "#5a7fb2"

stars: {O: "#4a68e0", B: "#6a8ef0", A: "#93a9d8", F: "#dcc268", G: "#f0b400", K: "#f08418",
        M: "#e04e22", D: "#8496b8", BD: "#8c4058"}

landings: ["#f2d45c", "#f59a3c", "#e0505a", "#9c2380", "#2e0f78"]

tints:
  border: 0
  region: 8
  jump_range: 5
  ring: 5
  lines: 100
  dimming: 50
  close_watermark: 0

borders:
  - {codes: [Im, ImD*], colour: "#c8102e"}
  - {codes: [Im*, Zh*, JuPr], colour: "#2040d0"}
  - {codes: [SoCf], colour: "#d06a00"}
  - {codes: [As, AsXX], colour: "#9a8400"}
  - {codes: [HvFd], colour: purple}
  - {codes: [Kk, KkTw], colour: green}

routes:
  - {codes: [Im, SoCf], colour: "#048104"}
  - {codes: [ZhCo], colour: "#3f7fb5"}
  - {codes: [As, AsXX], colour: "#9a8400"}
  - {codes: [HvFd, Kk, KkTw], colour: gray}
  - {codes: [JuPr], colour: "#4a9a4a"}
  - {codes: [Core Route], colour: purple, style: dashed}
