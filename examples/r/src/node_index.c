#include "node_index.h"

#include <limits.h>
#include <stdint.h>

#include "job.h"

enum { INDEX, NAMES };

static SEXP create_indexing(SEXP index)
{
    const char *parts[] = {"index", "names", ""};
    PROTECT(index);
    SEXP result = Rf_mkNamed(VECSXP, parts);
    SET_VECTOR_ELT(result, INDEX, index);
    UNPROTECT(1);
    return result;
}

/* Returns `ids` as an integer vector, or R_NilValue if one is not an integer of 31 bits. */
static SEXP convert_to_integers(SEXP ids)
{
    if (!Rf_isReal(ids)) return ids;
    R_xlen_t count = Rf_xlength(ids);
    const double *reals = REAL_RO(ids);
    SEXP converted = Rf_allocVector(INTSXP, count);
    int *integers = INTEGER(converted);
    for (R_xlen_t i = 0; i < count; i++) {
        if (!(reals[i] >= 0 && reals[i] <= INT_MAX)) return R_NilValue;
        integers[i] = (int)reals[i];
        if (integers[i] != reals[i]) return R_NilValue;
    }
    return converted;
}

/* Returns R_NilValue if an id is negative, NA, or too large for a lookup table. */
static SEXP index_integers(SEXP vector)
{
    R_xlen_t count = Rf_xlength(vector);
    const int *ids = INTEGER_RO(vector);
    unsigned max_id = 0;
    for (R_xlen_t i = 0; i < count; i++)
        max_id = (unsigned)ids[i] > max_id ? (unsigned)ids[i] : max_id;
    if (max_id >= INT_MAX || max_id / 8 >= count) return R_NilValue;

    int *index_by_id = allocate_array((int64_t)max_id + 1, sizeof *index_by_id);
    int id_count = 0;
    for (R_xlen_t i = 0; i < count; i++)
        index_by_id[ids[i]] = 1;
    for (unsigned id = 0; id <= max_id; id++)
        if (index_by_id[id]) index_by_id[id] = ++id_count;

    bool is_identity = !index_by_id[0] && (unsigned)id_count == max_id;
    SEXP result = PROTECT(create_indexing(is_identity ? vector : Rf_allocVector(INTSXP, count)));
    if (!is_identity) {
        int *index = INTEGER(VECTOR_ELT(result, INDEX));
        for (R_xlen_t i = 0; i < count; i++)
            index[i] = index_by_id[ids[i]];
    }
    int *names = INTEGER(SET_VECTOR_ELT(result, NAMES, Rf_allocVector(INTSXP, id_count)));
    for (unsigned id = 0; id <= max_id; id++)
        if (index_by_id[id]) names[index_by_id[id] - 1] = (int)id;
    UNPROTECT(1);
    return result;
}

SEXP index_ids(SEXP ids)
{
    SEXP integers = PROTECT(convert_to_integers(ids));
    SEXP result = Rf_isNull(integers) ? R_NilValue : index_integers(integers);
    UNPROTECT(1);
    return result;
}

/* R keeps one copy of each string, so its address identifies it. */
typedef struct string_table {
    SEXP *strings_by_index;
    int *slots; /* 1-based indices into `strings_by_index`; 0 if empty */
    size_t slot_count;
    int count;
} string_table;

static int *find_slot(const string_table *table, SEXP string)
{
    for (uint64_t probe = (uintptr_t)string * UINT64_C(0x9E3779B97F4A7C15) >> 32;; probe++) {
        int *slot = &table->slots[probe & (table->slot_count - 1)];
        if (*slot == 0 || table->strings_by_index[*slot - 1] == string) return slot;
    }
}

static void grow_table(string_table *table)
{
    const SEXP *strings_by_index = table->strings_by_index;
    table->slot_count = table->slot_count ? 4 * table->slot_count : 256;
    if (table->slot_count / 2 > INT_MAX) Rf_error("a side has more than 2^31 - 1 distinct names");
    table->slots = allocate_array((int64_t)table->slot_count, sizeof *table->slots);
    table->strings_by_index = (SEXP *)R_alloc(table->slot_count / 2, sizeof(SEXP));
    for (int i = 0; i < table->count; i++) {
        table->strings_by_index[i] = strings_by_index[i];
        *find_slot(table, strings_by_index[i]) = i + 1;
    }
}

SEXP index_strings(SEXP strings)
{
    R_xlen_t count = Rf_xlength(strings);
    const SEXP *string = STRING_PTR_RO(strings);
    SEXP result = PROTECT(create_indexing(Rf_allocVector(INTSXP, count)));
    int *index = INTEGER(VECTOR_ELT(result, INDEX));
    string_table table = {};
    for (R_xlen_t i = 0; i < count; i++) {
        if ((size_t)table.count == table.slot_count / 2) grow_table(&table);
        int *slot = find_slot(&table, string[i]);
        if (*slot == 0) {
            table.strings_by_index[table.count] = string[i];
            *slot = ++table.count;
        }
        index[i] = *slot;
    }
    SEXP names = SET_VECTOR_ELT(result, NAMES, Rf_allocVector(STRSXP, table.count));
    for (int i = 0; i < table.count; i++)
        SET_STRING_ELT(names, i, table.strings_by_index[i]);
    UNPROTECT(1);
    return result;
}
