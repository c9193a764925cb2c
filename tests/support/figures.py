"""Reading a figure as it is shown."""

import re
from decimal import Decimal


def figure(text: str) -> Decimal:
    return Decimal(re.sub("[^0-9.-]", "", text.replace("−", "-")))
