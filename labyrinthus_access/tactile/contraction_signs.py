"""The signs of contracted Unified English Braille, and the words where spelling misleads."""

from string import ascii_lowercase


def _pairs(text: str) -> dict[str, str]:
    items = text.split()
    return dict(zip(items[::2], items[1::2], strict=True))


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


LETTERS = dict(zip(ascii_lowercase, "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵", strict=True))
DIGITS = dict(zip("1234567890", LETTERS.values(), strict=False))
PUNCTUATION = _pairs("""
    , ⠂  . ⠲  : ⠒  ; ⠆  ! ⠖  ? ⠦  ' ⠄  - ⠤  ( ⠐⠣  ) ⠐⠜  [ ⠨⠣  ] ⠨⠜  / ⠸⠌  " ⠠⠶
    # ⠸⠹  % ⠨⠴  & ⠈⠯  * ⠐⠔  + ⠐⠖  < ⠈⠣  = ⠐⠶  > ⠈⠜  @ ⠈⠁  ^ ⠈⠢  _ ⠨⠤  ~ ⠈⠔
""")
# Grave, acute, circumflex, tilde, diaeresis, ring and cedilla, as combining characters.
ACCENTS = _pairs("\u0300 ⠘⠡ \u0301 ⠘⠌ \u0302 ⠘⠩ \u0303 ⠘⠻ \u0308 ⠘⠒ \u030a ⠘⠫ \u0327 ⠘⠯")

# The alphabetic and the strong wordsigns.
WORDSIGNS = _pairs("""
    but ⠃  can ⠉  do ⠙  every ⠑  from ⠋  go ⠛  have ⠓  just ⠚  knowledge ⠅  like ⠇  more ⠍  not ⠝
    people ⠏  quite ⠟  rather ⠗  so ⠎  that ⠞  us ⠥  very ⠧  will ⠺  it ⠭  you ⠽  as ⠵
    child ⠡  shall ⠩  this ⠹  which ⠱  out ⠳  still ⠌
""")
LOWER_WORDSIGNS = _pairs("be ⠆  his ⠦  was ⠴  were ⠶")
ENOUGH = "⠢"

STRONG_CONTRACTIONS = _pairs("and ⠯  for ⠿  of ⠷  the ⠮  with ⠾")
STRONG_GROUPSIGNS = _pairs(
    "ar ⠜  ch ⠡  ed ⠫  er ⠻  gh ⠣  ing ⠬  ou ⠳  ow ⠪  sh ⠩  st ⠌  th ⠹  wh ⠱"
)
FIRST_SYLLABLES = _pairs("be ⠆  con ⠒  dis ⠲")
MIDDLE_GROUPSIGNS = _pairs("ea ⠂  bb ⠆  cc ⠒  ff ⠖  gg ⠶")
LOWER_GROUPSIGNS = _pairs("en ⠢  in ⠔")
INITIAL_LETTER = _pairs("""
    day ⠐⠙  ever ⠐⠑  father ⠐⠋  here ⠐⠓  know ⠐⠅  lord ⠐⠇  mother ⠐⠍  name ⠐⠝  one ⠐⠕  part ⠐⠏
    question ⠐⠟  right ⠐⠗  some ⠐⠎  time ⠐⠞  under ⠐⠥  work ⠐⠺  young ⠐⠽
    character ⠐⠡  ought ⠐⠳  there ⠐⠮  through ⠐⠹  where ⠐⠱
    these ⠘⠮  those ⠘⠹  upon ⠘⠥  whose ⠘⠱  word ⠘⠺
    cannot ⠸⠉  had ⠸⠓  many ⠸⠍  spirit ⠸⠎  their ⠸⠮  world ⠸⠺
""")
FINAL_LETTER = _pairs("""
    ance ⠨⠑  less ⠨⠎  ound ⠨⠙  ount ⠨⠞  sion ⠨⠝
    ence ⠰⠑  ful ⠰⠇  ity ⠰⠽  ment ⠰⠞  ness ⠰⠎  ong ⠰⠛  tion ⠰⠝
""")

SHORTFORMS = _pairs("""
    about ⠁⠃  above ⠁⠃⠧  according ⠁⠉  across ⠁⠉⠗  after ⠁⠋  afternoon ⠁⠋⠝  afterward ⠁⠋⠺
    again ⠁⠛  against ⠁⠛⠌  almost ⠁⠇⠍  already ⠁⠇⠗  also ⠁⠇  although ⠁⠇⠹  altogether ⠁⠇⠞
    always ⠁⠇⠺  because ⠆⠉  before ⠆⠋  behind ⠆⠓  below ⠆⠇  beneath ⠆⠝  beside ⠆⠎  between ⠆⠞
    beyond ⠆⠽  blind ⠃⠇  braille ⠃⠗⠇  children ⠡⠝  conceive ⠒⠉⠧  conceiving ⠒⠉⠧⠛  could ⠉⠙
    deceive ⠙⠉⠧  deceiving ⠙⠉⠧⠛  declare ⠙⠉⠇  declaring ⠙⠉⠇⠛  either ⠑⠊  first ⠋⠌  friend ⠋⠗
    good ⠛⠙  great ⠛⠗⠞  herself ⠓⠻⠋  him ⠓⠍  himself ⠓⠍⠋  immediate ⠊⠍⠍  its ⠭⠎  itself ⠭⠋
    letter ⠇⠗  little ⠇⠇  much ⠍⠡  must ⠍⠌  myself ⠍⠽⠋  necessary ⠝⠑⠉  neither ⠝⠑⠊  oneself ⠐⠕⠋
    ourselves ⠳⠗⠧⠎  paid ⠏⠙  perceive ⠏⠻⠉⠧  perceiving ⠏⠻⠉⠧⠛  perhaps ⠏⠻⠓  quick ⠟⠅  receive ⠗⠉⠧
    receiving ⠗⠉⠧⠛  rejoice ⠗⠚⠉  rejoicing ⠗⠚⠉⠛  said ⠎⠙  should ⠩⠙  such ⠎⠡  themselves ⠮⠍⠧⠎
    thyself ⠹⠽⠋  today ⠞⠙  together ⠞⠛⠗  tomorrow ⠞⠍  tonight ⠞⠝  would ⠺⠙  your ⠽⠗
    yourself ⠽⠗⠋  yourselves ⠽⠗⠧⠎
""")
SHORTFORMS_ANYWHERE = _words("braille great children")
SHORTFORMS_BEFORE_CONSONANT = _words("blind first friend good letter little quick")
# The other words that may hold a shortform, each also with an added s.
# "couldn" and its like are what stands before the apostrophe.
LONGER_WORDS = _words("""
    gad[about] here[about] lay[about] round[about] roust[about] run[about] there[about]
    turn[about] walk[about] where[about] [above]board [according]ly [after]birth [after]burner
    [after]care [after]glow [after]life [after]lives [after]math [after]shave
    [after]shock [after]taste [after]thought [after]word here[after] there[after] [before]hand
    color[blind] colour[blind] pur[blind] [conceive]d [could]n [deceive]d [deceive]r un[deceive]
    un[deceive]d un[deceiving] [declare]d un[declare]d head[first] be[friend] boy[friend]
    girl[friend] un[friend] un[friend]ly un[friend]lier un[friend]liest [good]ie [good]y
    [immediate]ly [letter]ed [letter]ing news[letter] un[letter]ed be[little] be[little]d
    [little]r [little]st inas[much] over[much] [must]ard [must]ier [must]iest [must]n [must]y
    un[necessary] over[paid] post[paid] pre[paid] re[paid] under[paid] un[paid] [perceive]d
    [quick]en [quick]ened [quick]ening [quick]er [quick]est [quick]ie [receive]d [receive]r
    [receive]rship [rejoice]d afore[said] gain[said] un[said] [should]n none[such] [such]like
    [together]ness [would]n
""")
NO_SHORTFORM = _words("abouts almosts hims")

# No contraction bridges a bar. A ^ is the start of a word, and a $ its end.
_COMPOUNDS = """
    t|hand t|hawk t|head t|heart t|herd t|hill t|hog$ t|hogs t|hold t|hole t|hood t|hook rt|horn
    t|house nut|hatch part|heid g|hair g|hand g|head g|heart g|hold g|hole g|horn g|house w|hand
    w|head w|hide w|hood w|horse ss|hole ss|hop gs|head chs|hund e|devil se|div e|dove e|down
    e|drum e|neck me|room re|room de|away ke|away ve|away e|day$ dge|row horse|rad
    spare|rib toe|nail blue|nose pine|app th|east tea|room dumb|bell pains|tak ss|town ns|town
    so|far two|f ^no|where ^no|way ^no|wise where|as where|at
"""
_PREFIXES = """
    ^re|act ^re|adj ^re|admi ^re|aff ^re|agen ^re|align ^re|alloc ^re|anim ^re|app ^re|ass
    ^re|awak re|name verre|act pre|amb ^de|act fore|run fore|noon ^mis|hand ^mis|hap ^mis|time
    micro|f micro|w kilo|w retro|f hydro|f bio|f styro|f infra|red sub|bas sub|bing ^non|em
    ^non|ess ^non|ev ^non|ex ^non|g ^in|ess centi|m ^alti|m multi|m chemo|th ^iso|m
"""
# The letters are there, but not the sound that the contraction stands for.
_OTHER_SOUNDS = """
    iev|er ^rev|ere$ ^rev|ered ^rev|eres ^rev|erin ^rev|erb rev|ers ^rev|ert sev|ere$ sev|erel
    sev|erer sev|eres sev|erit ersev|er ^her|es ^her|etic smither|een the|ses$ aun|der ena|mel
    etna|mese osso|med anso|med so|mersault cou|pon frui|ty ^cat|ion ^ha|des yon|et aron|et
    oron|et colon|el ion|eer on|ette phon|em phon|eti ron|eous oon|ey oon|est mmon|est anemon|e
    abalon|e on|ella on|esia on|ese$ as|thm is|thm ing|ham ding|hy ding|hie isin|gen vain|glor
"""
JOINTS = _words(_COMPOUNDS + _PREFIXES + _OTHER_SOUNDS)

# What follows be, con or dis where it is the first syllable, as a regular expression.
AFTER_FIRST_SYLLABLE = {
    "be": r"(?!dl|dr[io]|dou|nefa|nefit|nefici|nefice$|nedi|ribe|ryl|ste[dr]|sti[an]|v[eiy])"
    r"(?:[^aeiouy][aeiouy]|[bcdfgpt][lr]|s[mpt][aeiour]|[dt]w|ing|ati[ft])",
    "con": r"(?!ch(?:e?s)?$|k|ned|s$)(?:[^aeiouy]|i[cf]|u[nr])",
    "dis": r"(?![ck]s$|kette|h(?:[cdfprtw]|e[ds]$|ev|ing))..",
}
