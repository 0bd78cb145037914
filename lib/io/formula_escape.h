/* Keeping names in CSV from running as formulas in a spreadsheet. */
#ifndef BCI_IO_FORMULA_ESCAPE_H
#define BCI_IO_FORMULA_ESCAPE_H

#include "io/text.h"

/* Such a name gets an apostrophe. So does one that already looks escaped, to tell them apart. */
static inline bool bci_needs_formula_escape(bci_text name)
{
    size_t at = 0;
    while (at < name.length && (name.data[at] == '\'' || name.data[at] == ' '))
        at++;
    return at < name.length && strchr("=+-@\t\r\n", name.data[at]);
}

static inline bci_text bci_remove_formula_escape(bci_text name)
{
    return bci_needs_formula_escape(name) && name.data[0] == '\'' ? bci_skip_bytes(name, 1) : name;
}

#endif
