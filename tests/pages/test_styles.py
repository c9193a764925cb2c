"""What keeps the style sheets quick."""

import re

from tests.support import ROOT


def test_no_rule_with_has_ends_on_any_element():
    """One such rule makes Chromium restyle the whole page for each node that a chart adds."""
    sheets = "".join(path.read_text("utf-8") for path in (ROOT / "pages").rglob("*.css"))
    rules = re.findall(
        r"([^{}]*:has\([^{}]*)\{", re.sub(r"@media print \{.*?\n\}", "", sheets, flags=re.S)
    )
    assert rules
    assert [rule for rule in rules if re.search(r"[ >](\*|:[a-z-]+) *$", rule)] == []
