/* Writing users' text into XML. */
#ifndef BCI_IO_XML_H
#define BCI_IO_XML_H

#include "io/sink.h"

/* Safe as content or in an attribute. What XML cannot hold at all becomes U+FFFD. */
void bci_write_xml(bci_sink *sink, bci_text text);

#endif
