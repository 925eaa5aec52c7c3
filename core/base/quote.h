/* Users' text written into other languages, where it must stay text. */
#pragma once

#include "base/buffer.h"

#include <stdio.h>

/* The first byte that is no part of a UTF-8 character, or NULL. */
const char *pzc_find_not_utf8(const char *text);

/* A JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD. */
void pzc_quote_json(struct pzc_buffer *out, const char *text);

/* A Lua 5.1 string in pure ASCII, with its quotes. */
void pzc_quote_lua(struct pzc_buffer *out, const char *text);

/* Text for an XML element or a quoted attribute. What XML cannot hold becomes a space. */
void pzc_quote_xml(struct pzc_buffer *out, const char *text);

/* UTF-8 for one line of a plain file: control characters and those in `banned` become spaces. */
void pzc_quote_line(struct pzc_buffer *out, const char *text, const char *banned);

/* Prints a label and one such line, so that a tag's value cannot send commands to a terminal. */
void pzc_print_line(FILE *stream, const char *label, const char *text);
