/* A room of its own at one end of a building's front, such as a garage or a school's gym. */
#pragma once

#include "model/object.h"

/* Empty if the building is too small to spare it, or has no such place. It follows from the shell
 * alone, so a drive can be laid to it before there is a plan. */
struct pzc_box pzc_wing_of(const struct pzc_shell *shell, const struct pzc_room_type *room);
