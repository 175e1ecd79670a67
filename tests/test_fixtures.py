"""proof.given."""

from helpers import failure, statuses, step, write


def write_project(maker, given, verdict):
    write("orders.csv", "answer,version,price\nno,1.10,4.50\n")
    write("steps/proof.sql", f"SELECT {verdict} AS verdict FROM mart")
    step("steps/load", maker)
    step(
        "steps/mart", "CREATE TABLE mart AS FROM orders", f"needs: load.yaml\nproof: {{given: {given}, sql: proof.sql}}"
    )


def test_a_fixture_that_nothing_reads_fails_the_proof():
    write_project("CREATE TABLE orders AS SELECT 1 AS n", "{order: ../orders.csv}", "n = 1")
    assert "as order, which this proof never reads. Did you mean 'orders'?" in failure("test", "steps/mart.yaml")
    write("steps/proof.sql", 'SELECT count(*) = 1 AS verdict FROM "order"')
    assert ("mart", "passed") in statuses("steps/mart.yaml", command="test")


def test_a_csv_fixture_takes_the_real_tables_types_and_columns():
    verdict = "answer || ' ' || version = 'no 1.10' AND day IS NULL AND typeof(day) = 'DATE' AND price = 4.5"
    for maker in (
        "CREATE TABLE orders (day DATE, answer VARCHAR, version VARCHAR, price DECIMAL(9, 2))",
        "CREATE TABLE orders AS SELECT today() AS day, 'yes' AS answer, '2' AS version, 1 AS price",
    ):
        write_project(maker, "{orders: ../orders.csv}", verdict)
        assert statuses("steps/mart.yaml", "--proof") == [("mart", "passed")]


def test_given_may_state_the_types():
    given = "{orders: {file: ../orders.csv, columns: {answer: VARCHAR, version: VARCHAR, day: DATE}}}"
    verdict = "answer || ' ' || version = 'no 1.10' AND typeof(day) = 'DATE' AND price = 4.5"
    write_project("CREATE TABLE orders AS FROM 'absent.parquet'", given, verdict)
    assert statuses("steps/mart.yaml", "--proof") == [("mart", "passed")]
