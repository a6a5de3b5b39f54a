"""Names for pupils, so that no child ever types their own."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop as noop

# A pupil is stored as a place in each list: never reorder them.
LOOKS = (
    noop("Brave"), noop("Bright"), noop("Calm"), noop("Cheery"), noop("Clever"), noop("Daring"),
    noop("Friendly"), noop("Gentle"), noop("Happy"), noop("Jolly"), noop("Kind"), noop("Lucky"),
    noop("Merry"), noop("Mighty"), noop("Nimble"), noop("Sunny"), noop("Swift"),
)  # fmt: skip
ANIMALS = (
    noop("Badger"), noop("Bear"), noop("Bee"), noop("Camel"), noop("Cheetah"), noop("Crab"),
    noop("Deer"), noop("Dolphin"), noop("Duck"), noop("Eagle"), noop("Falcon"), noop("Fox"),
    noop("Frog"), noop("Gecko"), noop("Giraffe"), noop("Hare"), noop("Hedgehog"), noop("Heron"),
    noop("Koala"), noop("Lion"), noop("Llama"), noop("Lynx"), noop("Moose"), noop("Newt"),
    noop("Otter"), noop("Owl"), noop("Panda"), noop("Parrot"), noop("Penguin"), noop("Puffin"),
    noop("Rabbit"), noop("Robin"), noop("Seal"), noop("Swan"), noop("Tiger"), noop("Turtle"),
    noop("Zebra"),
)  # fmt: skip


def nth_name(index: int) -> tuple[int, int]:
    """Both lists have a prime length, so 629 names in a row differ, and 37 animals in a row."""
    return index % len(LOOKS), index * 10 % len(ANIMALS)


def pupil_name(look: int, animal: int) -> str:
    return _("%(look)s %(animal)s") % {"look": _(LOOKS[look]), "animal": _(ANIMALS[animal])}


def guest_name(animal: int) -> str:
    return _("Guest %(animal)s") % {"animal": _(ANIMALS[animal])}
