# The map in the dark theme. A colour is "#RRGGBB", "#AARRGGBB" or an HTML colour name.

colours:
  ground: "#090d14"          # charted space
  uncharted: "#10151f"       # space for which no worlds are loaded
  hex_grid: "#388a9cb8"
  subsector_grid: "#3a465c"
  sector_grid: "#5d6980"
  watermark: "#1a9aa7bd"     # the slanted names of sectors and subsectors
  far_name: "#9aa7bd"        # a sector's name from too far out to see its worlds
  text: "#e6ebf5"
  faint_text: "#7d8aa0"      # hex numbers, allegiances, credits
  label: "#d9b46a"           # border names, and labels that give no colour
  wet: "#62b4e6"
  dry: "#ddd8cb"
  amber: "#e3bf45"
  red: "#d9484f"             # red zones, and symbols that are red by convention
  capital: "#ffa8a0"
  line: "#808080"            # a border or route with no colour that shows on the ground
  plate: "#f0171e2c"         # behind the words of an overlay
  selection: "#b8c4d9"
  match: "#f0abfc"           # what a search has found
  jump_range: "#7dd3fc"
  origin: "#ff6b6b"
  intended: "#5aa9ff"
  actual: "#4ade80"
  fuel: "#f5b84b"            # the way from an empty hex to the nearest fuel
  ship: "#7dd3fc"
  inset_edge: "#4a5873"
  orbit: "#2b374d"           # in a system, as are the next two
  gas_giant: "#dba46a"
  small_giant: "#9fb9dc"

# By spectral letter; D is a white dwarf and BD a brown one.
stars: {O: "#8fa8ff", B: "#a9c2ff", A: "#e2eaff", F: "#fff3d6", G: "#ffd866", K: "#ffa24d",
        M: "#ff7448", D: "#dfeaff", BD: "#b0607a"}

# The chance of a misjump landing in a hex, from the least. Each stands further from the ground in
# lightness, so the order needs no sense of hue.
landings: ["#5b4bd6", "#a650d0", "#f0648c", "#ffa24a", "#fff06a"]

# Strengths, in per cent.
tints:
  border: 5                  # each of these four tints an area with its colour
  region: 16
  jump_range: 4
  ring: 10
  lines: 74                  # borders and routes, against the colours that sectors give them
  dimming: 58                # the map around a misjump
  close_watermark: 0         # a subsector's name, once starports are shown

# Used where a sector's own data is silent. A code that ends in * stands for all that begin so.
borders:
  - {codes: [Im, ImD*], colour: "#e5484d"}
  - {codes: [Im*], colour: "#5a7dff"}
  - {codes: [SoCf], colour: "#f0a04b"}
  - {codes: [Zh*, JuPr], colour: "#5a7dff"}
  - {codes: [As, AsXX], colour: "#e6d45c"}
  - {codes: [HvFd], colour: purple}
  - {codes: [Kk, KkTw], colour: green}

routes:
  - {codes: [Im, SoCf], colour: "#3fae62"}
  - {codes: [ZhCo], colour: lightblue}
  - {codes: [As, AsXX], colour: "#e6d45c"}
  - {codes: [HvFd, Kk, KkTw], colour: gray}
  - {codes: [JuPr], colour: lightgreen}
  - {codes: [Core Route], colour: purple, style: dashed}
