/* Who may join: the opening handshake of RFC 6455, the page's origin, and the token. */
#include "server/arena/player.h"

#include <gnutls/crypto.h>
#include <stdio.h>
#include <string.h>

enum { KEY_DIGITS = 22, SHA1_SIZE = 20, SHA256_SIZE = 32 };

static const char *header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static bool has_word(const char *list, const char *word) {
    while (list && *list) {
        size_t size = strcspn(list, ", \t");
        if (size == strlen(word) && strncasecmp(list, word, size) == 0) return true;
        list += size + (list[size] != '\0');
    }
    return false;
}

struct word_search {
    const char *name, *word;
    bool found;
};

static enum MHD_Result search_line(void *user, enum MHD_ValueKind kind, const char *name, const char *value) {
    (void)kind;
    struct word_search *search = user;
    search->found |= strcasecmp(name, search->name) == 0 && has_word(value, search->word);
    return MHD_YES;
}

/* Whether any line of the header has the word. */
static bool lists(struct MHD_Connection *connection, const char *name, const char *word) {
    struct word_search search = {.name = name, .word = word};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, search_line, &search);
    return search.found;
}

/* Sixteen bytes in base 64. */
static bool is_key(const char *key) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    return key && strspn(key, digits) == KEY_DIGITS && strcmp(key + KEY_DIGITS, "==") == 0;
}

/* Browsers always name the page's origin, and no CORS rule holds them back from a WebSocket. Programs name
 * none, or the server's own. The scheme is not compared: a proxy may have ended the TLS, and Node's ws 0.4,
 * which the protocol's first clients use, leaves it out. */
static bool is_same_origin(struct MHD_Connection *connection) {
    const char *origin = header(connection, "Origin"), *host = header(connection, "Host");
    if (!origin) origin = header(connection, "Sec-WebSocket-Origin"); /* its name in version 8 */
    if (!origin) return true;
    const char *scheme_end = strstr(origin, "://");
    return host && strcasecmp(scheme_end ? scheme_end + 3 : origin, host) == 0;
}

/* Comparing digests takes a time that tells nothing of the token, not even its length. */
static bool is_token(const char *offered, size_t size, const char *token) {
    uint8_t digests[2][SHA256_SIZE];
    return offered && gnutls_hash_fast(GNUTLS_DIG_SHA256, offered, size, digests[0]) == 0 &&
           gnutls_hash_fast(GNUTLS_DIG_SHA256, token, strlen(token), digests[1]) == 0 &&
           gnutls_memcmp(digests[0], digests[1], SHA256_SIZE) == 0;
}

static bool has_token(struct MHD_Connection *connection, const char *token) {
    static const char scheme[] = "Bearer ", name[] = "token";
    const char *offered = header(connection, "Authorization");
    if (offered && strncasecmp(offered, scheme, strlen(scheme)) == 0 &&
        is_token(offered + strlen(scheme), strlen(offered) - strlen(scheme), token))
        return true;
    size_t size;
    return MHD_lookup_connection_value_n(connection, MHD_GET_ARGUMENT_KIND, name, strlen(name), &offered,
                                         &size) == MHD_YES &&
           is_token(offered, size, token);
}

/* Version 8 is the last draft, with the same frames. Java-WebSocket 1.3, of those first clients, asks
 * for it. */
static bool may_join(struct arena *arena, struct MHD_Connection *connection, struct api_reply *reply) {
    const char *version = header(connection, "Sec-WebSocket-Version");
    if (!lists(connection, "Upgrade", "websocket") || !lists(connection, "Connection", "upgrade")) {
        api_reply_problem(reply, 400, "A solver connects with Upgrade: websocket and Connection: Upgrade.");
    } else if (!has_word(version, "13") && !has_word(version, "8")) {
        api_reply_problem(reply, 426, "Use a WebSocket client that speaks version 13 (RFC 6455).");
        api_reply_header(reply, "Sec-WebSocket-Version", "13");
        api_reply_header(reply, "Upgrade", "websocket");
        api_reply_header(reply, "Connection", "Upgrade");
    } else if (!is_key(header(connection, "Sec-WebSocket-Key"))) {
        api_reply_problem(reply, 400, "Sec-WebSocket-Key must be 16 bytes in base 64.");
    } else if (!is_same_origin(connection)) {
        api_reply_problem(reply, 403, "A page from another origin cannot join the arena.");
    } else if (arena->settings.token && !has_token(connection, arena->settings.token)) {
        api_reply_problem(
            reply, 401,
            "Joining needs the arena's token, as /?token=TOKEN or as Authorization: Bearer TOKEN.");
        api_reply_header(reply, "WWW-Authenticate", "Bearer");
    } else if (arena->player_count >= arena->settings.max_solvers) {
        api_reply_problem(reply, 503, "The arena is full: its limit is %u solvers.",
                          arena->settings.max_solvers);
    } else {
        return true;
    }
    return false;
}

static bool add_proof(struct MHD_Response *response, const char *key) {
    char challenge[64];
    int size = snprintf(challenge, sizeof challenge, "%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key);
    uint8_t digest[SHA1_SIZE];
    gnutls_datum_t encoded;
    if (gnutls_hash_fast(GNUTLS_DIG_SHA1, challenge, (size_t)size, digest) != 0 ||
        gnutls_base64_encode2(&(gnutls_datum_t){digest, sizeof digest}, &encoded) != 0)
        return false;
    char proof[32];
    snprintf(proof, sizeof proof, "%.*s", (int)encoded.size, (const char *)encoded.data);
    gnutls_free(encoded.data);
    return MHD_add_response_header(response, "Sec-WebSocket-Accept", proof) == MHD_YES;
}

struct MHD_Response *arena_upgrade(struct arena *arena, struct MHD_Connection *connection,
                                   struct api_reply *reply) {
    if (!may_join(arena, connection, reply)) return NULL;
    struct MHD_Response *response = MHD_create_response_for_upgrade(player_arrive, arena);
    if (response && MHD_add_response_header(response, "Upgrade", "websocket") == MHD_YES &&
        add_proof(response, header(connection, "Sec-WebSocket-Key")))
        return response;
    if (response) MHD_destroy_response(response);
    api_reply_problem(reply, 503, "The machine is out of memory.");
    return NULL;
}
