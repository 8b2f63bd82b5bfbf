# The map as the window shows it. A colour is "#RRGGBB", "#AARRGGBB" or an HTML colour name.

colours:
  ground: "#000000"          # charted space
  uncharted: "#161a24"       # space for which no worlds are loaded
  hex_grid: "#808a94a6"
  subsector_grid: "#6b7280"
  sector_grid: "#9aa3b2"
  watermark: "#30b4bed2"     # the slanted names of sectors and subsectors
  far_name: "#aab2c0"        # a sector's name from too far out to see its worlds
  text: "#ffffff"
  faint_text: "#a3aab6"      # hex numbers, allegiances, credits
  label: "#ffcc00"           # border names, and labels that give no colour
  wet: "#00bfff"
  dry: "#ffffff"
  amber: "#ffcc00"
  red: "#e32736"             # red zones, and symbols that are red by convention
  capital: "#ff4a55"
  line: "#808080"            # a border or route with no colour that shows on the ground
  plate: "#eb0b0e14"         # behind the words of an overlay
  selection: "#ffffff"
  match: "#ff66e0"           # what a search has found
  jump_range: "#5fd4e8"
  origin: "#ff4d4d"
  intended: "#4d9fff"
  actual: "#35e06f"

# How strongly an area is tinted with its colour, in per cent.
tints:
  border: 7
  region: 22
  jump_range: 13

# Used where a sector's own data is silent. A code that ends in * stands for all that begin so.
borders:
  - {codes: [Im, ImD*], colour: "#e32736"}
  - {codes: [Im*], colour: "#3355ff"}
  - {codes: [SoCf], colour: orange}
  - {codes: [Zh*, JuPr], colour: "#3355ff"}
  - {codes: [As, AsXX], colour: yellow}
  - {codes: [HvFd], colour: purple}
  - {codes: [Kk, KkTw], colour: green}

routes:
  - {codes: [Im, SoCf], colour: "#048104"}
  - {codes: [ZhCo], colour: lightblue}
  - {codes: [As, AsXX], colour: yellow}
  - {codes: [HvFd, Kk, KkTw], colour: gray}
  - {codes: [JuPr], colour: lightgreen}
  - {codes: [Core Route], colour: purple, style: dashed}
