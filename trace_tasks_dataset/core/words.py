"""Words that several tasks' phrasings need."""

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh"
ORDINALS = dict(enumerate(_ORDINALS.split(), start=1))
