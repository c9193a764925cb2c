"""`python -m gameshow_core.deal.forecast` fits the forecast afresh, and judges the method."""

import json
from dataclasses import asdict

from gameshow_core.deal.forecast.fitted import FILE
from gameshow_core.deal.forecast.fitting import FOLDS, fit, real_answers
from gameshow_core.deal.forecast.judging import judged


def main() -> None:
    fitted = fit(real_answers())
    FILE.write_text(json.dumps(asdict(fitted), indent=1, ensure_ascii=False) + "\n", "utf-8")
    print(f"Wrote {len(fitted.rounds) + len(fitted.weights)} coefficients to {FILE}.")
    print(f"Held out, in {FOLDS} folds:")
    for name, (log_likelihood, right) in judged().marks.items():
        print(f"  {name}: log-likelihood {log_likelihood:,.1f}, {right:.1%} called right")


if __name__ == "__main__":
    main()
