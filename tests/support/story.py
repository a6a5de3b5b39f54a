import json
from pathlib import Path

from speedsite.rules.notation import position

STORY = json.loads((Path(__file__).parents[1] / "data/story.json").read_text())
STORY_TABLE = position(
    STORY["you"]["hand"],
    STORY["centre"],
    draw=STORY["you"]["draw"],
    north=STORY["north"]["hand"],
    north_draw=STORY["north"]["draw"],
    side="/".join(STORY["side"]),
)
