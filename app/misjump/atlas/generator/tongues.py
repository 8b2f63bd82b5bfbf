"""The ways in which the generator's peoples name their worlds."""

from collections.abc import Mapping

from misjump.atlas.generator.chance import Chance
from misjump.frozen import frozen


@frozen
class Tongue:
    patterns: tuple[str, ...]
    """Shapes of names: each digit stands for one part, and all else for itself."""
    parts: Mapping[str, tuple[str, ...]]

    def word(self, chance: Chance) -> str:
        pattern = chance.pick(self.patterns)
        text = "".join(chance.pick(self.parts[c]) if c.isdigit() else c for c in pattern)
        return " ".join(word.capitalize() for word in text.split())


def _tongue(patterns: str, *parts: str) -> Tongue:
    """Parts are numbered from 1. Anything listed twice comes up twice as often."""
    numbered = {str(number): tuple(part.split()) for number, part in enumerate(parts, 1)}
    return Tongue(tuple(patterns.split("|")), numbered)


COURTLY = _tongue(
    "13|123|123|123",
    "al am ard aur bel bren cal cam cas cel cor dal del el est fal fer gal hal hel ill is jov "
    "lor luc mar mel mer mir nov oct ol or pal per quil ros sab sel ser sol tal tam ther tir "
    "ul val vel ver vesp",
    "ad al am an and ar av el em en er ess et id il in is ol on or ov",
    "a a ia ia is ium us on ine ant ent ara ora ica ette ane eon o ea ence ion",
)
NORTHERN = _tongue(
    "123|1234|1234|1234|125",
    "b br d dr f fr g gr h h j k kr m n r s sk sn st sv t th thr tr v v",
    "a a e e i o o u ei au",
    "l ld lm n nd r rn rk rg rs sk st m",
    "vik gard holm stad mark dal heim nes fell by sund vald borg a en ey und ir",
    "lda rna skel nnir dra rrik ldur ssen mmel vik",
)
FLOWING = _tongue(
    "1213|1213|121212|41212|41213|1312",
    "h k k l l m m n n p r t t v w",
    "a a a e i i o o u",
    "a ai ea ia oa ua ei au i o",
    "a e i o u",
)
CARAVAN = _tongue(
    "1234|1234|1234|534|126|123274",
    "b d f h j kh m n q r s sh t y z z",
    "a a a e i u",
    "b d f hr l m n r rz rd s sh shk z zr br ml nj",
    "an ad ar ir im un ah esh at iya oun ek and ul een abad",
    "a a i u",
    "hir resh zim dar lek mun shan rif",
    "r m n z d",
)
CLICKING = _tongue(
    "123|12'423|12423|12423|5'123|1242",
    "ch k t tl ts x z zh q kr tch v y",
    "a e i i o u",
    "k kt x tl ch sk t q l n th ss",
    "k t x ch tl z kk tt l q",
    "ix ek ot ak ut it",
)
FRONTIER = _tongue(
    "12|12|12|12|3's 4|3's 4|3's 4|5 3|3|6|6|7 8",
    "amber ash bitter black bright cinder cold copper dawn dry dusk ember fair far flint frost "
    "gale gold grey hollow iron lark long mist moth pale rain raven red rime rust salt shadow "
    "silver slate snow still stone storm thorn tide tin white wind winter wren",
    "water fall haven reach gate well ford march hold field mere light ridge stead wick moor "
    "crest vale shore watch mark barrow",
    "abara adler baptiste bexley calloway carver chandra corrigan dacosta delaney dunmore "
    "eriksen farrow fenwick garrity hadley halloran ibarra imre jarrow kessler kimura lindqvist "
    "lomax maddox marlowe mbeki navarro novak okafor orlov pruitt quill rourke sandoval sato "
    "tamsin teague ulrich varga voss whitlock xiang yardley zeller",
    "rest landing folly reach claim hope luck world drift end stand star rock crossing harbour "
    "refuge find",
    "port new fort saint mount cape",
    "abeyance afterthought almanac anvil backwater ballast bellwether bramble candle capstan "
    "clemency cordage dividend dogleg driftwood ferrule fathom foothold furlong gambit halfway "
    "harvest hearth hindsight inkling jubilee keepsake kiln lantern latchkey lodestone makeshift "
    "meridian mirage newel oddment outcrop parley patience pittance plumbline quarry ransom "
    "reprieve respite spindle shoestring sojourn tallow tether thimble threshold tinder "
    "tollgate trellis upshot vigil waypoint whetstone windfall yonder",
    "second third last lost lonely quiet broken distant",
    "chance light anchor beacon harbour promise shore watch wind sun",
)
TONGUES = (COURTLY, NORTHERN, FLOWING, CARAVAN, CLICKING, FRONTIER)
