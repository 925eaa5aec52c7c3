#include "source/post.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <winhttp.h>

enum { MOST_URL_UNITS = 2048, BLOCK_BYTES = 1 << 16, MILLISECONDS = 1000 };

struct handles {
	HINTERNET session, connection, request;
};

static bool fail_with_reason(struct pzc_error *error) {
	const DWORD code = GetLastError();
	char reason[256] = "";
	FormatMessageA(FORMAT_MESSAGE_FROM_HMODULE | FORMAT_MESSAGE_FROM_SYSTEM |
	                   FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
	               GetModuleHandleA("winhttp.dll"), code, 0, reason, sizeof reason, NULL);
	return pzc_fail(error, "%sWindows error %lu", reason, code);
}

static bool open_request(struct handles *open, const struct pzc_post *post) {
	wchar_t url[MOST_URL_UNITS], host[MOST_URL_UNITS];
	URL_COMPONENTS parts = {.dwStructSize = sizeof parts,
	                        .lpszHostName = host,
	                        .dwHostNameLength = MOST_URL_UNITS,
	                        .dwUrlPathLength = (DWORD)-1};
	if (!MultiByteToWideChar(CP_UTF8, 0, post->url, -1, url, MOST_URL_UNITS) ||
	    !WinHttpCrackUrl(url, 0, 0, &parts))
		return false;
	open->session =
	    WinHttpOpen(L"pzc/" PZC_VERSION, WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY, NULL, NULL, 0);
	open->connection = open->session ? WinHttpConnect(open->session, host, parts.nPort, 0) : NULL;
	if (open->connection)
		open->request =
		    WinHttpOpenRequest(open->connection, L"POST", parts.lpszUrlPath, NULL, NULL, NULL,
		                       parts.nScheme == INTERNET_SCHEME_HTTPS ? WINHTTP_FLAG_SECURE : 0);
	return open->request;
}

static bool send_form(HINTERNET request, const struct pzc_post *post) {
	const int connect = PZC_CONNECT_SECONDS * MILLISECONDS;
	DWORD silent = (DWORD)post->silent_seconds * MILLISECONDS,
	      no_redirects = WINHTTP_DISABLE_REDIRECTS;
	const DWORD length = (DWORD)strlen(post->form);
	return WinHttpSetTimeouts(request, connect, connect, connect, (int)silent) &&
	       WinHttpSetOption(request, WINHTTP_OPTION_RECEIVE_RESPONSE_TIMEOUT, &silent,
	                        sizeof silent) &&
	       WinHttpSetOption(request, WINHTTP_OPTION_DISABLE_FEATURE, &no_redirects,
	                        sizeof no_redirects) &&
	       WinHttpSendRequest(request, L"Content-Type: application/x-www-form-urlencoded",
	                          (DWORD)-1, (void *)post->form, length, length, 0) &&
	       WinHttpReceiveResponse(request, NULL);
}

/* 0 if there is no such header. */
static DWORD number_in(HINTERNET request, DWORD header) {
	DWORD number = 0;
	WinHttpQueryHeaders(request, header | WINHTTP_QUERY_FLAG_NUMBER, NULL, &number,
	                    &(DWORD){sizeof number}, NULL);
	return number;
}

static void read_headers(HINTERNET request, struct pzc_reply *reply) {
	wchar_t location[MOST_URL_UNITS] = L"";
	*reply = (struct pzc_reply){(long)number_in(request, WINHTTP_QUERY_STATUS_CODE),
	                            number_in(request, WINHTTP_QUERY_RETRY_AFTER), ""};
	WinHttpQueryHeaders(request, WINHTTP_QUERY_LOCATION, NULL, location, &(DWORD){sizeof location},
	                    NULL);
	WideCharToMultiByte(CP_UTF8, 0, location, -1, reply->location, sizeof reply->location - 1, NULL,
	                    NULL);
}

static bool read_body(HINTERNET request, const struct pzc_post *post, struct pzc_buffer *body,
                      struct pzc_error *error) {
	for (DWORD got = 1; got && body->count <= post->most_bytes; body->count += got) {
		post->progress(body->count);
		pzc_list_reserve(body, body->count + BLOCK_BYTES);
		if (!WinHttpReadData(request, body->items + body->count, BLOCK_BYTES, &got))
			return fail_with_reason(error);
	}
	return body->count >= number_in(request, WINHTTP_QUERY_CONTENT_LENGTH) ||
	       pzc_fail(error, "the connection was closed early");
}

bool pzc_post(const struct pzc_post *post, struct pzc_reply *reply, struct pzc_buffer *body,
              struct pzc_error *error) {
	struct handles open = {0};
	const bool ok =
	    ((open_request(&open, post) && send_form(open.request, post)) || fail_with_reason(error)) &&
	    read_body(open.request, post, body, error);
	if (ok)
		read_headers(open.request, reply);
	WinHttpCloseHandle(open.request);
	WinHttpCloseHandle(open.connection);
	WinHttpCloseHandle(open.session);
	return ok;
}
