"""What can be wrong with a catalogue."""

from collections.abc import Iterator
from gettext import c2py
from string import Formatter

from babel.messages import Catalog, Message

from spider.text.cards import PLAIN, forms
from spider.text.language import PLURAL_TABLE, plural_form

from .catalogues import english, key, translations
from .markup import EMPHASIS

NAMES = ("a rank", "a suit", "a card", "a run")  # the contexts whose translations may list forms
# The values that are names of cards.
DECLINED = ("card", "cards", "onto", "missing", "rank", "higher", "high", "low", "suit", "suits")


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    proofs = Proofs(catalogue)
    if any(plural_form(proofs.plurals, count) != proofs.rule(count) for count in range(1200)):
        yield "the header's plural rule does not repeat with every hundred"
    wanted, present = ({key(each): each for each in messages if each.id} for messages in (template, catalogue))
    for name, message in wanted.items():
        if name not in present or english(present[name]) != english(message):
            yield f"missing: {_shown(message)}"
        elif fault := proofs.fault(present[name]):
            yield f"{fault}: {_shown(message)}"
    yield from (f"no longer used: {_shown(message)}" for name, message in present.items() if name not in wanted)


class Proofs:
    """Reads the translations of one catalogue against their English."""

    def __init__(self, catalogue: Catalog) -> None:
        self._count = catalogue.num_plurals
        self.rule = c2py(catalogue.plural_expr)
        self.plurals = [self.rule(count) for count in range(PLURAL_TABLE)]
        names = (translations(message)[0] for message in catalogue if message.context in NAMES)
        self._forms = {PLAIN}.union(*map(forms, names))

    def fault(self, message: Message) -> str:
        """Empty if it is fit for use."""
        texts = translations(message)
        if not all(texts):
            return "not translated"
        if message.fuzzy:
            return "fuzzy, since its English has changed"
        if message.pluralizable and len(texts) != self._count:
            return f"needs {self._count} plural forms"
        if message.context in NAMES:
            texts = list(forms(texts[0]).values())
        try:
            return next(filter(None, (self._text_fault(message, text, at) for at, text in enumerate(texts))), "")
        except ValueError:
            return "has an unmatched brace"

    def _text_fault(self, message: Message, text: str, plural: int) -> str:
        source = english(message)[-1]
        if sorted(EMPHASIS.findall(text)) != sorted(EMPHASIS.findall(source)):
            return "tags differ"
        wanted, used = _values(source), set()
        for name, spec in _values(text):
            if spec and name in DECLINED and spec.lower() not in self._forms:
                return f"no name of a card has the form “{spec}”"
            used.add((name, "" if name in DECLINED else spec))
        if message.pluralizable and self.plurals.count(plural) == 1:
            # A form for just one number may spell it out.
            used |= {value for value in wanted if value[0] == "count"}
        return "" if used == wanted else "placeholders differ"


def _values(text: str) -> set[tuple[str, str]]:
    fields = Formatter().parse(text)
    return {(name + (conversion or ""), spec or "") for _text, name, spec, conversion in fields if name is not None}


def _shown(message: Message) -> str:
    return f"“{english(message)[0]}”" + (f" ({message.context})" if message.context else "")
