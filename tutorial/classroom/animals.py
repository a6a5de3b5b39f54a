"""Names for pupils, so that no child ever types their own.

Each animal is a pattern, so a language can put the look on either side and ask for its gender.
"""

from django.utils.translation import pgettext, pgettext_lazy

from speedsite.languages.grammar import fill, noun
from speedsite.languages.remembering import once_a_language

# A pupil is stored as a place in each list: never reorder them.

LOOKS = (
    # Translators: this and the other looks are kind adjectives for an animal, in a pupil's name.
    # Keep all of them different, and list each gender's form: "Mutig | m: Mutiger | f: Mutige".
    pgettext_lazy("noun: look", "Brave"),
    pgettext_lazy("noun: look", "Bright"),
    pgettext_lazy("noun: look", "Calm"),
    pgettext_lazy("noun: look", "Cheery"),
    pgettext_lazy("noun: look", "Clever"),
    pgettext_lazy("noun: look", "Daring"),
    pgettext_lazy("noun: look", "Friendly"),
    pgettext_lazy("noun: look", "Gentle"),
    pgettext_lazy("noun: look", "Happy"),
    pgettext_lazy("noun: look", "Jolly"),
    pgettext_lazy("noun: look", "Kind"),
    pgettext_lazy("noun: look", "Lucky"),
    pgettext_lazy("noun: look", "Merry"),
    pgettext_lazy("noun: look", "Mighty"),
    pgettext_lazy("noun: look", "Nimble"),
    pgettext_lazy("noun: look", "Sunny"),
    pgettext_lazy("noun: look", "Swift"),
)
ANIMALS = {
    # Translators: this and the other animals are pupils' names, each beside its picture. Keep all
    # of them different. Put the adjective on either side, in the right gender: "%(look.f)s Eule".
    "badger": pgettext_lazy("animal", "%(look)s Badger"),
    "bear": pgettext_lazy("animal", "%(look)s Bear"),
    "bee": pgettext_lazy("animal", "%(look)s Bee"),
    "camel": pgettext_lazy("animal", "%(look)s Camel"),
    "cheetah": pgettext_lazy("animal", "%(look)s Cheetah"),
    "crab": pgettext_lazy("animal", "%(look)s Crab"),
    "deer": pgettext_lazy("animal", "%(look)s Deer"),
    "dolphin": pgettext_lazy("animal", "%(look)s Dolphin"),
    "duck": pgettext_lazy("animal", "%(look)s Duck"),
    "eagle": pgettext_lazy("animal", "%(look)s Eagle"),
    "falcon": pgettext_lazy("animal", "%(look)s Falcon"),
    "fox": pgettext_lazy("animal", "%(look)s Fox"),
    "frog": pgettext_lazy("animal", "%(look)s Frog"),
    "gecko": pgettext_lazy("animal", "%(look)s Gecko"),
    "giraffe": pgettext_lazy("animal", "%(look)s Giraffe"),
    "hare": pgettext_lazy("animal", "%(look)s Hare"),
    "hedgehog": pgettext_lazy("animal", "%(look)s Hedgehog"),
    "heron": pgettext_lazy("animal", "%(look)s Heron"),
    "koala": pgettext_lazy("animal", "%(look)s Koala"),
    "lion": pgettext_lazy("animal", "%(look)s Lion"),
    "llama": pgettext_lazy("animal", "%(look)s Llama"),
    "lynx": pgettext_lazy("animal", "%(look)s Lynx"),
    "moose": pgettext_lazy("animal", "%(look)s Moose"),
    "newt": pgettext_lazy("animal", "%(look)s Newt"),
    "otter": pgettext_lazy("animal", "%(look)s Otter"),
    "owl": pgettext_lazy("animal", "%(look)s Owl"),
    "panda": pgettext_lazy("animal", "%(look)s Panda"),
    "parrot": pgettext_lazy("animal", "%(look)s Parrot"),
    "penguin": pgettext_lazy("animal", "%(look)s Penguin"),
    "puffin": pgettext_lazy("animal", "%(look)s Puffin"),
    "rabbit": pgettext_lazy("animal", "%(look)s Rabbit"),
    "robin": pgettext_lazy("animal", "%(look)s Robin"),
    "seal": pgettext_lazy("animal", "%(look)s Seal"),
    "swan": pgettext_lazy("animal", "%(look)s Swan"),
    "tiger": pgettext_lazy("animal", "%(look)s Tiger"),
    "turtle": pgettext_lazy("animal", "%(look)s Turtle"),
    "zebra": pgettext_lazy("animal", "%(look)s Zebra"),
}
"""By the id of each one's picture."""
PICTURES = tuple(ANIMALS)


def nth_name(index: int) -> tuple[int, int]:
    """Both lists have a prime length, so 629 names in a row differ, and 37 animals in a row."""
    return index % len(LOOKS), index * 10 % len(ANIMALS)


@once_a_language(4096)
def pupil_name(look: int, animal: int) -> str:
    return _name(str(LOOKS[look]), animal)


def guest_name(animal: int) -> str:
    # Translators: an adjective like the other looks, for a player in no class: "Guest Fox".
    return _name(pgettext("noun: look", "Guest"), animal)


def _name(look: str, animal: int) -> str:
    return fill(str(ANIMALS[PICTURES[animal]]), {"look": noun(look)})
