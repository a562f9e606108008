"""The renormalisation and factorisation scales."""

from deckwright.request.passage import Match, Passage


def read(passage: Passage) -> None:
    for match in passage.find(
        "(scale ((and|equals|comma)? scale)* at?)? (scale_factor|times) at? <value number>"
    ):
        named = {term.value for term in match.all("scale")}
        if (named or match.all("scale_factor")) and (not named or "both" in named or len(named) == 2):
            passage.claim(match.terms, "scale", match["value"].value, key="factor")
    # "A fixed scale of 173 GeV for both renormalisation and factorisation".
    for match in passage.find(
        "scale fixed? at? (energy|scale_choice) ~of ~each? ~<one scale> ~and ~<other scale>"
    ):
        if match["one"].value != match["other"].value:
            passage.absorb(match.terms[-3:], "scale")
    scales = "(fixed|dynamic)? scale ((and|equals|comma)? scale)* (fixed|dynamic)?"
    value = "(<fixed energy>|<owner object> <mass variable>|<choice (scale_choice|variable)>)"
    for match in passage.find(f"{scales} at? {value}"):
        _claim_scale(passage, match)
    # "HT as the dynamic scale", "the top mass as a fixed scale".
    for match in passage.find(f"(?<!at) {value} {scales}"):
        if not match.all("energy") or " as " in passage.quote(match.terms) or match.all("fixed"):
            _claim_scale(passage, match)
    for match in passage.find("dynamic scale"):
        near = [*passage.preceding(match.terms[0])[-3:], *passage.following(match.terms[-1])[:4]]
        if not any(term.value == "ht" or term.kind == "scale_choice" for term in near):
            passage.claim(match.terms, "scale", "default", key="dynamic")


def _claim_scale(passage: Passage, match: Match) -> None:
    which = {term.value for term in match.all("scale")} - {"both"} or {"renormalisation", "factorisation"}
    if "choice" in match:
        if len(which) == 2 and (match["choice"].kind == "scale_choice" or match["choice"].value == "ht"):
            passage.claim(match.terms, "scale", match["choice"].value, key="dynamic")
    elif not match.all("dynamic") and ("fixed" in match or match["mass"].value == "mass"):
        setting = match["fixed"].value if "fixed" in match else match["owner"].value.labels[0]
        for name in sorted(which):
            passage.claim(match.terms, "scale", setting, key=f"{name}_gev")
