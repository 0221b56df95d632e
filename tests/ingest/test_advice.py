import shlex


def test_an_import_says_what_deserves_a_look_and_each_command_shows_it(run, write_files, tmp_path):
    notes = {f"NPCs/{name}.md": f"{name} guards the [[Wyrm Pit]]." for name in ("Bram", "Nan", "Col")}
    ships = "Ship,Crew\n" + "".join(f"Gull {a}{b}o,4\n" for a in "BDKLMRST" for b in "aeiu")
    out = run("import", write_files(tmp_path / "vault", {**notes, "Ships.csv": ships})).out
    advised = dict(map(str.strip, line.split("  lorefold ")) for line in out.splitlines() if "  lorefold r" in line)
    assert "Wyrm Pit" in run(*shlex.split(advised["1 stub with no text"])).out
    assert len(run(*shlex.split(advised["32 chunks from one file"]), "--json").json["results"]) == 32
