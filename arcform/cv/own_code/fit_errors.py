"""Name the model and the split when a fit that is not ours goes wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from arcform.errors import ArcformError

# The fits of one kind that are waiting: fit, split_key, features, purpose, settings and a description.
FITS_QUERY = """
    SELECT fit, new_fits.split_key, features, new_fits.purpose, new_fits.settings, CASE
        WHEN named.purpose = 'whole' THEN format('{} on all rows', model)
        ELSE format('{} in {}split {} of {}', model, if(own.purpose = 'inner', 'the tuning of ', ''), named.split,
                    named.scheme) END
    FROM new_fits JOIN models USING (model_no) JOIN split_list AS own USING (split_key)
    JOIN split_list AS named ON named.split_key = coalesce(nullif(own.population, 0), own.split_key)
    WHERE new_fits.kind = ? ORDER BY new_fits.split_key, fit
"""


@contextmanager
def naming_the_fit(description: str) -> Iterator[None]:
    try:
        yield
    except ArcformError as error:
        error.message = f"{description}: {error.message}"
        raise
