/* Starting on hosts whose network differs from this one's. The linker puts this file's functions
 * in the place of the system's, and they bind to loopback only. */
#include "server/network.h"
#include "support/client.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>

static int ipv6_socket_error;
static int bind_error;
static int lookup_error;

int real_socket(int family, int type, int protocol) __asm__("__real_socket");
int test_socket(int family, int type, int protocol) __asm__("__wrap_socket");
int real_bind(int socket, const void *address, socklen_t size) __asm__("__real_bind");
int test_bind(int socket, const void *address, socklen_t size) __asm__("__wrap_bind");
int real_lookup(const char *host, const char *port, const struct addrinfo *hints,
                struct addrinfo **found) __asm__("__real_getaddrinfo");
int test_lookup(const char *host, const char *port, const struct addrinfo *hints,
                struct addrinfo **found) __asm__("__wrap_getaddrinfo");

int test_socket(int family, int type, int protocol) {
    errno = family == AF_INET6 ? ipv6_socket_error : 0;
    return errno != 0 ? -1 : real_socket(family, type, protocol);
}

int test_bind(int socket, const void *address, socklen_t size) {
    errno = bind_error;
    return errno != 0 ? -1 : real_bind(socket, address, size);
}

int test_lookup(const char *host, const char *port, const struct addrinfo *hints,
                struct addrinfo **found) {
    const char *loopback = strchr(host, ':') != NULL ? "::1" : "127.0.0.1";
    return lookup_error != 0 ? lookup_error : real_lookup(loopback, port, hints, found);
}

static network_end listener;
static failure why;

static void have_a_sound_network(void) {
    ipv6_socket_error = bind_error = lookup_error = 0;
}

START_TEST(every_interface_is_ipv4_alone_where_ipv6_is_off) {
    ipv6_socket_error = EAFNOSUPPORT;
    app_settings settings = {.host = "::"};
    ck_assert_msg(network_listen(&settings, &listener, &why), "%s", why.message);
    ck_assert_str_eq(listener.host, "0.0.0.0");
    settings.port = listener.port;
    ck_assert_msg(network_connect(&settings, &(int){0}, &why), "%s", why.message);

    ck_assert(!network_listen(&settings, &listener, &why));
    ASSERT_HAS(why.message, "is already in use");
    ck_assert(!network_listen(&(app_settings){.host = "::1"}, &listener, &why));
}

/* The systemd unit starts the program again after any exit code but 2. */
START_TEST(only_a_host_that_can_never_work_is_a_bad_setting) {
    static const struct {
        int *fault;
        int error;
        int exit_code;
        const char *message;
    } cases[] = {{&bind_error, EADDRNOTAVAIL, 1, "Cannot listen on --host here"},
                 {&lookup_error, EAI_AGAIN, 1, "--host \"here\""},
                 {&lookup_error, EAI_NONAME, 2, "no brackets or port"}};
    *cases[_i].fault = cases[_i].error;
    ck_assert(!network_listen(&(app_settings){.host = "here"}, &listener, &why));
    ck_assert_int_eq(why.exit_code, cases[_i].exit_code);
    ASSERT_HAS(why.message, cases[_i].message);
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, have_a_sound_network, NULL);
    tcase_add_test(tests, every_interface_is_ipv4_alone_where_ipv6_is_off);
    tcase_add_loop_test(tests, only_a_host_that_can_never_work_is_a_bad_setting, 0, 3);
}
