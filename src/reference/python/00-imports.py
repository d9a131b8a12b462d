"""Carom's physics in Python: pixels and seconds, with y pointing down. MIT licence."""

from __future__ import annotations

import heapq
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple
