# The map in the light theme. screen.yaml explains each key.

colours:
  ground: "#fbfcfe"
  uncharted: "#f1f4f9"
  hex_grid: "#384f5b70"
  subsector_grid: "#b9c3d4"
  sector_grid: "#929cad"
  watermark: "#1a4f5b70"
  far_name: "#4f5b70"
  text: "#131a27"
  faint_text: "#667288"
  label: "#854d00"
  wet: "#2b88c9"
  dry: "#6e685c"
  amber: "#cf9200"
  red: "#cf3a41"
  capital: "#a3202a"
  line: "#707070"
  plate: "#f0ffffff"
  selection: "#4f5b70"
  match: "#a21caf"
  jump_range: "#04609a"
  origin: "#b42020"
  intended: "#1a58b8"
  actual: "#116b35"
  fuel: "#854d00"
  ship: "#04609a"
  inset_edge: "#929cad"
  orbit: "#ccd4e2"
  gas_giant: "#c5823a"
  small_giant: "#6488bb"

stars: {O: "#4a68e0", B: "#6a8ef0", A: "#93a9d8", F: "#dcc268", G: "#f0b400", K: "#f08418",
        M: "#e04e22", D: "#8496b8", BD: "#8c4058"}

landings: ["#f2d45c", "#f59a3c", "#e0505a", "#9c2380", "#2e0f78"]

tints:
  border: 4
  region: 12
  jump_range: 4
  ring: 7
  lines: 68
  dimming: 60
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
