#include "layout/bridges/bridges.h"

void pzc_fit_overpasses(struct pzc_fitter *fitter) {
	(void)fitter;
}
