import pytest

from upcard.common.codes import table_code
from upcard.common.refusals import NotFound


@pytest.mark.parametrize(
    "typed",
    [
        "aemqh7",
        "AEM QH7",
        "AEM-QH7",
        "a e m q h 7",
        "\uff21\uff25\uff2d\uff31\uff28\uff17",
        "AEM\u200bQH7\u200e\r\n",
        "Code AEMQH7",
        "code: \u201caem qh7\u201d.",
        "Classic AEMQH7",
        "Please answer: come to aemqh7",
        "(http://192.168.1.20:8000/t/AEMQH7)",
        "<https://cards.test/t/aemqh7/>",
        "http://cards.test/t/AEMQH7!",
        "Join us at\nhttp://cards.test/t/AEMQH7?from=qr, it's FASTER there",
        "[cards.test/t/AEMQH7](http://cards.test/t/AEMQH7#seat=K7QF2M)",
    ],
)
def test_a_code_is_found_however_it_is_given(typed):
    assert table_code(typed) == "AEMQH7"


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("", "'' is not a table's code"),
        ("come and play", "'come and play' is not a table's code"),
        ("http://cards.test/profile", "is not a table's code"),
        ("AEMQH7 or K7QF2M", "'AEMQH7 or K7QF2M' could mean AEMQH7 or K7QF2M"),
    ],
)
def test_anything_else_is_quoted_back(typed, complaint):
    with pytest.raises(NotFound, match=complaint):
        table_code(typed)
