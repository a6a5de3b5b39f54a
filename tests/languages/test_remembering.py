from django.utils import translation

from speedsite.languages.remembering import once_a_language


def test_each_language_gets_its_own_answer_and_works_it_out_once():
    worked_out = []

    @once_a_language(8)
    def greeting(name):
        worked_out.append(f"{translation.get_language()} {name}")
        return worked_out[-1]

    for language, name in [("de", "a"), ("fr", "a"), ("de", "b"), ("de", "a"), ("fr", "a")]:
        with translation.override(language):
            assert greeting(name) == f"{language} {name}"
    assert worked_out == ["de a", "fr a", "de b"]
