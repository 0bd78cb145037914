"""Node names: numbering those of an edge list, and converting them to text for the library."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

import numpy as np

from ._library import Error, encode_texts

if TYPE_CHECKING:
    from numpy.typing import NDArray

    # Each value's index, or -1 if it is missing, and the distinct values.
    Factorization = tuple[NDArray[Any], NDArray[Any]]

# Below this length, the fixed cost of a vectorized factorization exceeds its gain.
_MIN_VECTORIZED_LENGTH = 4096


def make_object_array(items: Collection[Any]) -> NDArray[Any]:
    """Unlike np.array(), this keeps tuples whole, and 1 distinct from "1"."""
    return np.fromiter(items, object, len(items))


def make_name_array(names: Any) -> NDArray[Any]:
    if is_arrow_series(names):
        series = wrap_arrow_series(names)
        names = series.to_list() if series.null_count() else series.to_numpy()
    return np.asarray(names) if hasattr(names, "dtype") else make_object_array(names)


def concatenate_names(*arrays: NDArray[Any]) -> NDArray[Any]:
    if len({array.dtype for array in arrays}) > 1:
        # astype() gives Python numbers, but would turn dates into integers.
        arrays = tuple(
            make_object_array(a) if a.dtype.kind in "mM" else a.astype(object) for a in arrays
        )
    return np.concatenate(arrays)


def has_masked_values(values: Any) -> bool:
    return isinstance(values, np.ma.MaskedArray) and bool(values.mask.any())


def is_arrow_series(values: Any) -> bool:
    return type(values).__module__.partition(".")[0] in ("polars", "pyarrow", "narwhals")


def wrap_arrow_series(values: Any) -> Any:
    """Return a narwhals Series for a polars Series or an Arrow array."""
    import narwhals

    if hasattr(values, "buffers"):
        import pyarrow

        values = pyarrow.chunked_array([values])
    return narwhals.from_native(values, series_only=True)


def _is_missing(name: Any) -> bool:
    try:
        return name is None or bool(name != name)
    except TypeError:  # pandas.NA has no truth value
        return True


def format_names(names: NDArray[Any]) -> list[str]:
    """Return distinct strings for distinct names, and an empty string for a missing name."""
    if names.dtype.kind in "iu":
        return list(map(str, names.tolist()))
    items = list(names)
    texts = ["" if _is_missing(name) else str(name) for name in items]
    present = [(name, text) for name, text in zip(items, texts, strict=True) if text]
    if len({text for _, text in present}) < len({name for name, _ in present}):
        return [text and repr(name) for name, text in zip(items, texts, strict=True)]
    return texts


def encode_names(names: NDArray[Any]) -> Any:
    """Return a C array of strings."""
    try:
        return encode_texts(names.tolist())
    except TypeError:  # some name is not a str
        return encode_texts(format_names(names))


def _factorize_integers(ids: NDArray[Any]) -> Factorization:
    if len(ids) == 0 or ids.min() < 0 or (max_id := ids.max()) > 8 * len(ids):
        names, indices = np.unique(ids, return_inverse=True)
        return indices, names
    ids = ids.astype(np.intp, copy=False)
    is_used = np.zeros(int(max_id) + 1, bool)
    is_used[ids] = True
    names = np.flatnonzero(is_used)
    if len(names) == len(is_used):
        return ids, names
    return (np.cumsum(is_used, dtype=np.int32) - 1).take(ids), names


def _factorize_pandas_series(series: Any) -> Factorization:
    import pandas

    if series.dtype != object and getattr(series.dtype, "storage", None) != "python":
        indices, names = series.array.factorize()
        return indices, np.asarray(names)
    # Equal names are often one object, and hashing its address is faster than hashing its text.
    items = np.asarray(series)
    addresses = np.frombuffer(items.tobytes(), np.intp)
    sample = addresses[: len(items) // 16]
    if len(items) < _MIN_VECTORIZED_LENGTH or len(pandas.unique(sample)) > 0.75 * len(sample):
        return pandas.factorize(items)
    address_indices, distinct_addresses = pandas.factorize(addresses, size_hint=len(sample))
    representatives = np.empty(len(distinct_addresses), np.intp)
    representatives[address_indices] = np.arange(len(items))
    indices, names = pandas.factorize(items[representatives])
    return indices.astype(np.int32).take(address_indices), names


def _factorize_polars_text(series: Any) -> Factorization:
    import polars

    if series.dtype == polars.String:
        series = series.cast(polars.Categorical(polars.Categories.random()))
    # The physical codes of a Categorical have gaps, and no defined order.
    codes = series.to_physical().fill_null(0).to_numpy()
    first_positions = series.arg_unique().to_numpy()
    names = series.gather(first_positions)
    first_positions = first_positions[names.is_not_null().to_numpy()]
    index_of_code = np.empty(int(codes.max()) + 1, np.int32)
    index_of_code[codes[first_positions]] = np.arange(len(first_positions))
    indices = index_of_code.take(codes)
    if series.has_nulls():
        indices[series.is_null().to_numpy()] = -1
    return indices, make_object_array(names.drop_nulls().to_list())


def _factorize_arrow_series(series: Any) -> Factorization:
    import narwhals

    dtype = series.dtype
    if dtype.is_integer() and not series.null_count():
        return _factorize_integers(series.to_numpy())
    if not series.implementation.is_polars():
        encoded = series.to_arrow().dictionary_encode()
        indices = encoded.indices.cast("int32").fill_null(-1).to_numpy()
        return indices, encoded.dictionary.to_numpy(zero_copy_only=False)
    if dtype == narwhals.Enum:
        indices = series.to_native().to_physical().cast(int).fill_null(-1).to_numpy()
        return indices, make_object_array(dtype.categories)
    if dtype in (narwhals.String, narwhals.Categorical) and len(series) >= _MIN_VECTORIZED_LENGTH:
        return _factorize_polars_text(series.to_native())
    return _factorize_items(series.to_list())


def _factorize_items(items: Collection[Any]) -> Factorization:
    names = [name for name in dict.fromkeys(items) if not _is_missing(name)]
    if all(isinstance(name, int | np.integer) for name in names):
        names.sort()
    index_of = {name: index for index, name in enumerate(names)}
    indices = np.fromiter((index_of.get(name, -1) for name in items), np.int32, len(items))
    return indices, make_object_array(names)


def factorize(values: Any, description: str) -> Factorization:
    """Integers come in increasing order, categories in their own, others by first appearance."""
    if isinstance(values, str | set) or getattr(values, "ndim", 1) != 1:
        raise Error(
            f"{description} must be a one-dimensional sequence, not {type(values).__name__}"
        )
    if is_arrow_series(values):
        return _factorize_arrow_series(wrap_arrow_series(values))
    dtype = getattr(values, "dtype", None)
    if hasattr(dtype, "categories"):
        categorical = getattr(values, "array", values)
        return categorical.codes, np.asarray(categorical.categories)
    if dtype is not None and dtype.kind in "iu" and not has_masked_values(values):
        ids = np.asarray(values)
        if ids.dtype.kind in "iu":  # false for a nullable column with missing values
            return _factorize_integers(ids)
    if hasattr(values, "factorize") and hasattr(values, "array"):
        return _factorize_pandas_series(values)
    if isinstance(values, np.ndarray) and values.dtype.kind not in "mM":  # tolist() alters dates
        values = values.tolist()
    return _factorize_items(values)
