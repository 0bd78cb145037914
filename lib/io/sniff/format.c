#include "io/sniff/format.h"

/* Removes the first word and the delimiters after it from `line`. */
static bci_text take_word(bci_text *line)
{
    size_t length = 0;
    while (length < line->length && !strchr(" \t,=", line->data[length]))
        length++;
    bci_text word = {line->data, length};
    while (length < line->length && strchr(" \t,=", line->data[length]))
        length++;
    *line = bci_skip_bytes(*line, length);
    return word;
}

static bicomm_format find_declared_format(bci_text line, bool is_first)
{
    if (is_first && (bci_starts_with(line, "<?xml") || bci_starts_with(line, "<graphml")))
        return BICOMM_FORMAT_GRAPHML;
    bool is_comment = bci_starts_with(line, "%");
    while (bci_starts_with(line, "%"))
        line = bci_trim(bci_skip_bytes(line, 1));
    bci_text word = take_word(&line);
    bci_text next = take_word(&line);
    if (is_comment && bci_starts_with(word, "MatrixMarket")) return BICOMM_FORMAT_MATRIX_MARKET;
    if (is_comment && bci_is_one_of(word, "bip sym asym")) return BICOMM_FORMAT_KONECT;
    if (!is_comment && bci_is_one_of(word, "*vertices *bipartite")) return BICOMM_FORMAT_PAJEK;
    bool starts_dl_header =
        next.length == 0 || bci_is_one_of(next, "n nr nc nm format labels labels: diagonal") ||
        (bci_is_one_of(next, "row col column") && bci_starts_with(line, "labels"));
    return is_first && bci_is_word(word, "dl") && starts_dl_header ? BICOMM_FORMAT_DL
                                                                   : BICOMM_FORMAT_AUTO;
}

static bool is_json(bci_text line)
{
    if (line.data[0] != '{' && line.data[0] != '[') return false;
    bci_text rest = bci_trim(bci_skip_bytes(line, 1));
    return rest.length == 0 || strchr(line.data[0] == '{' ? "\"" : "\"[{", rest.data[0]);
}

/* Describes a text format that is not supported, from its first line; or returns nullptr. */
static const char *find_unsupported_format(bci_text line)
{
    if (is_json(line))
        return "JSON: export a table or an edge list, as `biom convert --to-tsv` does for BIOM";
    if (bci_starts_with(line, "<!DOCTYPE html") || bci_starts_with(line, "<html"))
        return "an HTML page: download the raw data file";
    if (bci_starts_with(line, "version https://git-lfs."))
        return "a Git LFS pointer: fetch the data with `git lfs pull`";
    if (bci_is_word(line, "graph [") || bci_starts_with(line, "Creator \""))
        return "GML: export an edge list";
    return nullptr;
}

bool bci_detect_format(bicomm_format *format, bci_input *input)
{
    constexpr int MAX_TITLE_LINES = 10;
    bci_text lines = bci_get_unread_text(input);
    *format = BICOMM_FORMAT_AUTO;
    for (int line_count = 0; lines.length > 0 && line_count < MAX_TITLE_LINES && !*format;) {
        bci_text line = bci_get_first_line(lines);
        lines = bci_skip_bytes(lines, line.length + 1);
        line = bci_trim(line);
        if (line.length == 0) continue;
        const char *unsupported = line_count == 0 ? find_unsupported_format(line) : nullptr;
        if (unsupported) return BCI_FAIL_DATA(input, 0, "this is %s", unsupported);
        *format = find_declared_format(line, line_count == 0);
        line_count += line.data[0] != '%' && line.data[0] != '#';
    }
    return true;
}
