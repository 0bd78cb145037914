#include "io/naming.h"

#include <inttypes.h>

#include "io/import/node_edits.h"
#include "io/keywords.h"

/* Makes each run of blanks and no-break spaces one space, or nothing at either end. */
static bci_text normalize_spacing(char *to, bci_text name)
{
    size_t length = 0;
    bool has_pending_space = false;
    for (size_t i = 0; i < name.length; i++) {
        bool no_break = name.data[i] == '\xC2' && i + 1 < name.length && name.data[i + 1] == '\xA0';
        if (no_break || bci_is_blank(name.data[i])) {
            has_pending_space = length > 0;
            i += no_break;
            continue;
        }
        if (has_pending_space) to[length++] = ' ';
        to[length++] = name.data[i];
        has_pending_space = false;
    }
    return (bci_text){to, length};
}

bci_text bci_extract_name(bci_records *records, size_t index, bicomm_choice trim)
{
    bci_field *field = &records->fields.at[index];
    bci_text name = bci_field_unescape(field, &records->dialect);
    if (field->quoted || records->dialect.dictionary || !bci_is_blank(records->dialect.separator))
        for (char *at = field->data; at < name.data + name.length; at++)
            if (*at == '\t' || *at == '\n') *at = ' ';
    if (trim == BICOMM_YES) return normalize_spacing(field->data, name);
    bool exact = trim == BICOMM_NO || field->quoted || records->dialect.separator == '\t';
    return exact ? name : bci_trim(name);
}

bool bci_is_missing_name(const bci_reader *reader, size_t index, bci_text name)
{
    return name.length == 0 ||
           (bci_is_missing_mark(name) && !reader->records.fields.at[index].quoted &&
            reader->importer.options.missing != BICOMM_MISSING_KEEP);
}

bool bci_fail_missing_name(bci_reader *reader, bicomm_side side, size_t index, bci_text name)
{
    bci_input *input = &reader->records.input;
    if (name.length > 0)
        return BCI_FAIL_DATA(
            input, index + 1,
            "the %s's name is %s: set the missing option to skip to leave it out, or "
            "to keep if that is a name",
            bci_get_side_name(side), bci_quote_text(name).text);
    return BCI_FAIL_DATA(
        input, index + 1,
        "the %s's name is empty: remove any empty column, or line of units, groups "
        "or totals, or set the missing option to skip to leave it out",
        bci_get_side_name(side));
}

bool bci_name_next_node(bci_reader *reader, bicomm_side side, bci_text name)
{
    return bci_add_named_node(&reader->importer, side, name) || bci_forward_import_error(reader, 0);
}

bool bci_name_remaining_nodes(bci_reader *reader, bicomm_side side)
{
    const bci_names *names = &reader->importer.builder.names[side];
    while (names->count > 0 && names->count < reader->importer.builder.side_size[side])
        if (!bci_name_next_node(reader, side, bci_make_text(""))) return false;
    return true;
}

/* A line of features.tsv has an id, a gene symbol and, since Cell Ranger 3, the feature's type. */
static bci_text read_feature_name(bci_reader *reader, bci_records *file)
{
    bci_text type = bci_get_record_text(file, 2);
    size_t field = bci_get_record_text(file, 1).length > 0;
    bci_text name = bci_extract_name(file, field, reader->importer.options.trim);
    if (type.length > 0 && !bci_is_word(type, "Gene Expression"))
        bci_add_note(reader->importer.report, BCI_NOTE_OTHER_FEATURES, 1,
                     bci_quote_text(name).text);
    return name;
}

static void read_names(bci_reader *reader, bicomm_side side, bci_records *file)
{
    int64_t size = reader->importer.builder.side_size[side];
    bool has_features = side == BICOMM_ROWS && reader->importer.report->format == BICOMM_FORMAT_10X;
    int64_t count = 0;
    file->dialect = bci_make_dialect("\t", BCI_NO_COMMENTS);
    file->dialect.quotes = false;
    for (; bci_read_record(file); count++) {
        if (count >= size) continue;
        bci_text name = has_features ? read_feature_name(reader, file)
                                     : bci_extract_name(file, 0, reader->importer.options.trim);
        if (!bci_name_next_node(reader, side, name)) return;
    }
    file->input.line = 0;
    if (count != size)
        bci_input_fail(&file->input, BICOMM_ERR_DATA, 0,
                       "there are %" PRId64 " names for %" PRId64
                       " %ss: give one name on each line, and no header",
                       count, size, bci_get_side_name(side));
}

bool bci_read_name_file(bci_reader *reader, bicomm_side side)
{
    bci_input *input = &reader->records.input;
    if (!reader->importer.options.names[side]) return true;
    if (reader->importer.builder.names[side].count > 0)
        return BCI_FAIL_DATA(input, 0, "the file names its own %ss, so it takes no file of names",
                             bci_get_side_name(side));
    bicomm_read_options options = {.max_line = reader->importer.options.max_line};
    bci_records file = {};
    if (bci_input_open(&file.input, input->context, reader->importer.options.names[side], &options,
                       input->error)) {
        /* A file of names declares its nodes, so repeats are numbered by default. */
        bci_input_shape shape = reader->importer.shape;
        reader->importer.shape = BCI_SHAPE_DECLARED;
        file.input.progress = bci_progress_subrange(&input->progress, 1, 1);
        read_names(reader, side, &file);
        reader->importer.shape = shape;
    }
    bci_records_close(&file);
    bci_append_description(reader->importer.report, "; %s names from a file",
                           bci_get_side_name(side));
    if (input->status == BICOMM_OK) input->status = file.input.status;
    return input->status == BICOMM_OK;
}

/* Whether any name has a space, a tab or the first byte of a no-break space. */
static bool has_any_space(const bci_names *names)
{
    size_t length = names->count > 0 ? names->start[names->count] : 0;
    return length > 0 && (memchr(names->text, ' ', length) || memchr(names->text, '\t', length) ||
                          memchr(names->text, '\xC2', length));
}

bool bci_join_padded_names(bci_reader *reader)
{
    bci_importer *importer = &reader->importer;
    for (bicomm_side side = 0; side < 2; side++) {
        const bci_names *names = &importer->builder.names[side];
        if (!has_any_space(names)) continue;
        for (uint32_t i = 0; i < names->count; i++) {
            bci_text name = bci_get_name_text(names, i);
            bci_text trimmed = bci_trim(name);
            int64_t target = trimmed.length < name.length
                                 ? bci_names_find(names, trimmed.data, trimmed.length)
                                 : -1;
            if (target < 0) continue;
            bci_add_note(importer->report, BCI_NOTE_MERGED_NAMES, 1, bci_quote_text(name).text);
            if (!bci_add_node_edit(importer, (bci_node_edit){side, i, (uint32_t)target}))
                return bci_forward_import_error(reader, 0);
        }
    }
    return bci_apply_node_edits(importer) || bci_forward_import_error(reader, 0);
}

bool bci_check_spacing(bci_reader *reader, bicomm_side side)
{
    constexpr size_t MAX_CHECKED_LENGTH = 512;
    const bci_names *names = &reader->importer.builder.names[side];
    if (reader->importer.options.trim != BICOMM_AUTO || !has_any_space(names)) return true;
    for (uint32_t i = 0; i < names->count; i++) {
        bci_text name = bci_get_name_text(names, i);
        if (name.length > MAX_CHECKED_LENGTH) continue;
        char buffer[MAX_CHECKED_LENGTH];
        bci_text normalized = normalize_spacing(buffer, name);
        if (normalized.length < name.length &&
            bci_names_find(names, normalized.data, normalized.length) >= 0)
            return BCI_FAIL_DATA(
                &reader->records.input, 0,
                "the %ss %s and %s differ only in spaces or no-break spaces: set the "
                "trim option to yes to join them, or to no to keep both",
                bci_get_side_name(side), bci_quote_text(normalized).text,
                bci_quote_text(name).text);
    }
    return true;
}
