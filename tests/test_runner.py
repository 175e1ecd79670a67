import json
import subprocess

import pytest
from helpers import COMMAND, arcform, failure, write


def tables(*arguments):
    return json.loads(arcform("run", *arguments, "--json").stdout)["steps"][-1]["tables"]


def test_selected_tables_go_to_standard_output():
    write("a.sql", "SELECT 1 / 3 AS third, 'é' AS letter")
    assert "0.3333333333333333  é" in arcform("run", "a.sql").stdout


def test_control_characters_in_data_do_not_reach_the_terminal():
    write("a.sql", "SELECT chr(27) || '[2J' AS text")
    assert "\\x1b[2J" in arcform("run", "a.sql").stdout


@pytest.mark.parametrize(
    ("statement", "excerpt"),
    [
        ("SELECT 1,\n  nope FROM range(1);", "nope FROM range(1);"),
        ("SELECT 1\nFROM FROM;", "FROM FROM;"),
        ("SELECT 1,\n  $typo;", "$typo;"),
    ],
)
def test_an_error_shows_its_line_after_text_that_is_not_ascii(statement, excerpt):
    write("a.sql", f"SELECT '日本語日本語日本語日本語日本語';\n{statement}")
    message = failure("run", "a.sql")
    assert "a.sql:3:" in message and f"3 | {excerpt}" in message


def test_sql_sees_no_python_variable_and_downloads_no_extension():
    write(
        "a.sql",
        "SELECT NOT current_setting('python_enable_replacements')"
        " AND NOT current_setting('autoinstall_known_extensions') AS verdict",
    )
    assert "1 verdict" in arcform("run", "a.sql").stdout


def test_params_keep_their_yaml_type_and_text_stays_text():
    write(
        "a.sql",
        "CREATE TABLE t AS SELECT $small AS small, $word AS word, $ten AS ten, $list AS list, $code AS code",
    )
    write(
        "a.yaml",
        """
        params:
          small: {default: 1e-8}
          word: {default: no}
          ten: {default: 010}
          list: {default: [1, 2]}
          code: {type: text}
        sql: a.sql
        show: t
        """,
    )
    defaults = {"small": 1e-8, "word": "no", "ten": 10, "list": [1, 2], "code": "007"}
    assert tables("a.yaml", "--param", "code=007")["t"] == [defaults]
    attack = "x'; DROP TABLE t; -- a: b"
    given = tables("a.yaml", "--param", "code=1", "--param", f"word={attack}", "--param", "list=[3]")["t"][0]
    assert (given["word"], given["list"]) == (attack, [3])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sql: a.sql\nshwo: [t]", "a.yaml:2: unknown key 'shwo'. Did you mean 'show'?"),
        ("sql: a.sql\nsql: a.sql", "a.yaml:2: the key 'sql' is repeated"),
        (
            "sql: a.sql\nparams:\n  n:\n    defualt: 1",
            "a.yaml:4: unknown key 'defualt'. Did you mean 'default'?",
        ),
        ("sql:\n  - a.sql\n  - {sql: a.sql, wen: x}", "a.yaml:3: unknown key 'wen'. Did you mean 'when'?"),
        ("sql: a.sql\nshow: 3", "a.yaml:2: show: Expected"),
        ("name: a\nsql: b.sql", "a.yaml:2: there is no script b.sql"),
        ("sql: [a.sql", "not valid YAML"),
        ("", "a step file is a mapping"),
        ("uses: cross_valdate", "Did you mean 'cross_validate'?"),
        ("uses: a.yaml", "a.yaml -> a.yaml"),
        ("sql: a.sql\nwith: {a: 1}", "`with` has no effect"),
        ("sql: a.sql\nparams: {n: }", "--param n=VALUE"),
        ("sql: !!python/object/apply:os.getcwd []", "is not supported"),
        ("sql: " + "[" * 100_000, "nest"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
            "aliases expanded",
        ),
        ("#" * 1_000_001, "at most 1,000,000 bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_step_file_does_not_start(text, message):
    write("a.sql", "SELECT 1")
    write("a.yaml", text)
    assert message in failure("run", "a.yaml", status=2)


def test_an_unknown_param_gets_the_nearest():
    write("a.sql", "SELECT 1")
    write("a.yaml", "sql: a.sql\nparams: {limit: {default: 1}}")
    assert "Did you mean 'limit'?" in failure("run", "a.yaml", "--param", "limt=2", status=2)


def test_uses_runs_first_with_params_and_the_command_line_wins():
    write("lib/make.sql", "CREATE TABLE t AS SELECT $a AS a, $b AS b")
    write("lib/make.yaml", "params: {a: , b: }\nsql: make.sql\nshow: t")
    write("a.yaml", "params: {mine: {default: 5}}\nuses: lib/make.yaml\nwith: {a: $mine, b: 2}")
    assert tables("a.yaml")["t"] == [{"a": 5, "b": 2}]
    assert tables("a.yaml", "--param", "mine=6", "--param", "b=3")["t"] == [{"a": 6, "b": 3}]


def test_the_proof_runs_only_when_no_param_is_given():
    write("a.sql", "CREATE TABLE t AS SELECT 2 * $n AS twice")
    write("check.sql", "SELECT twice = 4 AS verdict FROM t")
    write("a.yaml", "params: {n: }\nsql: a.sql\nshow: t\nproof: {params: {n: 2}, sql: check.sql}")
    assert "1 verdict" in arcform("run", "a.yaml").stdout
    assert tables("a.yaml", "--param", "n=5")["t"] == [{"twice": 10}]


def test_when_until_python_and_a_script_named_by_a_param():
    write("start.sql", "CREATE TABLE t AS SELECT 1 AS n")
    write("double.sql", "UPDATE t SET n = 2 * n")
    write("tools.py", "def add_one(connection):\n    connection.execute('UPDATE t SET n = n + 1')")
    write(
        "a.yaml",
        """
        params: {last: {default: double.sql}, cap: {default: 8}}
        sql:
          - start.sql
          - {sql: double.sql, when: SELECT n = 2 FROM t}
          - {sql: double.sql, until: SELECT n >= $cap FROM t, at_most: 4}
          - python: tools.py:add_one
          - $last
        show: t
        """,
    )
    assert tables("a.yaml")["t"] == [{"n": 18}]
    assert "still false after 4 rounds" in failure("run", "a.yaml", "--param", "cap=99")


def test_a_function_that_swallows_a_sql_error_does_not_pass():
    write(
        "tools.py",
        """
        def hide(connection):
            try:
                connection.execute("SELECT error('x')").fetchall()
            except Exception:
                pass
        """,
    )
    write("a.yaml", "sql: [python: 'tools.py:hide']")
    assert "aborted" in failure("run", "a.yaml")


def test_json_is_one_strict_document_at_full_precision():
    write(
        "a.sql",
        "SELECT 1; CREATE TABLE t AS SELECT 1 / 3 AS a, 'nan'::DOUBLE AS b, DATE '2020-01-02' AS c FROM range(200)",
    )
    write("a.yaml", "sql: a.sql\nshow: t")
    assert tables("a.yaml")["t"] == [{"a": 1 / 3, "b": None, "c": "2020-01-02"}] * 200


def test_a_traceback_appears_only_with_debug():
    write("a.sql", "SELECT nope")
    plain, debug = (
        subprocess.run([*COMMAND, "run", "a.sql", *flags], capture_output=True, text=True)
        for flags in ([], ["--debug"])
    )
    assert (plain.returncode, "Traceback" in plain.stderr, "Traceback" in debug.stderr) == (1, False, True)


def test_a_listed_step_file_runs_in_place_and_is_no_step_of_its_own():
    write("steps/parts/add.sql", "UPDATE t SET n = n + $by")
    write("steps/parts/twice.yaml", "sql: [add.sql, add.sql]")
    write("steps/start.sql", "CREATE TABLE t AS SELECT 1 AS n")
    write("steps/a.yaml", "params: {by: {default: 3}}\nsql: [start.sql, parts/twice.yaml]\nshow: t")
    assert tables("steps")["t"] == [{"n": 7}]
    write("steps/parts/twice.yaml", "sql: add.sql\nexpect: n = 0")
    assert "cannot have `expect`" in failure("run", "steps", status=2)
