"""Computes on the card, if the tiny framework sees one."""

import tinyfw

print(tinyfw.cards())
