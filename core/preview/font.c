#include "preview/font.h"

#include <ctype.h>
#include <math.h>

enum { COLUMNS = 5, ROWS = 7, LETTERS_IN_BAND = 14 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.,:/?";

static const char *const bands[][ROWS] = {
    {
        " ###  ####   #### ####  ##### #####  #### #   #  ###      # #   # #     #   # #   #",
        "#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ##  #",
        "#   # #   # #     #   # #     #     #     #   #   #       # # #   #     # # # ##  #",
        "##### ####  #     #   # ####  ####  #  ## #####   #       # ##    #     # # # # # #",
        "#   # #   # #     #   # #     #     #   # #   #   #       # # #   #     #   # #  ##",
        "#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # #  ##",
        "#   # ####   #### ####  ##### #      ###  #   #  ###   ###  #   # ##### #   # #   #",
    },
    {
        " ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####  ###    #  ",
        "#   # #   # #   # #   # #       #   #   # #   # #   # #   # #   #     # #   #  ##  ",
        "#   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     #  #   # # #  ",
        "#   # ####  #   # ####   ###    #   #   #  # #  # # #   #     #     #   # # #   #  ",
        "#   # #     # # # #  #      #   #   #   #  # #  # # #  # #    #    #    #   #   #  ",
        "#   # #     #  #  #   #     #   #   #   #  # #  ## ## #   #   #   #     #   #   #  ",
        " ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   #####  ###  #####",
    },
    {
        " ###  ####  #  #  #####  ###  #####  ###   ###                              #  ### ",
        "#   #     # #  #  #     #         # #   # #   #                            #  #   #",
        "    #     # #  #  ####  #        #  #   # #   #                     #      #      #",
        "  ##   ###  #####     # ####     #   ###   ####  ###                      #     ## ",
        " #        #    #      # #   #   #   #   #     #                          #      #  ",
        "#         #    #  #   # #   #   #   #   #     #               #     #    #         ",
        "##### ####     #   ###   ###    #    ###   ###          #    #          #       #  ",
    },
};

static bool has_dot(char letter, struct pzc_square dot) {
	if (letter == ' ' || letter == '_')
		return false;
	const char *known = strchr(alphabet, toupper((unsigned char)letter));
	const ptrdiff_t index = (known ? known : strchr(alphabet, '?')) - alphabet;
	const char *row = bands[index / LETTERS_IN_BAND][dot.y];
	return row[index % LETTERS_IN_BAND * PZC_LETTER_WIDTH + dot.x] == '#';
}

struct pzc_extent pzc_text_extent(struct pzc_text text, struct pzc_point centre) {
	const int length = (text.count * PZC_LETTER_WIDTH + 1) * text.dot,
	          height = PZC_LETTER_HEIGHT * text.dot;
	const struct pzc_point size = {text.turned ? height : length, text.turned ? length : height};
	/* On whole pixels, the dots stay sharp. */
	const struct pzc_point least = {round(centre.x - size.x / 2), round(centre.y - size.y / 2)};
	return (struct pzc_extent){least, {least.x + size.x, least.y + size.y}};
}

void pzc_text_draw(struct pzc_canvas *canvas, struct pzc_text text, struct pzc_point centre,
                   struct pzc_colour colour) {
	const struct pzc_extent extent = pzc_text_extent(text, centre);
	const struct pzc_box dots = {0, 0, COLUMNS, ROWS};
	for (int i = 0; i < text.count; i++)
		PZC_EACH_SQUARE (dot, dots) {
			if (!has_dot(text.letters[i], dot))
				continue;
			const double along = (i * PZC_LETTER_WIDTH + dot.x + 1.5) * text.dot,
			             down = (dot.y + 1.5) * text.dot;
			const struct pzc_point at = {extent.least.x + (text.turned ? down : along),
			                             text.turned ? extent.most.y - along
			                                         : extent.least.y + down};
			pzc_canvas_rectangle(
			    canvas, pzc_extent_grown((struct pzc_extent){at, at}, text.dot / 2.0), colour);
		}
}
