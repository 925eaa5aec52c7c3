#include "layout/bridges/bridges.h"

void pzc_raise_bridges(struct pzc_layout *layout) {
	(void)layout;
}
