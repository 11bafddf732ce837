#include "server/address.h"

#include "server/log.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* Returns the port's text, or NULL. An IPv6 host needs its brackets, or its end could be the port. */
static const char *split(const char *text, char host[NI_MAXHOST]) {
    const char *colon = strrchr(text, ':');
    if (!colon || colon - text >= NI_MAXHOST) return NULL;
    const char *port = colon + 1;
    int size = (int)(colon - text);
    bool bracketed = size > 2 && text[0] == '[' && colon[-1] == ']';
    if (!bracketed && strchr(text, ':') != colon) return NULL;
    if (!*port || port[strspn(port, "0123456789")] || strtoul(port, NULL, 10) > UINT16_MAX) return NULL;
    snprintf(host, NI_MAXHOST, "%.*s", size - 2 * bracketed, text + bracketed);
    return port;
}

size_t address_resolve(const char *text, enum address_use use, union address out[MOST_ADDRESSES]) {
    char host[NI_MAXHOST];
    const char *port = split(text, host);
    if (!port)
        return complain("--listen (MAZED_LISTEN) must be HOST:PORT, such as 127.0.0.1:8080, [::1]:8080 or "
                        ":8080, not \"%s\".",
                        text);
    /* Given no name, getaddrinfo gives the loopbacks, or the wildcards if it is passive. */
    const char *name = *host && strcasecmp(host, "localhost") != 0 ? host : NULL;
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV}, *found;
    if (!*host && use == TO_LISTEN) hints.ai_flags |= AI_PASSIVE;
    int error = getaddrinfo(name, port, &hints, &found);
    if (error) return complain("--listen (MAZED_LISTEN): cannot find \"%s\": %s.", host, gai_strerror(error));

    size_t count = 0;
    for (const struct addrinfo *each = found; each && count < MOST_ADDRESSES; each = each->ai_next) {
        out[count] = (union address){.v6 = {0}};
        memcpy(&out[count], each->ai_addr, MIN(each->ai_addrlen, sizeof *out));
        size_t first = 0;
        while (memcmp(&out[first].any, &out[count].any, each->ai_addrlen) != 0) first++;
        count += first == count;
    }
    freeaddrinfo(found);
    return count;
}

static bool is_v6(const union address *address) {
    return address->any.sa_family == AF_INET6;
}

socklen_t address_size(const union address *address) {
    return is_v6(address) ? sizeof address->v6 : sizeof address->v4;
}

void address_write_host(const union address *address, char out[INET6_ADDRSTRLEN]) {
    const void *host = is_v6(address) ? (const void *)&address->v6.sin6_addr : &address->v4.sin_addr;
    if (!inet_ntop(address->any.sa_family, host, out, INET6_ADDRSTRLEN)) *out = '\0';
}

/* Returns errno, or 0. A port that the system chose for one address is then asked for on the others. */
static int listen_on(struct listeners *listeners, union address address) {
    in_port_t *port = is_v6(&address) ? &address.v6.sin6_port : &address.v4.sin_port;
    if (listeners->count) *port = htons((uint16_t)listeners->port);
    socklen_t size = address_size(&address);
    const int on = 1;
    int fd = socket(address.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0) return errno;
    if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        (is_v6(&address) && setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof on) != 0) ||
        bind(fd, &address.any, size) != 0 || listen(fd, SOMAXCONN) != 0 ||
        getsockname(fd, &address.any, &size) != 0) {
        int error = errno;
        close(fd);
        return error;
    }
    listeners->fds[listeners->count++] = fd;
    listeners->port = ntohs(*port);
    return 0;
}

/* An address of a kind that the machine lacks, as many lack IPv6, is passed over if another works. */
static int listen_on_all(struct listeners *listeners, const union address *addresses, size_t count) {
    int error = 0;
    for (size_t i = 0; i < count; i++) {
        error = listen_on(listeners, addresses[i]);
        if (!error || error == EAFNOSUPPORT || error == EADDRNOTAVAIL) continue;
        listeners_close(listeners);
        break;
    }
    return listeners->count ? 0 : error;
}

bool listeners_open(struct listeners *listeners, const char *text) {
    union address addresses[MOST_ADDRESSES];
    size_t count = address_resolve(text, TO_LISTEN, addresses);
    *listeners = (struct listeners){0};
    if (!count) return false;
    /* A port that is free on the first address may be taken on the second. */
    int tries = strtoul(strrchr(text, ':') + 1, NULL, 10) ? 1 : 16, error = EADDRINUSE;
    while (error == EADDRINUSE && tries--) error = listen_on_all(listeners, addresses, count);
    return !error || complain("Cannot listen on %s: %s. Choose another with --listen HOST:PORT.", text,
                              strerror(error));
}

void listeners_close(struct listeners *listeners) {
    while (listeners->count) close(listeners->fds[--listeners->count]);
}
