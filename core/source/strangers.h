/* Says what a file or a reply is, when it is not the map data that was wanted. */
#pragma once

#include "source/input.h"

/* Fails, with advice, if the file starts as an archive, a web page or a GIS's own format does. */
bool pzc_check_not_stranger(struct pzc_input *input, struct pzc_error *error);

/* What a server's error page says, on one line. */
const char *pzc_page_words(struct pzc_arena *arena, const char *page);
