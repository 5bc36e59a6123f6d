import pytest

from upcard.common.names import clean_name, clean_username, name_key
from upcard.common.refusals import Invalid


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("North", "nORTH"),
        ("café", "CAFE\u0301"),
        ("Straße", "STRASSE"),
        ("ΟΔΟΣ", "οδος"),
        ("ace", "\uff41\uff43\uff45"),
        ("ace", "a\u200dce"),
        *(("ace", f"ace{mark}") for mark in "\ufe0f\u034f\u17b4\u2065\ufff0\U000e0000\U000e0100"),
        ("s\u0131ra", "SIRA"),
        ("\u0130kili", "ikili"),
        ("two words", " two \t words "),
    ],
)
def test_names_that_read_alike_are_one_name(one, other):
    assert name_key(clean_name(one)) == name_key(clean_name(other))


def test_no_change_of_case_makes_another_name():
    letters = (chr(point) for point in range(0x20000))
    for letter in (letter for letter in letters if letter.lower() != letter.upper()):
        assert name_key(letter.lower()) == name_key(letter) == name_key(letter.upper())


def test_a_character_that_unicode_has_yet_to_define_suits_a_guest_but_not_an_account():
    name = "ace\U00050000"
    assert clean_name(name) == name
    with pytest.raises(Invalid, match="does not know the character"):
        clean_username(name)


def test_an_accent_makes_another_name():
    assert name_key("cafe") != name_key("café")


@pytest.mark.parametrize("name", ["  ", "x" * 25, "a\x00b", "a\u202eb", "\u3164", "\u200d\u200d"])
def test_an_unusable_name_is_refused(name):
    with pytest.raises(Invalid, match="A name"):
        clean_name(name)


SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (f"North {SCOTLAND}", f"North {SCOTLAND}"),
        (SCOTLAND * 24, SCOTLAND * 24),
        ("\u200fצפון\u200e", "צפון"),
        ("\u202bشمال\u202c\u061c", "شمال"),
        ("\u2067north\u2069 \u200b", "north"),
        ("\ufeffnor\u00adth\U000e0067", "north"),
    ],
    ids=range(6),
)
def test_a_pasted_name_keeps_its_flag_and_loses_its_stray_marks(typed, name):
    assert clean_name(typed) == clean_username(typed) == name
