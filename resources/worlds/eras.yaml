# What sector data from each era suggests to a campaign, by Traveller Map's milieu code.
#
# year:    the one suggested
# years:   the first and last that belong to the era; a campaign within them keeps its date
# ruleset: rules made for the era, if there are any
# note:    said beside the suggestion
#
# Any other code of the form M1234 suggests that year.

IW:
  name: the Interstellar Wars
  year: 2170
  years: {first: 2100, last: 2320}
  ruleset: interstellar-wars
  note: Years are AD, since the Imperial calendar is yet to come.
M0: {name: the founding of the Imperium, year: 0, years: {first: -30, last: 200}}
M600: {name: the Civil War, year: 600, years: {first: 580, last: 630}}
M990: {name: the Solomani Rim War, year: 990, years: {first: 980, last: 1010}}
M1105: {name: the Golden Age, year: 1105, years: {first: 1090, last: 1130}}
M1120: {name: the Rebellion, year: 1120, years: {first: 1116, last: 1135}}
M1201: {name: the New Era, year: 1201, years: {first: 1195, last: 1230}}
M1248: {name: the later New Era, year: 1248, years: {first: 1235, last: 1280}}
M1900: {name: the far future, year: 1900, years: {first: 1880, last: 1950}}
