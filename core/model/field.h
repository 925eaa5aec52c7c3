/* A field is declared once, in its layer's list in intent.h. Its struct member, the values that a
 * rule may give it, its place in the world file and its part in a plan's key all follow from that.
 *
 * A line of a list is FIELD(member, TYPE, traits), where the traits are pzc_field_trait without
 * their prefix. It may end with more of struct pzc_field's members. */
#pragma once

#include "model/interior.h"

enum pzc_field_type {
	PZC_FIELD_NUMBER,
	PZC_FIELD_INTEGER,
	PZC_FIELD_OPTION, /* an integer that Lua gives by name */
	PZC_FIELD_FLAG,
	PZC_FIELD_TEXT,
	PZC_FIELD_WORD, /* text that is fit to be a name in the game's files */
	PZC_FIELD_STYLE,
	PZC_FIELD_PROGRAMME, /* this and the next two index a list of struct pzc_interiors */
	PZC_FIELD_ROOM,
	PZC_FIELD_FINISHES,
	PZC_FIELD_GATE, /* this and the rest are for layout alone, and are never stored */
	PZC_FIELD_GATES,
	PZC_FIELD_FURNITURE,
	PZC_FIELD_DESIGNS,
	PZC_FIELD_PROPS, /* an index into struct pzc_prop_sets */
};

enum pzc_field_trait {
	PZC_FIELD_REQUIRED = 1,  /* the rules must give it a value */
	PZC_FIELD_OPTIONAL = 2,  /* a rule may set it to false, which means none */
	PZC_FIELD_DERIVED = 4,   /* no rule sets it: the library works it out from the styles chosen */
	PZC_FIELD_UNSTORED = 8,  /* nothing reads it after layout */
	PZC_FIELD_UNPLANNED = 16 /* of a building: drawing its floor plan does not read it */
};

struct pzc_field {
	const char *member;
	size_t offset, size; /* in struct pzc_intent */
	enum pzc_field_type type;
	double least, most;
	const char *subject;        /* a style's class, or what an option is called in messages */
	const char *const *options; /* ends with NULL */
	unsigned traits;
	const char *alias; /* its name in rules, if that is not the member's */
};

static inline const char *pzc_field_name(const struct pzc_field *field) {
	return field->alias ? field->alias : field->member;
}

/* Each TYPE as a struct member. */
#define PZC_MEMBER_NUMBER(least, most) double
#define PZC_MEMBER_INTEGER(least, most) int
#define PZC_MEMBER_OPTION(...) int
#define PZC_MEMBER_FLAG bool
#define PZC_MEMBER_TEXT const char *
#define PZC_MEMBER_WORD const char *
#define PZC_MEMBER_STYLE(class) pzc_style_id
#define PZC_MEMBER_PROGRAMME int
#define PZC_MEMBER_ROOM int
#define PZC_MEMBER_FINISHES int
#define PZC_MEMBER_GATE struct pzc_gate_design
#define PZC_MEMBER_GATES struct pzc_gate_requests
#define PZC_MEMBER_FURNITURE struct pzc_furniture
#define PZC_MEMBER_DESIGNS struct pzc_designs
#define PZC_MEMBER_PROPS int
#define PZC_MEMBER(member, type, ...) PZC_MEMBER_##type member;

/* Each TYPE as a part of a struct pzc_field. */
#define PZC_DESCRIBE_NUMBER(low, high) PZC_FIELD_NUMBER, .least = (low), .most = (high)
#define PZC_DESCRIBE_INTEGER(low, high) PZC_FIELD_INTEGER, .least = (low), .most = (high)
#define PZC_DESCRIBE_OPTION(what, ...)                                      \
	PZC_FIELD_OPTION, .subject = (what), .options = (const char *const[]) { \
		__VA_ARGS__, NULL                                                   \
	}
#define PZC_DESCRIBE_FLAG PZC_FIELD_FLAG
#define PZC_DESCRIBE_TEXT PZC_FIELD_TEXT
#define PZC_DESCRIBE_WORD PZC_FIELD_WORD
#define PZC_DESCRIBE_STYLE(class) PZC_FIELD_STYLE, .subject = (class)
#define PZC_DESCRIBE_PROGRAMME PZC_FIELD_PROGRAMME
#define PZC_DESCRIBE_ROOM PZC_FIELD_ROOM
#define PZC_DESCRIBE_FINISHES PZC_FIELD_FINISHES
#define PZC_DESCRIBE_GATE PZC_FIELD_GATE
#define PZC_DESCRIBE_GATES PZC_FIELD_GATES
#define PZC_DESCRIBE_FURNITURE PZC_FIELD_FURNITURE
#define PZC_DESCRIBE_DESIGNS PZC_FIELD_DESIGNS
#define PZC_DESCRIBE_PROPS PZC_FIELD_PROPS
