/* HOST:PORT as socket addresses, and listening on them. */
#ifndef SERVER_ADDRESS_H
#define SERVER_ADDRESS_H

#include "base/common.h"

#include <netinet/in.h>
#include <sys/socket.h>

enum { MOST_ADDRESSES = 8 };

union address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

enum address_use { TO_LISTEN, TO_CONNECT };

/* The number of addresses, or 0 after a complaint. `localhost` is both loopbacks, whatever the hosts file
 * says. No host is every interface to listen on, and loopback to connect to. */
size_t address_resolve(const char *text, enum address_use use, union address out[MOST_ADDRESSES]);
socklen_t address_size(const union address *address);
void address_write_host(const union address *address, char out[INET6_ADDRSTRLEN]);

struct listeners {
    int fds[MOST_ADDRESSES]; /* they do not block */
    size_t count;
    unsigned port;
};

/* False after a complaint. */
bool listeners_open(struct listeners *listeners, const char *text);
void listeners_close(struct listeners *listeners);

#endif
