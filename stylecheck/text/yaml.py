"""YAML as js-yaml reads it, since the files that we take over were written for JavaScript tools."""

from stylecheck.text.errors import StylecheckError


def parse_yaml(text: str) -> object:
    # Most runs read no YAML, and the library is slow to import.
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        # The parser in C knows only YAML 1.1, which refuses [web ?site] and takes "no" for false.
        return YAML(typ="safe", pure=True).load(text)
    except (YAMLError, ValueError, TypeError, RecursionError) as error:
        raise StylecheckError(f"not valid YAML: {' '.join(str(error).split()):.200}") from error
