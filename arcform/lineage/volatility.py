"""What makes a statement's result depend on more than its resources and params."""

import re

from arcform.stepfiles.table_use import TableUse

# A test holds this to DuckDB's own list.
VOLATILE_FUNCTIONS = re.compile(
    r"current_\w+|"
    "age|ago|currval|gen_random_uuid|get_current_time|get_current_timestamp|getenv|in_search_path|nextval|now|"
    "pg_conf_load_time|pg_postmaster_start_time|random|setseed|setval|sleep_ms|stats|today|transaction_timestamp|"
    "txid_current|user|uuid|uuidv4|uuidv7|vector_type|write_log"
)
PURE_TABLE_FUNCTIONS = {"range", "generate_series", "unnest", "repeat", "repeat_row", "json_each", "json_tree"}
_VOLATILE_KEYWORDS = re.compile(r"\b(current_(date|time|timestamp)|localtime(stamp)?|using sample|tablesample) ")


def find_volatility(use: TableUse) -> str | None:
    """The reason why the statement may give another result on the same inputs."""
    if function := next(filter(VOLATILE_FUNCTIONS.fullmatch, use.called), None):
        return f"it calls {function}()"
    if keyword := _VOLATILE_KEYWORDS.search(use.words):
        return f"it uses {keyword[1].upper()}"
    if "last_modified" in use.mentions and use.mentions & {"read_text", "read_blob"}:
        return "it reads a file's modification time"
    return None
