def entry(pattern):
    return f"rules: [{{expected: 甲, pattern: '{pattern}'}}]"


def test_follows_an_imported_dictionary_as_it_changes_breaks_and_hangs(client, open_file, tmp_path):
    (tmp_path / "stylecheck.toml").write_text('[rules.terms]\nfiles = ["prh.yml"]')
    (tmp_path / "prh.yml").write_text("imports: [more.yml]")
    more = tmp_path / "more.yml"
    more.write_text(entry("乙"), "utf-8")
    buffer = open_file("乙と丙と" + "あ" * 60, "a.md")
    assert buffer.underlined() == ["乙"]
    for broken in "/(/", "/(あ+)+[^あ]/":
        more.write_text(entry(broken), "utf-8")
        assert buffer.underlined() == []
        assert "more.yml: line 1: entry '甲'" in str(client.shown[-1])
    more.write_text(entry("丙"), "utf-8")
    assert buffer.underlined() == ["丙"]
