/* mazed health: a client just large enough for a container's health check. */
#include "server/address.h"
#include "server/commands.h"
#include "server/log.h"

#include <errno.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* NULL if all is well, else what went wrong. */
static const char *probe(int fd, const union address *address) {
    static const char request[] = "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char wanted[] = "HTTP/1.1 200";
    const struct timeval patience = {.tv_sec = 2};
    char reply[1024] = {0};
    if (setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) != 0 ||
        setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) != 0 ||
        connect(fd, &address->any, address_size(address)) != 0 ||
        send(fd, request, sizeof request - 1, MSG_NOSIGNAL) < 0 ||
        recv(fd, reply, sizeof reply, MSG_WAITALL) < 0)
        return errno == EAGAIN || errno == EINPROGRESS ? "No answer in 2 seconds" : strerror(errno);
    return strncmp(reply, wanted, sizeof wanted - 1) == 0 ? NULL : "/healthz did not give 200";
}

bool command_health(const struct settings *settings) {
    union address addresses[MOST_ADDRESSES];
    size_t count = address_resolve(settings->listen, TO_CONNECT, addresses);
    const char *trouble = NULL;
    for (size_t i = 0; i < count; i++) {
        int fd = socket(addresses[i].any.sa_family, SOCK_STREAM, 0);
        const char *outcome = fd < 0 ? strerror(errno) : probe(fd, &addresses[i]);
        if (fd >= 0) close(fd);
        if (!outcome) return true;
        if (!trouble) trouble = outcome;
    }
    return count && complain("No healthy server at %s: %s.", settings->listen, trouble);
}
