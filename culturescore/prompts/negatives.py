"""Finds the clauses of a sentence that say what must not be seen.

A negation inside an English clause ("a monk without sandals") is the tagger's to find.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from culturescore.prompts.english import DETERMINERS
from culturescore.prompts.language import ENGLISH

MAX_ITEM_WORDS = 4
MAX_ITEMS_BEFORE_OR = 12
WORDS_BEFORE_A_DENIAL = 2  # "et surtout pas de"
Stance = Literal["wanted", "unwanted", "unclear"]
Pieces = list[tuple[str, Stance]]  # of one clause

_POLITE = r"(?:(?:and|but|so|also|please|absolutely|strictly|definitely|with|just|try to|make sure to|be sure to) )*"
_SHOW = "(?:want(?: to see)?|need|show|include|add|use|put|depict|generate|feature|have|contain|display|make it)"
# These hold to the end of their sentence.
_ORDER = re.compile(
    rf"""(?-x:{_POLITE})(?:avoid|exclude|excluding|omit|leave\ out|keep\ out
      | get\ rid\ of|refrain\ from|spare\ me|i(?:['’]d|\ would)\ rather\ not\ see|steer\ clear\ of|stay\ away\ from
      | (?:skip|ditch|nix|lose|forget|minus)(?=\ the\ ) | anything\ but | under\ no\ circumstances(?:\ show)?
      | nothing\ like | none\ of | neg(?:ative)?(?:\ prompts?)?(?:\ is)?(?!\ space)
      | (?:(?:i|we|it|you|the\ \w+)\ )?(?:do\ not|don['’]?t|never|(?:should|must)(?:\ not|n['’]?t))\ (?-x:{_SHOW})
      | (?:(?:make\ sure|ensure)(?:\ that)?\ )?there\ (?:is|are|should\ be|must\ be)\ no
      | there\ (?:should|must)(?:\ not|n['’]?t)\ be | (?:make\ sure|ensure|i\ want)\ no
    )\b[\s=-]*(?:(?:showing|using|including|adding|any)\ )*""",
    re.I | re.VERBOSE,
)
_DENIAL = re.compile(
    rf"{_POLITE}(?:no(?! one| longer| more| sooner| matter)|without|w/o|sans|devoid of|zero|neither|nor"
    r"|(?:not|never)(?= an? | the )|not(?= \w+$)) (?:any )?",
    re.I,
)
_ENDS_IN_A_DENIAL = re.compile(r"(?:\b(?:no|without)|(?:\bnot|n['’]t)(?: \w+){1,2} any)(?: [\w-]+){1,3}$", re.I)
_AND = re.compile(
    r"\s+(?:and|or|nor|ni|nem|ou|o|y|e|et|und|oder|noch|и|или|ни|أو|या|और)\s+|\s*/\s*|或者?|、|以及"
    r"|(?<=[\u30a1-\u9fff])[和与やと](?![服尚式风風室食装傘])(?=[\u30a1-\u9fff])",  # 和服 is a kimono
    re.I,
)
_AROUND_AN_ITEM = re.compile(
    r"^(?:and|or) |(?<=..)[はも]$"
    r"|(?: (?:please|anywhere|at all|visible|in it|in (?:the )?(?:shot|frame|scene|video|clip|sight)))+$",
    re.I,
)
_FORBIDS = re.compile(  # "he shouldn't be dancing", "nobody in a hat"
    rf"(?:\w+ ){{1,3}}(?:should|must)(?: not|n['’]?t)\b|{_POLITE}(?:nobody|no one) (?:in|with|wear\w*) an? ", re.I
)
_OR = re.compile(r"\b(?:or|nor)\b", re.I)


class _Words(NamedTuple):
    """Patterns for one language."""

    orders: str = ""  # "do not show": the rest of the sentence is unwanted
    before: str = ""  # "without"
    after: str = ""  # "without", where it follows its noun
    doubts: str = ""  # "not": what follows may be wanted or not


_OTHERS = {
    "zh": _Words(
        "(?:不要|不能|不得|不应|不可以?|不准|不许|不想要|不需要|不希望|避免|禁止|严禁|嚴禁"
        "|请勿|請勿|切勿|杜绝|拒绝|排除|去掉"
        "|(?<![特分告区类性识个])别(?=[有加出用带给让放要搞整弄来]))(?:出现|出現|有)?",
        "没有|沒有|不含|不带|不穿|不戴|不用|而不是|而非|^无(?!人机|数|锡)",
        "(?:一律|一个)?[都就也均]?(?:禁止|去掉|不要|免了|不能有|不得出现)[吧了]?$",
        "不是",
    ),
    "es": _Words(
        r"evit(?:a|ar|e|en)|excluir|prohibido|(?:que |q )?no (?:mostrar|muestres|incluir|incluyas|quiero|kiero|pongas"
        r"|poner|h?aya|aparezcan?|salgan?)",
        "sin|nada de|no hay|ni|cero|tampoco",
        "",
        "no|nadie|nunca|en vez de|en lugar de",
    ),
    "pt": _Words(
        r"evit(?:a|ar|e)|excluir|proibido|(?:não|nao|n) (?:mostrar|mostre|incluir|inclua|quero|qro|coloca|coloque|põe)",
        "sem|nada de|nenhuma?|nem|zero",
        "",
        "não|nao|ninguém|nunca|em vez de",
    ),
    "fr": _Words(
        r"évite[rz]?|exclure|ne pas (?:montrer|inclure|mettre)|je (?:ne )?veux pas",
        "sans|pas? d[e'’]|aucune?|ni|zéro",
        "",
        "pas|jamais|personne ne|rien|au lieu de|plutôt que",
    ),
    "de": _Words(
        "vermeide|vermeiden sie",
        "ohne|kein(?:e[mnrs]?)?|weder|nix",
        "vermeiden|weglassen|nicht zeigen|dürfen nicht|verboten",
        "nicht|nich|niemand|nie|statt|anstatt",
    ),
    "ru": _Words(
        r"избега\w+|исключи\w*|убер\w+|убрать|не (?:показыва|добавля|нуж|над|хоч)\w+",
        "без|никаких|никакой|никакого|нет|ни",
        r"(?:быть )?не (?:показывать|добавлять|надо|должно|нуж\w+)$",
        "не|вместо",
    ),
    "ar": _Words(
        "و?تجنّ?ب|و?ممنوع|و?لا (?:تظهر|أريد|اريد|تضف|تضع)|و?مش عايز|و?ما (?:ابغى|أبغى|أبي|بغيتش)",
        "و?بدون|و?بلا|و?من دون|و?من غير|دون|لا يوجد",
        "",
        "و?لا|ليس|ليست|مش|بدل",
    ),
    "hi": _Words(
        "", "बिना|^न(?: ही)?", r"के बिना|नहीं(?: \S+)? चाहिए|(?:न|ना|मत) (?:दिख|डाल|जोड़|रख)\S*|नहीं|न हो|न हों", ""
    ),
    "ja": _Words(
        "",
        "",
        r"なしで?|無しで?|抜きで?|禁止|は?(?:不要|NG|いらない|いりません)|[はをが]?(?:避け|除外)\w*"
        "|ずに|ではなく|じゃなく"
        "|[はをが]?(?:出さ|映さ|入れ|含め|い|着てい|させ|使わ|描か|にし)ない(?:で|こと|ように)?(?:ください)?",
        "",
    ),
    "ko": _Words(
        "",
        "",
        r"없이|없음|없는|없다|없게|금지|제외\S*|빼(?: 주)?\S+|말고|아닌|아니라"
        r"|\S*지 (?:마세요|말 것|말아\S*|말고|마|않\S+)|안 나오게|\S+ 안 [됨돼된]\S*",
        "",
    ),
    "it": _Words("evita(?:re)?", "senza|niente|nessuna?", "", "non"),
    "nl": _Words("vermijd", "zonder|geen", "", "niet"),
    "pl": _Words("unikaj", "bez", "", "nie"),
    "ro": _Words("evită", "fără", "", "nu"),
    "ms": _Words("elakkan|hindari", "tanpa|tiada", "", "tidak|bukan"),
    "tr": _Words("", "", "olmadan|olmasın|yok|değil", ""),
    "fa": _Words("", "بدون", "نباشد", ""),
    "hi-Latn": _Words("", "bina", "ke bina|nahi chahiye|nahi|mat (?:da+l|dikha)\\w*", ""),
}
_UNSPACED = "zh", "ja"


def stances(clauses: Sequence[str], language: str, *, has_scene: bool) -> Iterator[tuple[str, Stance]]:
    """Each clause of one sentence, or each piece of it, with whether it is wanted. The negating words are dropped.

    Args:
        clauses: The sentence, cut at its commas.
        language: The sentence's.
        has_scene: Whether the prompt has described something before. If not, "no humans, a gate" wants the gate.

    Example:
        >>> list(stances(["a souk", "no camels", "tents or dunes"], "en", has_scene=False))
        [('a souk', 'wanted'), ('camels', 'unwanted'), ('tents or dunes', 'unwanted')]
    """
    read = [_english(clause) if language == ENGLISH else _other(clause, language) for clause in clauses]
    others = [text for pieces, _ in read[1:] for text, stance in pieces if stance == "wanted" and text.strip()]
    has_a_main_clause = bool(others) and _listed(others, is_whole_sentence=False) < len(others)
    closing = _listed_before(clauses, [pieces for pieces, _ in read], language) if has_scene else {}
    until = 0  # the clauses before this one go on a negative list
    for number, (clause, (pieces, is_order)) in enumerate(zip(clauses, read, strict=True)):
        if number == 0 and has_a_main_clause and clause.lower().startswith("without "):
            pieces = [(clause, "wanted")]  # "Without a word, she bows" is the tagger's too
        elif number in closing:
            pieces = [(clause, closing[number])]
        elif pieces[-1][1] == "wanted" and number < until:
            pieces = [(clause, "unwanted")]
        elif language == ENGLISH and pieces[-1][1] == "wanted" and _ENDS_IN_A_DENIAL.search(clause):
            until = number + 1 + _listed(clauses[number + 1 :], is_whole_sentence=False)
        elif pieces[-1][1] == "unwanted":
            rest = clauses[number + 1 :]
            listed = len(rest) if is_order else _listed(rest, is_whole_sentence=has_scene and number == 0)
            until = max(until, number + 1 + listed)
        yield from (piece for piece in pieces if piece[0].strip())


def items_of(clause: str) -> list[str]:
    """The things of "camels, tents or dunes", less any "no" before them."""
    items = [item.strip() for item in _AND.split(clause)]
    bare = [item[denial.end() :] if (denial := _ORDER.match(item) or _DENIAL.match(item)) else item for item in items]
    return list(filter(None, (_AROUND_AN_ITEM.sub("", item) for item in bare)))


def _english(clause: str) -> tuple[Pieces, bool]:
    if order := _ORDER.match(clause):
        return [(clause[order.end() :], "unwanted")], True
    denial = _DENIAL.match(clause)
    if denial and is_a_list(clause[denial.end() :]):
        return [(clause[denial.end() :], "unwanted")], False
    return [(clause, "unclear" if _FORBIDS.match(clause) else "wanted")], False


def _other(clause: str, language: str) -> tuple[Pieces, bool]:
    """With no tagger to say where a negation ends, a long run after one is neither wanted nor unwanted."""
    edge = "" if language in _UNSPACED else r"(?<![^\s'’])"
    end = "" if language in _UNSPACED else r"(?:(?<=['’])|(?!\S))"
    order, before, after, doubt = (
        re.search(f"{edge * (language != 'ko')}(?:{words}){end}", clause, re.I) if words else None
        for words in _OTHERS.get(language, _Words())
    )
    if after:
        unwanted = clause[: after.start()]
        is_whole = not clause[after.end() :].strip() and is_a_list(unwanted)
        return [(unwanted, "unwanted" if is_whole else "unclear"), (clause[after.end() :], "wanted")], False
    if found := order or before or doubt:
        rest = clause[found.end() :]
        opens_it = len(clause[: found.start()].split()) <= WORDS_BEFORE_A_DENIAL  # "un hombre sin camisa" is one man
        is_clear = found is order or (found is before and is_a_list(rest) and opens_it)
        return [(clause[: found.start()], "wanted"), (rest, "unwanted" if is_clear else "unclear")], bool(order)
    return [(clause, "wanted")], False


def _listed(clauses: Sequence[str], is_whole_sentence: bool) -> int:
    """How many of the clauses after "no cars" go on with it: up to "or trams", or all of a sentence that is a list."""
    short, clauses = 0, clauses if is_whole_sentence else clauses[:MAX_ITEMS_BEFORE_OR]
    while short < len(clauses) and is_a_list(clauses[short]) and not _opens_anew(clauses[short]):
        short += 1
    if is_whole_sentence and short == len(clauses):
        return short
    return max((number + 1 for number in range(short) if _OR.search(clauses[number])), default=0)


def _listed_before(clauses: Sequence[str], read: list[Pieces], language: str) -> dict[int, Stance]:
    """Where the denial follows its noun, it holds for a whole sentence of bare things: "A, B and C, leave out"."""
    first = next((number for number, pieces in enumerate(read) if pieces[0][1] != "wanted"), 0)
    is_a_sentence = not _OTHERS.get(language, _Words()).after or not all(map(is_a_list, clauses[:first]))
    return {} if is_a_sentence else dict.fromkeys(range(first), read[first][0][1])


def _opens_anew(clause: str) -> bool:
    return clause.split()[0].lower() in DETERMINERS | {"he", "she", "they", "just", "only", "but", "instead"}


def is_a_list(text: str) -> bool:
    """Of bare things. "Shoes a woman enters" is not."""
    for item in items_of(text):
        words = item.lower().split()
        length = len(words) + len(re.findall("[\u30a1-\u30fc]+|[\u3040-\u9fff]", item)) // 2
        if length > MAX_ITEM_WORDS or {"a", "an", "he", "she", "they"} & set(words[1:]):
            return False
    return True
