#include "io/keywords.h"

#include "base/compiler.h"
#include "io/number.h"

static const char NODE_WORDS[] =
    "id ids name node vertex source target from to src dst dest destination head tail left right "
    "top bottom row column col lower higher u v i j var "
    "user item customer product member group person people actor movie film author paper article "
    "publication document doc term word token tag page event woman director company firm board "
    "country language student course artist song track book app package dependency "
    "plant pollinator visitor flower animal host parasite parasitoid prey predator consumer "
    "resource herbivore disperser species sp taxon genus family site plot location island otu asv "
    "sample patient subject symptom disease drug compound protein gene cell barcode feature "
    "cytokine variable";
static const char WEIGHT_WORDS[] =
    "weight weights w wt value values val count counts cnt n num freq frequency rating ratings "
    "score strength visits interactions abundance amount quantity qty plays playcount times "
    "occurrences concentration intensity expression reads";
static const char TIME_WORDS[] =
    "time timestamp ts date datetime year month day hour epoch unixtime";
static const char REMARK_WORDS[] = "remark remarks note notes comment comments description type";

int bci_parse_boolean(bci_text text)
{
    if (bci_is_word(text, "true")) return 1;
    return bci_is_word(text, "false") ? 0 : -1;
}

static const char SPREADSHEET_ERRORS[] = "#N/A #DIV/0! #VALUE! #REF! #NUM! #NAME?";

bool bci_is_missing_mark(bci_text text)
{
    static const char *const MARKS[] = {"NA", "N/A", "n/a", "NaN", "nan", "NULL", "<NA>", "\\N"};
    if (text.length == 0) return true;
    if (text.data[0] == '#') return bci_is_one_of(text, SPREADSHEET_ERRORS);
    for (size_t i = 0; i < BCI_LENGTH(MARKS); i++)
        if (text.data[0] == MARKS[i][0] && bci_is_same_text(text, bci_make_text(MARKS[i])))
            return true;
    return false;
}

bci_field_kind bci_classify_field(bci_text text)
{
    double value = 0;
    if (text.length == 0) return BCI_EMPTY;
    if (bci_parse_number(&value, text, '.') || bci_parse_number(&value, text, ',') ||
        bci_parse_boolean(text) >= 0)
        return BCI_NUMBER;
    if (bci_is_missing_mark(text) ||
        bci_is_one_of(text, "NA N/A NaN null none inf -inf infinity -infinity - \u2013 \u2014 ? ."))
        return BCI_NUMBER_PLACEHOLDER;
    return bci_is_digit(text.data[0]) ? BCI_DIGITS_FIRST : BCI_WORDS;
}

static bool is_word_byte(char c)
{
    return bci_is_letter(c) || (unsigned char)c >= 0x80;
}

/* Removes the next run of letters; an uppercase letter after a lowercase one starts a new one. */
static bci_text take_word(bci_text *text)
{
    while (text->length > 0 && !is_word_byte(text->data[0]))
        *text = bci_skip_bytes(*text, 1);
    bci_text word = {text->data, 0};
    for (bool after_lowercase = false; word.length < text->length; word.length++) {
        char c = word.data[word.length];
        if (!is_word_byte(c) || (after_lowercase && bci_to_lower(c) != c)) break;
        after_lowercase = bci_to_lower(c) == c;
    }
    *text = bci_skip_bytes(*text, word.length);
    return word;
}

bool bci_is_time_word(bci_text text)
{
    return bci_is_one_of(text, TIME_WORDS);
}

bci_heading_kind bci_classify_heading(bci_text heading)
{
    if (bci_is_one_of(heading, REMARK_WORDS)) return BCI_REMARK_HEADING;
    bci_text word = take_word(&heading);
    bool node = word.length > 0;
    bool weight = bci_is_one_of(word, "number no");
    for (; word.length > 0; word = take_word(&heading)) {
        if (bci_is_time_word(word)) return BCI_TIME_HEADING;
        if (bci_is_word(word, "per")) return BCI_WEIGHT_HEADING;
        if (bci_is_word(word, "id")) weight = false;
        weight |= bci_is_one_of(word, WEIGHT_WORDS);
        bci_text singular = {word.data,
                             word.length - (bci_to_lower(word.data[word.length - 1]) == 's')};
        node &= bci_is_one_of(word, NODE_WORDS) || bci_is_one_of(singular, NODE_WORDS) ||
                bci_is_one_of(word, "userid itemid movieid");
    }
    if (weight) return BCI_WEIGHT_HEADING;
    return node ? BCI_NODE_HEADING : BCI_UNKNOWN_HEADING;
}

bci_text bci_strip_trailing_digits(bci_text text)
{
    while (text.length > 0 && bci_is_digit(text.data[text.length - 1]))
        text.length--;
    return text;
}
