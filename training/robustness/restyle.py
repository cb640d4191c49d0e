"""Write the Tanaka test set in other styles: python restyle.py TEST_TSV OUTPUT_FOLDER

kansai.txt and casual.txt are model-written, line for line with the test set.
"""

import sys
from pathlib import Path

from stylecheck import convert
from stylecheck_training.corpora.sources import read_lines


def other_politeness(sentence: str) -> str:
    polite = convert(sentence, to="polite", format="text")
    return polite if polite != sentence else convert(sentence, to="plain", format="text")


def main(test: Path, folder: Path) -> None:
    originals, references = zip(*(line.split("\t") for line in read_lines(test)), strict=True)
    styles = {
        "original": list(originals),
        "politeness": list(map(other_politeness, originals)),
        "kansai": list(read_lines(Path(__file__).with_name("kansai.txt"))),
        "casual": list(read_lines(Path(__file__).with_name("casual.txt"))),
    }
    for style, sentences in styles.items():
        # Plain is the style of four training sentences in five.
        converted = [convert(each, to="plain", format="text", formal=True) for each in sentences]
        for name, sources in {"restyled": sentences, "converted": converted}.items():
            pairs = zip(sources, references, strict=True)
            path = folder / name / f"{style}.tsv"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(f"{left}\t{right}\n" for left, right in pairs), "utf-8")
        print(
            f"{style}: {sum(map(str.__ne__, sentences, originals))} differ from the original, "
            f"and convert changes {sum(map(str.__ne__, converted, sentences))}"
        )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
