"""A form filled in on a page, which can then be sent as often as a test likes."""

from dataclasses import dataclass


@dataclass
class Filled:
    sender: object
    address: str
    fields: dict

    def send(self, client=None):
        return (client or self.sender.client).post(self.address, self.fields)


def _words(button):
    return (button.b or button).get_text(strip=True)


def fill(sender, page, button, **typed):
    """What a browser would send from the button with these words. Type None to untick a box."""
    buttons = sender.open(page).page.select("form[method=post] button, button[form]")
    pressed = next(one for one in buttons if button in (_words(one), one.get("aria-label")))
    named = pressed.get("form") and sender.page.find(id=pressed["form"])
    form, fields = named or pressed.find_parent("form"), {}
    for field in [*form.select("input[name], textarea[name]"), pressed]:
        is_box = field.get("type") in ("checkbox", "radio")
        if field.get("name") and (not is_box or field.has_attr("checked")):
            unset = "on" if is_box else field.get_text(strip=True) * (field.name == "textarea")
            fields.setdefault(field["name"], []).append(field.get("value", unset))
    fields = {name: value for name, value in (fields | typed).items() if value is not None}
    return Filled(sender, pressed.get("formaction") or form.get("action", page), fields)
