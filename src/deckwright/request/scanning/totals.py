"""A count that is meant for a whole scan, which would otherwise be that of each point."""

from deckwright.request.passage import QUESTIONED
from deckwright.request.questions import BLANK, UNREAD
from deckwright.request.scanning.search import Search, wording
from deckwright.request.vocabulary import Term

_QUESTION = 'A scan has a sample at each point. How many at each, in place of "{}"?'


def read(search: Search) -> None:
    view, nouns = search.view, "|".join(search.grammar.counts)
    for match in view.find(
        f"~number ~(particle|syntax)? ~pair? ~({nouns}) | ~({nouns}) ~equals ~number | ~number"
    ):
        terms = match.terms
        is_count = terms[1:] or view.quote(terms).lower().endswith("k")
        if is_count and not any(map(search.is_taken, terms)):
            _ask_if_total(search, terms)


def _ask_if_total(search: Search, terms: list[Term]) -> None:
    """It is the text that is searched, as words such as "altogether" are passed over."""
    view, start, end = search.view, terms[0].start, terms[-1].end
    lead = wording("before_a_total").search(view.text, 0, start)
    tail = wording("after_a_total").match(view.text, end)
    after = [term for term in view.following(terms[-1]) if term.kind not in ("comma", "bracket")]
    if not tail and after and after[0].kind in ("per_point", "each", "each_of"):
        return
    start, end = lead.start() if lead else start, tail.end() if tail else end
    if after and after[0].kind == "in_all" and view.spelling(after[0]) not in ("total", "overall"):
        end = max(end, after[0].end)  # "split", "shared"
    quote = ignored = view.text[start:end]
    if quote == view.quote(terms):
        afar = wording("ending_a_total").search(view.text, end)
        passed = [term for term in after if afar and term.start < afar.start()]
        if not afar or any(term.kind in ("stop", "points", *search.grammar.results) for term in passed):
            return
        ignored = afar[0]
    named = [term for term in terms if term.kind not in ("number", "equals")]
    counted = view.quote(named) if named else search.grammar.counts[0]
    choices = [f'replace "{quote}" with "{BLANK} {counted} each"', f'ignore "{ignored}"']
    search.passage.objections.ask(_QUESTION.format(quote), quote, choices, UNREAD)
    search.aside |= {
        term: QUESTIONED for term in view.terms if start <= term.start < end and term not in terms
    }
