from dataclasses import dataclass, field


@dataclass
class RoundMemo:
    """What a round keeps beside its table. Times are milliseconds on the game clock."""

    pace: float = 0.0
    adaptive_rounds: int = 0
    """How many adaptive rounds came before this one."""
    number: int = 1
    score: list[int] = field(default_factory=lambda: [0, 0])
    """In a full game of Spit: the cards that each side owns."""

    paused: bool = False
    locked_until: int = 0
    timer_used: int = 0
    north_due: int | None = None
    north_plan: str = ""
    north_saw: str = ""
    north_looks: int = 0

    # Written when the round ends.
    spot_ms: int | None = None
    next_pace: float | None = None
    match_over: bool = True
    packs: list[str] = field(default_factory=list)
