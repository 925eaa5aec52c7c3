/* The passes that build.c puts in order. */
#pragma once

#include "pipeline/build.h"

typedef bool pzc_build_pass(struct pzc_build *build, struct pzc_error *error);

/* ---- lay_out.c ---- */

pzc_build_pass pzc_pass_save_layout;

/* ---- extras.c ---- */

pzc_build_pass pzc_pass_add_extras;

/* ---- export.c ---- */

pzc_build_pass pzc_pass_open_output, pzc_pass_store_and_check_world, pzc_pass_write_viewer,
    pzc_pass_begin_targets, pzc_pass_paint_cells, pzc_pass_write_preview, pzc_pass_finish_targets,
    pzc_pass_note_risks, pzc_pass_write_report, pzc_pass_commit, pzc_pass_deliver;

/* ---- shared_world.c ---- */

/* Loads the world with the objects that meet these squares, and gives them their digests. */
bool pzc_load_for_export(struct pzc_build *build, struct pzc_box squares, struct pzc_error *error);

const char *pzc_beside_world(struct pzc_build *build, const char *name);

pzc_build_pass pzc_pass_load_outline, pzc_pass_load_whole, pzc_pass_check_ledger,
    pzc_pass_open_shared_output, pzc_pass_list_records, pzc_pass_copy_records;

/* ---- section.c ---- */

pzc_build_pass pzc_pass_load_section, pzc_pass_choose_section, pzc_pass_open_section_output;
