#include "pipeline/request.h"
#include "pipeline/target.h"

extern const struct pzc_target pzc_zomboid_target, pzc_tibia_target;

const struct pzc_target *const pzc_targets[PZC_MOST_TARGETS + 1] = {
    &pzc_zomboid_target,
    &pzc_tibia_target,
};
