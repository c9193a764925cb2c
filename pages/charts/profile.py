"""How well each caution explains a viewer's picks."""

from gameshow_core.model.risk import DEAL_OR_NO_DEAL
from gameshow_core.profile.inference import LEVEL, RISKS, Caution
from pages.charts import style
from pages.charts.style import Figure


def likelihoods(caution: Caution) -> Figure:
    held = (caution.low <= RISKS) & (caution.high >= RISKS)
    traces = [
        style.line("Any caution", RISKS, caution.likelihoods, style.SOFT, showlegend=False),
        style.line(
            f"You, {LEVEL:.0%} sure", RISKS[held], caution.likelihoods[held], fill="tozeroy"
        ),
        style.key("Real contestants", "var(--gold-wash)"),
    ]
    x = style.axis("← bolder   Caution   more careful →", dtick=1, range=[RISKS[0], RISKS[-1]])
    y = style.axis("Likelihood", showticklabels=False, range=[0, 1.05], hoverformat=".2f")
    return style.figure(traces, x, y, shapes=[style.band(*DEAL_OR_NO_DEAL, "var(--gold-wash)")])
