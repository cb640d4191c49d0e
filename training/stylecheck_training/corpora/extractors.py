"""How the lines of each public corpus are taken from its files. The manifest names these."""

import html
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BytesIO
from itertools import pairwise
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile

from stylecheck_training.corpora import aozora, prose
from stylecheck_training.corpora.clones import File


class Material(NamedTuple):
    files: Iterable[File]
    guide: bytes
    select: Mapping[str, str]


Lines = Iterator[str]
Extractor = Callable[[Material], Lines]

_KYOTO_SENTENCE = re.compile(r"<sen [^>]*>\s*<j>(.*?)</j>")
_QUOTATION = re.compile("「([^「」]{4,200})」")
_KANSAI = re.compile(
    "やねん|まへん|[らかきせけえ]へん[。、かでわねの]|やさかい|さかいに|なはれ|なはる|まっせ|だっせ"
    "|でっせ|ほんま|あかん|おます|どすえ|やけど[、な]|やろ[。、か]|まんねん"
    "|さかい[、。]|はる|はった|はりま|わて|だす|やったら|やねえ|やなあ|[のんう]や[。、なで]|へん$"
)
_CONTACT_DETAILS = re.compile(r"https?:|ttp|@\w|\d{2,4}-\d{2,4}-\d{4}")
_LINE_BREAK = "__BR__"


def _prose(paragraphs: Callable[[str], Iterable[str]]) -> Extractor:
    def extract(material: Material) -> Lines:
        for file in material.files:
            yield from prose.sentences_of(paragraphs(file.text))

    return extract


def _squad_contexts(text: str) -> Lines:
    for article in json.loads(text)["data"]:
        for paragraph in article["paragraphs"]:
            # JSQuAD puts the article's title and [SEP] before each paragraph.
            yield from paragraph["context"].rpartition("[SEP]")[2].splitlines()


def _json_texts(text: str) -> Lines:
    return (record["text"] for record in json.loads(text))


def _kyoto_sentences(text: str) -> Lines:
    return map(html.unescape, _KYOTO_SENTENCE.findall(text))


def _uncommented_lines(text: str) -> Lines:
    return (line for line in text.splitlines() if not line.startswith("#"))


def _lines(material: Material) -> Lines:
    return (line for file in material.files for line in file.text.splitlines())


def _aozora_paragraphs(material: Material) -> Lines:
    works = aozora.free_works(material.guide, material.select)
    for file in material.files:
        if PurePosixPath(file.name).stem in works:
            yield from aozora.paragraphs_of(file.content.decode("cp932", errors="replace"))


def _legible(lines: Iterable[str]) -> Lines:
    return (line for line in lines if aozora.MISSING_CHARACTER not in line and "\ufffd" not in line)


def _aozora_sentences(material: Material) -> Lines:
    return _legible(prose.sentences_of(_aozora_paragraphs(material)))


def _aozora_speech(material: Material) -> Lines:
    paragraphs = _aozora_paragraphs(material)
    return _legible(speech for each in paragraphs for speech in _QUOTATION.findall(each))


def _aozora_kansai(material: Material) -> Lines:
    return filter(_KANSAI.search, _aozora_speech(material))


def _utterances(text: str) -> list[str]:
    return [" ".join(turn["text"].split()) for turn in json.loads(text)["utterances"]]


def _chat_turns(material: Material) -> Lines:
    return (turn for file in material.files for turn in _utterances(file.text))


def _chat_pairs(material: Material) -> Lines:
    for file in material.files:
        for said, reply in pairwise(json.loads(file.text)["utterances"]):
            if said["interlocutor_id"] != reply["interlocutor_id"]:
                yield "\t".join(" ".join(turn["text"].split()) for turn in (said, reply))


def _side_by_side(material: Material) -> Iterator[tuple[str, str]]:
    """The lines of two files, in the order of the files' names."""
    first, second = (file.text.splitlines() for file in material.files)
    return zip(first, second, strict=True)


def _tokenised_tanaka(material: Material) -> Lines:
    for english, japanese in _side_by_side(material):
        yield f"{japanese.replace(' ', '')}\t{english}"


def _english_then_japanese(material: Material) -> Lines:
    for line in _lines(material):
        english, _, japanese = line.partition("\t")
        # One of this corpus's two origins writes X and Y in place of names.
        if japanese and not re.search("[XYＸＹ]", japanese):
            yield f"{japanese}\t{english}"


def _interviews(material: Material) -> Lines:
    """The files are MeCab's output. An utterance of under three words is a mere interjection."""
    for file in material.files:
        for utterance in file.text.split("EOS\n"):
            words = utterance.splitlines()
            if len(words) > 2:
                yield "".join(word.partition("\t")[0] for word in words)


Threads = Iterator[list[str]]


def _jupiter_threads(material: Material) -> Threads:
    """The posts are split into SentencePiece's pieces, in which ▁ stands for a space."""
    for posts in _side_by_side(material):
        yield [post.replace(" ", "").replace("▁", " ") for post in posts]


def _ranking_threads(material: Material) -> Threads:
    """A row is 1 and a real thread, or 0 and a thread that ends in a reply to something else."""
    for file in material.files:
        with ZipFile(BytesIO(file.content)) as archive:
            for name in ("ranking/dev.tsv", "ranking/test.tsv"):
                for row in archive.read(name).decode().split("\n"):
                    real, *posts = row.strip().split("\t")
                    yield posts if real == "1" else posts[-1:]


def _board(threads: Callable[[Material], Threads], *, pairs: bool) -> Extractor:
    def extract(material: Material) -> Lines:
        banned = re.compile("|".join(map(re.escape, material.guide.decode().split())))
        for thread in threads(material):
            posts = [" ".join(post.replace(_LINE_BREAK, " ").split()) for post in thread]
            for group in pairwise(posts) if pairs else zip(posts):
                line = "\t".join(group)
                if all(group) and not banned.search(line) and not _CONTACT_DETAILS.search(line):
                    yield line

    return extract


EXTRACTORS: dict[str, Extractor] = {
    "lines": _lines,
    "paragraphs": _prose(_uncommented_lines),
    "light-markup": _prose(prose.light_markup_paragraphs),
    "docbook": _prose(prose.docbook_paragraphs),
    "gettext": _prose(prose.gettext_paragraphs),
    "squad": _prose(_squad_contexts),
    "json-texts": _prose(_json_texts),
    "kyoto-articles": _prose(_kyoto_sentences),
    "chat-sentences": _prose(_utterances),
    "chat-turns": _chat_turns,
    "chat-pairs": _chat_pairs,
    "aozora-sentences": _aozora_sentences,
    "aozora-speech": _aozora_speech,
    "aozora-kansai": _aozora_kansai,
    "tokenised-tanaka": _tokenised_tanaka,
    "english-then-japanese": _english_then_japanese,
    "interviews": _interviews,
    "jupiter-posts": _board(_jupiter_threads, pairs=False),
    "jupiter-pairs": _board(_jupiter_threads, pairs=True),
    "ranking-posts": _board(_ranking_threads, pairs=False),
    "ranking-pairs": _board(_ranking_threads, pairs=True),
}
