# Names for allegiance codes that a sector's own metadata does not define. Case matters.

codes:
  # Two letters: older files.
  As: Aslan Hierate
  Cs: Imperial client state
  Cz: Zhodani client state
  Da: Darrian Confederation
  Dr: Droyne
  Hv: Hive Federation
  Im: Third Imperium
  Kk: Two Thousand Worlds
  Na: Non-aligned
  So: Solomani Confederation
  Sw: Sword Worlds Confederation
  Va: Non-aligned (Vargr)
  Zh: Zhodani Consulate
  # Four letters: Second Survey files.
  3EoG: Third Empire of Gashikan
  AsMw: Aslan Hierate (one clan of many worlds)
  AsSc: Aslan Hierate (split among clans)
  AsTv: Aslan Hierate (a Tlaukhu vassal clan)
  AsVc: Aslan Hierate (a vassal clan)
  AsWc: Aslan Hierate (a clan of one world)
  CsIm: Imperial client state
  CsTw: Client state of the Two Thousand Worlds
  CsZh: Zhodani client state
  DaCf: Darrian Confederation
  FlLe: Florian League
  GaFd: Galian Federation
  GlEm: Glorious Empire
  HvFd: Hive Federation
  ImAp: Third Imperium, Amec Protectorate
  ImDa: Third Imperium, Domain of Antares
  ImDc: Third Imperium, Domain of Sylea
  ImDd: Third Imperium, Domain of Deneb
  ImDg: Third Imperium, Domain of Gateway
  ImDi: Third Imperium, Domain of Ilelish
  ImDs: Third Imperium, Domain of Sol
  ImDv: Third Imperium, Domain of Vland
  ImLa: Third Imperium, League of Antares
  ImLc: Third Imperium, Lancian Cultural Region
  ImLu: Third Imperium, Luriani Cultural Association
  ImSy: Third Imperium, Sylean Worlds
  ImVd: Third Imperium, Vegan Autonomous District
  JuHl: Julian Protectorate, Hegemony of Lorean
  JuPr: Julian Protectorate
  JuRu: Julian Protectorate, Rukadukaz Republic
  KkTw: Two Thousand Worlds
  NaAs: Non-aligned (Aslan)
  NaDr: Non-aligned (Droyne)
  NaHu: Non-aligned (human)
  NaVa: Non-aligned (Vargr)
  NaXX: Unclaimed
  SoCf: Solomani Confederation
  SwCf: Sword Worlds Confederation
  V17D: 17th Disjuncture
  VDzF: Dzarrgh Federate
  VNgC: Ngath Confederation

# Any other four-letter code that starts with one of these is a part of that power.
families:
  As: Aslan Hierate
  Im: Third Imperium
  So: Solomani Confederation
  Zh: Zhodani Consulate
