# Words that bear on whether two names mean one thing.
language: en

lists:
  # Two names that differ in one of these are two things.
  contrasts: [north, south, east, west, northern, southern, eastern, western, upper, lower, inner, outer, old, new, great,
    greater, little, lesser, younger, junior, senior, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth,
    tenth, young, adult, ancient, major, minor]
  # A place is as often named without one of these.
  whole_places: [village, town, city, castle, fort, kingdom, empire, republic, island, isle]
  # The full word, then its abbreviations.
  short_forms: [saint = st ste, mount = mt, fort = ft, captain = capt cpt, doctor = dr, professor = prof,
    lieutenant = lt, sergeant = sgt, commander = cmdr, reverend = rev, junior = jr, senior = sr, company = co,
    brothers = bros]
  # A title that may stand before a spouse's name.
  spouse_titles: [mrs, madam, madame, mme, widow]
  # Words that raise a title, as in "High Priestess".
  title_ranks: [high, grand, arch, vice, crown, head, former, late]
  # A first name, then familiar forms that do not simply begin or end it.
  familiar_names: [thomas = tom tommy, william = bill billy, robert = bob bobby, richard = dick rick, john = jack,
    james = jim jimmy, edward = ned ted, henry = hal harry, charles = charlie, michael = mike mick, nicholas = nick,
    anthony = tony, joseph = joe, jacob = jake, david = dave, margaret = meg maggie peggy, elizabeth = liz lizzie bess betty,
    katherine = kate kitty, catherine = kate kitty, mary = molly polly, sarah = sally, eleanor = nell nora, anne = nan nancy]
