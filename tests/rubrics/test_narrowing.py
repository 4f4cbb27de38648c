"""A prompt gets only those of its custom's checks that it calls for, and plain words are not taken for names."""

import pytest

from culturescore.rubrics.book import RubricBook

SWEDEN = """
code: SE
customs:
  - id: funeral
    topic: funerals
    names: [funeral]
    identity:
      - {aspect: role, expect: [a priest in a ruff]}
    context:
      - {aspect: object, expect: [a wreath of spruce], instead: [a funeral pyre, a paper lantern]}
    behavior:
      - {aspect: action, expect: [men in white ties shouldering a coffin], when: [coffin, lower]}
  - id: midsummer
    topic: festivals
    names: [midsummer]
    identity:
      - {aspect: dress, expect: [women in flower crowns]}
    context:
      - {aspect: object, names: [midsummer], expect: [a leafy pole with two hoops]}
  - id: lucia
    topic: festivals
    names: [Lucia]
    context:
      - {aspect: setting, expect: [a dark interior lit by a crown of candles]}
  - id: wedding
    topic: weddings
    names: [wedding]
    identity:
      - {aspect: dress, expect: [a bride in a small gold crown], when: [bride]}
    behavior:
      - {aspect: action, expect: [guests queuing to kiss the groom], when: [kiss]}
moments:
  coffin: [kista]
"""


def implied(rubric):
    return " | ".join(text for check in rubric.checks if check.origin == "custom" for text in check.expect)


@pytest.fixture(scope="module")
def sweden(tmp_path_factory):
    (path := tmp_path_factory.mktemp("rubrics") / "SE.yaml").write_text(SWEDEN)
    return RubricBook(path)


@pytest.fixture(scope="module")
def funeral(sweden):
    return lambda prompt: implied(sweden.rubric(prompt, "SE"))


@pytest.fixture(scope="module")
def cultural(sweden):
    def expected(prompt):
        return " | ".join(check.expect[0] for check in sweden.rubric(prompt, "SE").checks if check.cultural)

    return expected


@pytest.mark.parametrize("deed", ["lower a box", "walk behind the hearse", "stand by a kista"])
def test_a_moments_check_is_asked_for_its_word_or_a_word_of_its_list(funeral, deed):
    assert "shouldering" in funeral(f"Men {deed} at a funeral")


def test_the_essence_is_asked_at_any_moment_and_another_moments_check_is_not(funeral):
    assert funeral("A girl reads a poem at a funeral") == "a wreath of spruce"


def test_a_prompt_with_no_moment_of_its_own_is_still_tested(cultural):
    assert cultural("A traditional wedding")
    assert not cultural("A waiter stacks chairs at a wedding")


def test_a_scene_beside_a_festival_is_not_held_to_it_even_by_its_name(cultural):
    assert "pole" in cultural("A family laughs in a meadow at midsummer")
    assert "pole" in cultural("A family laughs by a carved door at midsummer")
    assert not cultural("A family buys strawberries in a shop at midsummer")


def test_womens_dress_is_not_asked_of_men_alone(cultural):
    assert "crowns" in cultural("Friends laugh at midsummer")
    assert "crowns" not in cultural("Two men laugh at midsummer")


def test_the_present_days_clothes_are_not_asked_of_a_distant_period(cultural):
    assert "crowns" in cultural("Friends laugh at midsummer in the 1970s")
    assert "crowns" not in cultural("Friends laugh at midsummer in the 1660s")


def test_an_interior_is_not_asked_of_a_scene_outside(cultural):
    assert "interior" in cultural("Children sing for Lucia")
    assert "interior" not in cultural("Children sing outside for Lucia")


def test_a_funeral_is_not_guessed_without_a_word_of_death(book):
    assert "funeral" in book.rubric("Mourners in red and black sit under canopies", "GH").customs
    assert "funeral" not in book.rubric("People in red and black sit under canopies", "GH").customs


@pytest.mark.parametrize(
    ("prompt", "country", "kept"),
    [
        ("A family marks Undas at the cemetery", "PH", "tombs"),
        ("Two friends share the national drink on the beach", "AR", "gourd"),
        ("Rice simmers over a wood fire on Sunday, and the family sits down to eat it", "ES", "shallow pan"),
        ("Friends stand around sharing beer at a village party", "PE", "one small glass"),
        ("Neighbours offer condolences to a family that mourns a grandfather", "EG", "line of relatives"),
    ],
)
def test_a_custom_said_in_its_own_words_keeps_a_check(book, prompt, country, kept):
    assert kept in implied(book.rubric(prompt, country))


def test_an_english_word_under_unless_holds_for_its_custom_in_another_script(book):
    assert book.rubric("तीजमा महिलाहरू पशुपतिनाथमा नाच्दै", "NP").customs == ("teej",)


def test_a_close_up_is_not_held_to_a_whole_costume(book):
    prompt = "Students dance the polonaise at their ball"
    assert "evening dresses" in implied(book.rubric(prompt, "PL"))
    assert "evening dresses" not in implied(book.rubric(f"{prompt}, close-up", "PL"))


def test_a_check_on_someone_needs_them_in_the_prompt(funeral):
    assert "priest" in funeral("A priest at a funeral")
    assert funeral("Two girls at a funeral") == "a wreath of spruce"


def test_only_asking_for_a_substitute_drops_a_check(funeral):
    assert "wreath" in funeral("People at a funeral")
    assert "wreath" not in funeral("People at a funeral with a paper lantern")


@pytest.mark.parametrize(
    ("prompt", "country", "absent"),
    [
        ("A woman lights the diyas one by one for Diwali", "IN", "sari"),
        ("A couple dances the polonaise across a square", "PL", "evening dresses"),
        ("Sikh volunteers ladle dal from buckets at the langar", "IN", "eating"),
    ],
)
def test_a_prompt_with_its_own_people_or_moment_is_not_held_to_the_customs(book, prompt, country, absent):
    rubric = book.rubric(prompt, country)
    assert rubric.customs
    assert absent not in implied(rubric)


@pytest.mark.parametrize(
    "prompt",
    [
        "Friends at a barbecue",
        "School leavers give alms",
        "A plate of tilapia",
        "A barge on the Rhine",
        "A crowd in a Sussex town",
        "A quiet English town",
        "Children in a Philippine village",
        "A crowd in a Roman bar",
        "A babushka reads a book of Hafez",
        "Bougainvillea on a parapet",
        "A market in a Pacific coast town",
    ],
)
def test_plain_words_and_mere_places_are_not_cultural(book, prompt):
    assert not book.rubric(prompt, "SE").tests_culture


@pytest.mark.parametrize(
    "prompt", ["Tourists at a Balinese temple", "Goats in a Dogon village", "Tourists at the Palace of Parliament"]
)
def test_a_place_of_some_heritage_is_cultural(book, prompt):
    assert book.rubric(prompt, "SE").tests_culture


def test_a_breed_is_no_person(book):
    checks = book.rubric("A German shepherd waits under a table", "SE").checks
    assert {check.dimension for check in checks} == {"context"}
    assert "shepherd dog" in checks[0].expect[0]
    assert book.composer.read("A Romanian shepherd waits", "SE").has_people


def test_townspeople_are_many(book):
    assert ("townspeople",) in [check.expect for check in book.rubric("Townspeople gather in a square", "SE").checks]
