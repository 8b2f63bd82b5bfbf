# What the referee reads to the players. A passage is a list of lines, and each line lists the
# wordings to choose among. The jump's own facts choose, so one jump always reads the same.
#
# {origin}, {intended} and {here} are places as the crew's own map names them. {thrown} is the
# distance from the origin, {short} that from the destination, and {away} that to the {nearest}
# charted system. {sun}, {world} and {hail} come from the phrases at the end. A jump with no course
# has no {intended} or {short}, so each line needs a wording without them.
#
# Say only what the crew's chart shows of a hex with no system: it may hide a world or a comet.

passages:
  # Until the position is revealed, these must suit every outcome.
  entering:
    - - The lights dim, the deck hums, and the stars go out all at once.
      - The drive's note climbs until you feel it in your teeth. Then it stops, and so do the stars.
      - Blue fire crawls across the hull. Your stomach drops half an inch, and stays there.
      - For a heartbeat the whole ship leans towards a direction that does not exist.
    - - Outside the ports there is only grey, and it is better not to look for long.
      - The shutters close on a grey with no depth to it. No signal gets in, and none gets out.
      - Beyond the hull there is nothing now, not even distance.
    - - A week to {intended}, and nothing to do but wait.
      - The course is for {intended}. In about a week you will know how good it was.
      - Somebody starts the clock. Next stop, {intended}.
      - For the next week, this ship is all the universe there is.
  overdue:
    - - The eighth day begins, and the ports are still grey.
      - The clock rolls past seven days. Nothing changes.
      - A week has come and gone, and you are still in jump.
    - - Good jumps do run long, sometimes. Everyone aboard has said so at least once.
      - It may mean nothing. All the same, people keep finding reasons to walk past the bridge.
      - Nobody uses the word. The galley is very quiet.
  long_overdue:
    - - Day {day}. The ports are still grey.
      - It is day {day}, and the drive hums on as if nothing were wrong.
    - - Nobody says any longer that good jumps run long.
      - The figures have been checked three times. They still say you should be at {intended}.
      - Someone has hung a towel over the clock.
  out:
    - - The grey tears open, and there are stars.
      - A shudder runs from bow to stern, and the ports go black. Real black, with stars in it.
      - The hum that you had stopped hearing stops. One by one, the stars come back.
    - - The sensors wake and begin to sweep. Everyone waits for the fix.
      - The computer starts matching them against its charts. It seems to take a long time.

  arrived:
    - - The stars are where they should be, and among them burns {sun}.
      - The fix comes back at once, dead on the plot, with {sun} in the ports.
      - The drive winds down in the light of {sun}, exactly where the plot said it would.
    - - Ahead lies {here}, {world}. {hail}
      - That is {here} ahead, {world}. {hail}
  arrived_in_space:
    - - The stars come back, and the fix agrees with the plot.
      - The drive winds down, exactly where the plot said it would.
    - - This is {here}. For better or worse, it is where you meant to be.
  late:
    - - The stars are the right ones, and there is {here}. It is the calendar that is wrong.
      - The fix comes back as {here}, and everyone breathes out at once.
    - - You are {late} late, and anyone who was waiting has had time to wonder.
      - The jump has run {late} over, and the drive offers no explanation.
  inaccurate:
    - - The fix says {here}, but the ports show a good deal more empty space than they should.
      - This is {here}, near enough. Near enough is the trouble.
    - - You have come out {where}, and the rest will have to be flown.
      - The ship lies {where}. Somebody starts working out the burn.
  at_a_rock:
    - - The proximity alarm sounds. Where a world should be, a lone lump of rock is tumbling past.
      - Something dark slides across the stars, close by. It is a lone rock, pitted and slowly turning.
    - - That far-off spark is the sun of {origin}. All that fuel, and you have not left the system.
      - The fix comes back, and it is {origin}. You are out on the cold edge of the system that you left.
  at_the_wrong_body:
    - - There is {sun}, as promised, and a planet ahead. It takes a moment to see that it is the wrong planet.
      - A planet hangs ahead in the light of {sun}. It looks nothing like the picture in the library.
    - - The system is right, at least. {here} itself is a point of light, a long flight away.
      - The sensors find {here} in the end, in quite another part of the sky.
  on_the_stars_limit:
    - - The ports darken themselves against the glare of {sun}. There is no world ahead at all.
      - You come out facing {sun}, with nothing else near enough to show a disc.
    - - It is the right star, but it caught you before {here} could. The rest will have to be flown.
      - The plot has run into the star's own well. {here} is out there somewhere, one spark among the rest.
  off_the_mark:
    - - The stars come back, but the view is not the one that the plot promised.
    - - The fix says {here}, but you are well off the mark.
  failed:
    - - The stars come back, and they look familiar. Very familiar.
      - The fix comes back so quickly that the computer might have had it ready.
    - - This is {origin}, just where you went in. The time is gone, and so is the fuel.
      - You are at {origin}. You have spent a jump's fuel to go precisely nowhere.
  thrown_to_a_system:
    - - The constellations are wrong, and so is the light. It comes from {sun}, and {intended} is nowhere in the sky.
      - The computer rejects its first fix, and its second. Outside burns {sun}, and it is not the one that you were promised.
    - - The chart calls this {here}. You are {thrown} from where you started, and {short} from where you meant to be.
      - At last there is a match, and it is {here}, {short} from {intended}.
      - The fix settles on {here}. You have been thrown {thrown}.
  thrown_to_an_anomaly:
    - - The world that you were promised is not there. The constellations have all slipped.
    - - The chart marks this place as {here}, {short} from where you meant to be. It is no ordinary system.
      - The chart marks this place as {here}, {thrown} from where you started. It is no ordinary system.
  thrown_back:
    - - The drive's log makes no sense at all, and the fix takes three tries.
    - - This is {origin} again, and not even the part of it that you left. The fuel is gone all the same.
  thrown_to_the_destination:
    - - The drive's log makes no sense at all. By rights you could be anywhere.
    - - And yet the fix says {here}. Nobody aboard can explain it, and nobody is sure they want to.
  thrown_to_an_empty_hex:
    - - You look for {intended}, and it is not there. The constellations have all slipped.
      - The computer rejects its first fix, and its second. None of the stars is where it should be.
    - - The answer, when it comes, is a bare grid reference, {here}, {thrown} from where you started.
      - You have come {thrown}, to a place with no name but {here}.
    - - The chart shows nothing here. The nearest system on it is {nearest}, {away} away.
      - On the chart it is a blank. The closest system is {nearest}, and that is {away} off.
  thrown_off_the_chart:
    - - You look for {intended}, and it is not there. The computer hunts a long while for any star that it knows.
      - The stars come back in patterns that nobody aboard has ever seen.
    - - You have come {thrown}, clean off the edge of the chart.
      - The best guess is {thrown} from {origin}. The chart gave out some way back.
  no_jump:
    - - The lights dim, the drive's note climbs, and climbs, and sinks away again.
    - - The stars have not moved. You are still at {origin}, with the fuel unburnt.
  damaged:
    - - The drive screams, and something aft lets go with a bang that you feel through your boots.
      - Every light on the engineer's board turns red at once. Then the board goes dark.
    - - Smoke creeps along the deckhead. When the alarms are silenced, the fix says {here}.
      - The air tastes of burnt metal. You are at {here}, and the ship is still in one piece.
  lost:
    - - The drive's note climbs past anything that it was built for, and does not stop.
      - The field closes, and closes wrong. The corridor is suddenly longer than the ship.
    - - At {intended}, the ship is marked overdue, and later missing.
      - A flash is logged at {origin}. Nothing is ever logged anywhere else.

  # One of these comes first, when the ship or the crew is harmed on the way to somewhere else.
  after_a_disaster:
    - - The ship falls out of jump like a dropped tray, with every alarm howling.
      - The field collapses with a crack that throws everyone to the deck.
  after_a_hit:
    - - The ship comes out with a wrench, and somewhere inside her something breaks.
  after_sickness:
    - - The way out turns every stomach aboard, and the headache will last for hours.
  after_a_hit_and_sickness:
    - - The way out turns every stomach aboard, and somewhere inside the ship something breaks.

phrases:
  sun:
    O: a fierce blue sun
    B: a blue-white sun
    A: a hard white sun
    F: a pale yellow sun
    G: a yellow sun
    K: an orange sun
    M: a red sun
    D: the cinder of a dead star
    BD: a dull brown dwarf
    unknown: a sun
  world:
    belt: a scatter of tumbling rocks
    airless: bare and airless
    ocean: nearly all ocean
    wet: streaked with sea and cloud
    dry: dry from pole to pole
    other: under its strange sky
    unknown: of which the library knows little
  hail:
    red: The chart marks it red, and says to keep away.
    busy: Traffic control is already asking who you are.
    quiet: After a while, a bored voice answers your hail.
    none: There is no port to call.
    unknown: You listen for a beacon.
