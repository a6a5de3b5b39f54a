import pytest

from speedsite.management.commands.makemessages import translated_languages
from tests.support.fitting import SMALL_PHONE, misfits, violations
from tests.support.tour import tour

WORDS = "Geschwindigkeitsbegrenzung und so weiter"


@pytest.mark.parametrize("language", translated_languages())
def test_every_page_passes_axe_and_fits_the_smallest_phone(visit, language):
    page, faults = visit("/", SMALL_PHONE, locale=language, reduced_motion="reduce"), []
    for name in tour(page):
        assert page.locator("html").get_attribute("lang") == language, name
        faults += [f"{name}: {fault}" for fault in misfits(page) + violations(page)]
    assert faults == []


@pytest.mark.parametrize(
    ("style", "faults"),
    [
        ("", []),
        ("width: 60px; overflow: auto", []),
        ("width: 1px; overflow: hidden; clip-path: inset(50%)", []),
        ("width: 60px; overflow: hidden; text-overflow: ellipsis", ["is cut off by p"]),
        ("height: 1lh; overflow: hidden; width: 250px", ["is cut off by p"]),
        ("width: 60px; background: gold", ["spills out of p"]),
        ("margin-left: -60px", ["leaves the screen"]),
        ("margin-top: -34px", ["is on “20”"]),
        ("margin-top: -34px; position: relative; background: gold", []),
    ],
)
def test_words_that_do_not_fit_are_noticed(browser, style, faults):
    with browser.new_page(viewport=SMALL_PHONE["viewport"]) as page:
        page.set_content(f'<p>20</p><p style="{style}">{WORDS}</p>')
        assert misfits(page) == [f"“{WORDS}” {fault}" for fault in faults]


@pytest.mark.parametrize("style", ["", "pointer-events: none"])
def test_a_thing_that_is_covered_is_noticed(browser, style):
    with browser.new_page(viewport=SMALL_PHONE["viewport"]) as page:
        lid = f'<i style="position: absolute; inset: 0; background: gold; {style}"></i>'
        page.set_content(f'<button class="place">7</button><p>Tap it</p>{lid}')
        assert misfits(page) == ["button.place is covered by i", "“Tap it” is covered by i"]
