"""The attitudes to risk, at the path that docs/python.md gives."""

from gameshow_core.model.utility import Cara, Crra, Custom, Debt, Loss, Money, Target, Utility, Win

__all__ = ["Cara", "Crra", "Custom", "Debt", "Loss", "Money", "Target", "Utility", "Win"]
