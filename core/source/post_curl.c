#include "source/post.h"

#include <curl/curl.h>

struct receiver {
	const struct pzc_post *post;
	struct pzc_buffer *body;
};

static size_t receive(char *bytes, size_t size, size_t count, void *data) {
	const struct receiver *receiver = data;
	pzc_put(receiver->body, bytes, size * count);
	receiver->post->progress(receiver->body->count);
	return receiver->body->count <= receiver->post->most_bytes ? count : 0;
}

static void read_headers(CURL *curl, struct pzc_reply *reply) {
	curl_off_t seconds = 0;
	char *location = NULL;
	curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply->status);
	curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &seconds);
	curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &location);
	reply->retry_after = (double)seconds;
	snprintf(reply->location, sizeof reply->location, "%s", location ? location : "");
}

bool pzc_post(const struct pzc_post *post, struct pzc_reply *reply, struct pzc_buffer *body,
              struct pzc_error *error) {
	CURL *curl = pzc_allocated(curl_easy_init());
	struct receiver receiver = {post, body};
	char problem[CURL_ERROR_SIZE] = "";
	curl_easy_setopt(curl, CURLOPT_URL, post->url);
	curl_easy_setopt(curl, CURLOPT_POSTFIELDS, post->form);
	curl_easy_setopt(curl, CURLOPT_USERAGENT, "pzc/" PZC_VERSION);
	curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
	curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, (long)PZC_CONNECT_SECONDS);
	curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
	curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, (long)post->silent_seconds);
	curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
	curl_easy_setopt(curl, CURLOPT_WRITEDATA, &receiver);
	curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, problem);
	const CURLcode code = curl_easy_perform(curl);
	read_headers(curl, reply);
	curl_easy_cleanup(curl);
	return code == CURLE_OK || pzc_fail(error, "%s", *problem ? problem : curl_easy_strerror(code));
}
