/* One HTTP POST of a form: post_curl.c, or on Windows post_windows.c, which uses the system's own
 * client, and so its certificates and its proxy. A redirect is not followed. */
#pragma once

#include "base/buffer.h"

struct pzc_post {
	const char *url, *form;
	int silent_seconds; /* after which it gives up */
	size_t most_bytes;  /* it stops once the reply has more */
	void (*progress)(size_t bytes);
};

struct pzc_reply {
	long status;
	double retry_after;  /* seconds, or 0 */
	char location[1024]; /* where it redirects to, or empty */
};

enum { PZC_CONNECT_SECONDS = 30 };

/* False, with only the cause as the error, if no whole reply came. */
bool pzc_post(const struct pzc_post *post, struct pzc_reply *reply, struct pzc_buffer *body,
              struct pzc_error *error);
