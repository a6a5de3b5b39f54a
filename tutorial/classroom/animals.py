"""Names for pupils, so that no child ever types their own."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop as noop

_LOOKS = (
    noop("Brave"), noop("Bright"), noop("Calm"), noop("Cheery"), noop("Clever"), noop("Daring"),
    noop("Friendly"), noop("Gentle"), noop("Happy"), noop("Jolly"), noop("Kind"), noop("Lucky"),
    noop("Merry"), noop("Mighty"), noop("Nimble"), noop("Sunny"), noop("Swift"),
)  # fmt: skip
_ANIMALS = (
    noop("Badger"), noop("Bear"), noop("Bee"), noop("Camel"), noop("Cheetah"), noop("Crab"),
    noop("Deer"), noop("Dolphin"), noop("Duck"), noop("Eagle"), noop("Falcon"), noop("Fox"),
    noop("Frog"), noop("Gecko"), noop("Giraffe"), noop("Hare"), noop("Hedgehog"), noop("Heron"),
    noop("Koala"), noop("Lion"), noop("Llama"), noop("Lynx"), noop("Moose"), noop("Newt"),
    noop("Otter"), noop("Owl"), noop("Panda"), noop("Parrot"), noop("Penguin"), noop("Puffin"),
    noop("Rabbit"), noop("Robin"), noop("Seal"), noop("Swan"), noop("Tiger"), noop("Turtle"),
    noop("Zebra"),
)  # fmt: skip


def animal_name(index: int) -> str:
    """Both lists have a prime length, so 629 names in a row differ, and 37 animals in a row."""
    parts = {
        "look": _(_LOOKS[index % len(_LOOKS)]),
        "animal": _(_ANIMALS[index * 10 % len(_ANIMALS)]),
    }
    return _("%(look)s %(animal)s") % parts
